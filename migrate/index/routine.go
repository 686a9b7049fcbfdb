package index

import (
	"syclify/migrate/syntax"
	"syclify/rules"
)

// Routine is a function, a lambda or a macro: something that code can call.
type Routine struct {
	Unit *Unit
	// Function is nil for a macro.
	Function *syntax.Function
	Name     string
	// Range runs from a function's head to the end of its body.
	Range syntax.Range
	// Space holds a function's specifiers. A macro has Device if device code uses it.
	Space Space
	// Effects includes those of everything that the routine reaches.
	Effects rules.Effect
	// Callees holds, for device code and macros, every routine that a name in it may stand for.
	Callees, Callers []*Routine

	specifiers      Space
	specifiersKnown bool
}

// IsKernel reports whether the routine is a __global__ function.
func (r *Routine) IsKernel() bool { return r.Function != nil && r.Space.Has(Global) }

// Decl returns a function's declaration, or nil for a lambda or a macro.
func (r *Routine) Decl() *syntax.Decl {
	if r.Function == nil || r.Function.Decl < 0 {
		return nil
	}
	return &r.Unit.Decls[r.Function.Decl]
}

// makeRoutines returns the unit's functions by the index of their declarations.
func (u *Unit) makeRoutines() map[int32]*Routine {
	if len(u.Functions) == 0 {
		return nil
	}
	byDecl := make(map[int32]*Routine, len(u.Functions))
	routines := make([]Routine, len(u.Functions))
	u.Routines = make([]*Routine, len(routines))
	for i := range routines {
		f := &u.Functions[i]
		routines[i] = Routine{Unit: u, Function: f, Range: syntax.Range{First: f.Head.First, End: max(f.Head.End, f.Body.End)}}
		if u.Routines[i] = &routines[i]; f.Decl >= 0 {
			routines[i].Name, byDecl[f.Decl] = u.Text(u.Decls[f.Decl].Name), &routines[i]
			u.In.HasMain = u.In.HasMain || routines[i].Name == "main"
		}
	}
	return byDecl
}

// Around yields the functions, lambdas and macro around p, innermost first.
func (u *Unit) Around(p syntax.Pos) func(yield func(*Routine) bool) {
	return func(yield func(*Routine) bool) {
		for scope := u.ScopeAt(p); scope > 0; scope = u.Scopes[scope].Parent {
			if s := u.Scopes[scope]; s.Kind == syntax.FunctionScope && !yield(u.Routines[s.Owner]) {
				return
			}
		}
		if u.Body != nil {
			yield(u.Body)
		}
	}
}

// DeviceRoutine returns the innermost kernel, device function or macro used by device code around p, or nil.
func (u *Unit) DeviceRoutine(p syntax.Pos) *Routine {
	for r := range u.Around(p) {
		if r.Space.OnDevice() {
			return r
		}
	}
	return nil
}

// OnDevice reports whether the code at p is compiled for the device.
func (u *Unit) OnDevice(p syntax.Pos) bool { return u.DeviceRoutine(p) != nil }

// use is a mention of callee in caller.
type use struct{ caller, callee *Routine }

func (f *File) findUses() []use {
	var uses []use
	callees, known := make([][]*Routine, len(f.declares)), make([]bool, len(f.declares))
	mentioned := make([]*Routine, len(f.declares))
	scan := func(r *Routine) {
		for _, token := range r.Unit.Tokens[r.Range.First:r.Range.End] {
			sym := token.Sym
			if !sym.IsName() || token.Is(syntax.Declares) || mentioned[sym] == r {
				continue
			}
			if mentioned[sym] = r; !known[sym] {
				callees[sym], known[sym] = f.Callable(f.Syntax.Name(sym)), true
			}
			for _, callee := range callees[sym] {
				uses = append(uses, use{r, callee})
			}
		}
	}
	for _, u := range f.Units {
		if u.Body != nil {
			scan(u.Body)
		}
		for _, r := range u.Routines {
			if r.Space.OnDevice() && !r.Function.Body.Empty() {
				scan(r)
			}
		}
	}
	return uses
}

// Callable returns the macros and device function bodies that a name may stand for in this file.
// Without types every overload counts, and so does a body in another file if this one sees a declaration.
func (f *File) Callable(name string) []*Routine {
	var bodies []*Routine
	declared, declaredElsewhere := false, false
	for d := range f.Visible(name) {
		switch r := d.Routine; {
		case r == nil || r.Function != nil && !r.Space.Has(Device):
		case r.Function != nil && r.Function.Body.Empty():
			declared, declaredElsewhere = true, declaredElsewhere || !d.Unit.In.IsRoot()
		default:
			bodies = append(bodies, r)
		}
	}
	if !declaredElsewhere && (!declared || len(bodies) > 0) {
		return bodies
	}
	for _, d := range f.Program.definitions[name] {
		if r := d.Routine; r != nil && r.Space.Has(Device) && r.Function != nil && !r.Function.Body.Empty() && !f.Sees(d.Unit.In) && d.Liveness() != Dead {
			bodies = append(bodies, r)
		}
	}
	return bodies
}

func (p *Program) linkRoutines(uses [][]use) {
	for _, ofFile := range uses {
		for _, u := range ofFile {
			u.caller.Callees, u.callee.Callers = append(u.caller.Callees, u.callee), append(u.callee.Callers, u.caller)
		}
	}
	var markMacros func(r *Routine)
	markMacros = func(r *Routine) {
		for _, callee := range r.Callees {
			if callee.Function == nil && callee.Space == 0 {
				callee.Space = Device
				markMacros(callee)
			}
		}
	}
	for r := range p.Routines() {
		if r.Space.OnDevice() {
			markMacros(r)
		}
	}
}

// Routines yields every function, lambda and macro in the program.
func (p *Program) Routines() func(yield func(*Routine) bool) {
	return func(yield func(*Routine) bool) {
		for _, file := range p.Files {
			for _, u := range file.Units {
				if u.Body != nil && !yield(u.Body) {
					return
				}
				for _, r := range u.Routines {
					if !yield(r) {
						return
					}
				}
			}
		}
	}
}
