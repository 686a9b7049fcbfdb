package index

import (
	"math"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// Routine is a function, a lambda or a macro: something that code can call.
type Routine struct {
	Unit *Unit
	// Function is nil for a macro, an included file of statements, and an argument that a macro puts in device code.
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

	own             rules.Effect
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

// Readings returns a function, and the same body as each other reading of its file has it.
func (r *Routine) Readings() []*Routine {
	readings, body := []*Routine{r}, r.Function.Body
	if r.Unit.Kind != syntax.Reading || body.Empty() {
		return readings
	}
	offset := r.Unit.Tokens[body.First].Start
	for _, u := range r.Unit.In.Units {
		if u.Kind != syntax.Reading { // they come first
			break
		}
		p := u.PosAt(offset)
		if f := u.FunctionAt(p); u != r.Unit && f != nil && f.Body.First == p && u.Tokens[p].Start == offset {
			readings = append(readings, u.Routines[u.Scopes[f.Scope].Owner])
		}
	}
	return readings
}

func (u *Unit) makeRoutines() {
	routines := make([]Routine, len(u.Functions))
	u.Routines = make([]*Routine, len(routines))
	for i := range routines {
		f := &u.Functions[i]
		routines[i] = Routine{Unit: u, Function: f, Range: syntax.Range{First: f.Head.First, End: max(f.Head.End, f.Body.End)}}
		if u.Routines[i] = &routines[i]; f.Decl >= 0 {
			routines[i].Name = u.Text(u.Decls[f.Decl].Name)
			u.In.HasMain = u.In.HasMain || routines[i].Name == "main"
		}
	}
}

// Around yields the functions, lambdas and macro around p, innermost first.
func (u *Unit) Around(p syntax.Pos) func(yield func(*Routine) bool) {
	return func(yield func(*Routine) bool) {
		for scope := u.ScopeAt(p); scope > 0; scope = u.Scopes[scope].Parent {
			if s := u.Scopes[scope]; s.Kind == syntax.FunctionScope && !yield(u.Routines[s.Owner]) {
				return
			}
		}
		if len(u.Arguments) > 0 && u.argumentAt(p) != nil && !yield(u.argumentAt(p)) {
			return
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

// findCallees fills in the callees of the file's macros and device functions.
func (f *File) findCallees() {
	type meaning struct {
		// first and end index callable, and lastSeen counts the routines up to the last that has the name.
		first, end, lastSeen int32
	}
	meanings := make([]meaning, f.Syntax.SymCount())
	var callable, callees []*Routine
	var seen int32
	scan := func(r *Routine) {
		seen, callees = seen+1, callees[:0]
		for _, token := range r.Unit.Tokens[r.Range.First:r.Range.End] {
			m := &meanings[token.Sym]
			if m.lastSeen >= seen || token.Is(syntax.Declares) {
				continue
			}
			if m.lastSeen == 0 && token.Sym.IsName() {
				m.first = int32(len(callable))
				callable = f.appendCallable(callable, f.Program.names.Get(f.Syntax.Word(token.Sym)))
				m.end = int32(len(callable))
			}
			if m.lastSeen = seen; m.first == m.end {
				m.lastSeen = math.MaxInt32
			}
			callees = append(callees, callable[m.first:m.end]...)
		}
		f.charge(len(callees) * lookupsPerCallee)
		r.Callees = append(r.Callees, callees...)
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
		for _, r := range u.Arguments {
			scan(r)
		}
		u.findTemplateCallees()
	}
}

// Callable returns the macros and device function bodies that a name may stand for in this file.
// Without types every overload counts, and so does a body in another file if this one sees a declaration.
func (f *File) Callable(name string) []*Routine {
	return f.appendCallable(nil, f.Program.names.Get(syntax.NewWord(name)))
}

func (f *File) appendCallable(bodies []*Routine, known name) []*Routine {
	before := len(bodies)
	declared, declaredElsewhere := false, false
	for d := range f.sharing(known) {
		switch r := d.Routine; {
		case r == nil || r.Function != nil && !r.Space.Has(Device) || d.Liveness() == Dead:
		case r.Function != nil && r.Function.Body.Empty():
			declared, declaredElsewhere = true, declaredElsewhere || !d.Unit.In.IsRoot()
		default:
			bodies = append(bodies, r)
		}
	}
	if !declaredElsewhere && (!declared || len(bodies) > before) {
		return bodies
	}
	for _, d := range known.definitions {
		if r := d.Routine; r != nil && r.Space.Has(Device) && r.Function != nil && !r.Function.Body.Empty() && !f.Sees(d.Unit.In) && d.Liveness() != Dead {
			bodies = append(bodies, r)
		}
	}
	return bodies
}

func (p *Program) linkRoutines() {
	for _, file := range p.Files {
		file.linkInclusions()
	}
	for r := range p.Routines() {
		for _, callee := range r.Callees {
			callee.Callers = append(callee.Callers, r)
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
				for _, routines := range [...][]*Routine{u.Routines, u.Arguments} {
					for _, r := range routines {
						if !yield(r) {
							return
						}
					}
				}
			}
		}
	}
}
