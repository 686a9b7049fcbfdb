package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

const functionPointerHeader = "function_pointer.hpp"

func init() {
	engine.Pass("function-addresses", func(c *engine.Context) {
		if len(c.Routines) == 0 || !c.In.Nvcc {
			return
		}
		takesAddress := false
		for _, p := range addressesIn(c.Unit) {
			if !isGivenAsFunctor(c.Unit, p) {
				takesAddress = true
				continue
			}
			whole := addressAt(c.Unit, p)
			c.Need(p, "functor.hpp")
			c.Replace(whole, "SYCLIFY_FUNCTOR(", syntax.Range{First: operandStart(c.Unit, p+1), End: whole.End}, ")")
		}
		if !takesAddress { // which spares most units a search of the whole program
			return
		}
		for _, target := range addressesTaken(c.In.Program) {
			for _, use := range target.inKernels {
				if use.Unit == c.Unit && target.isPlain {
					c.Need(use.First, functionPointerHeader)
					c.Replace(use.Range, "syclify::address_of<", use.Range, ">()")
				}
			}
		}
	})
}

// addressesIn returns where a unit's device code may name a function without calling it.
func addressesIn(u *index.Unit) (found []syntax.Pos) {
	for _, r := range append(slices.Clip(u.Routines), u.Body) {
		if r == nil || !r.Space.OnDevice() {
			continue
		}
		for _, callee := range r.Callees {
			for p := range u.Occurrences(r.Range, u.File.Sym(callee.Name)) {
				if callee.Function != nil && isAddress(u, p) {
					found = append(found, p)
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// pointerTarget is a device function whose address is taken.
type pointerTarget struct {
	*index.Definition
	// inKernels holds where device code takes it.
	inKernels []index.Code
	// isPlain says that its name alone stands for it, and that each address of it is found at run time.
	isPlain bool
}

// addressesTaken is empty for a program that calls through no pointer in device code.
var addressesTaken = index.PerProgram(func(p *index.Program) (targets []*pointerTarget) {
	if !callsThroughPointer(p) {
		return nil
	}
	addresses := addressesByName(p)
	for r := range p.Routines() {
		if !mayBeTarget(r) || addresses.Get(r.Unit.Word(r.Decl().Name)) == nil {
			continue
		}
		definitions := p.Definitions(r.Name)
		own := slices.IndexFunc(definitions, func(d *index.Definition) bool { return d.Routine == r })
		if own < 0 || definitions[own].Liveness() == index.Dead {
			continue
		}
		target := &pointerTarget{Definition: definitions[own], isPlain: definitions[own].Class == "" && isSoleFunction(r) && !isTemplate(r.Unit, r.Decl())}
		if target.findAddresses(addresses.Get(r.Unit.Word(r.Decl().Name))) {
			targets = append(targets, target)
		}
	}
	return targets
})

func mayBeTarget(r *index.Routine) bool {
	return r.Decl() != nil && r.Space.Has(index.Device) && !r.Function.Body.Empty() && r.Name != "operator" && !isConstructor(r)
}

// addressesByName returns where the names of device functions stand for their addresses.
func addressesByName(p *index.Program) (addresses syntax.Dictionary[[]place]) {
	functions := new(syntax.WordSet)
	for r := range p.Routines() {
		if mayBeTarget(r) {
			functions.Add(r.Unit.Word(r.Decl().Name))
		}
	}
	for _, file := range p.Files {
		marks := file.Syntax.Marks(functions)
		for _, u := range file.Units {
			for at := range u.Marked(marks) {
				if isAddress(u, at) {
					places := addresses.At(u.Word(at))
					*places = append(*places, place{u, at})
				}
			}
		}
	}
	return addresses
}

// isAddress reports whether a function's name at p is neither declared, imported, called nor given to a template.
func isAddress(u *index.Unit, p syntax.Pos) bool {
	if next := u.Sym(nameEnd(u, p)); next == syntax.LParen || next == syntax.Greater || u.Tokens[p].Is(syntax.Declares) {
		return false
	}
	first := operandStart(u, p+1)
	return u.Sym(first-1) != syntax.Less && u.Sym(first-1) != syntax.KwUsing && u.Sym(first-2) != syntax.KwDecltype && !u.IsMember(p) && u.LocalDecl(p) == nil
}

func callsThroughPointer(p *index.Program) bool {
	suspects := suspectNames(p)
	for _, file := range p.Files {
		if !file.Nvcc {
			continue
		}
		marks := file.Syntax.Marks(suspects)
		for _, u := range file.Units {
			for at := range u.Marked(marks) {
				if u.OnDevice(at) && isPointerCall(u, at) {
					return true
				}
			}
		}
	}
	return false
}

func (t *pointerTarget) findAddresses(candidates []place) (found bool) {
	for _, candidate := range candidates {
		u, p := candidate.unit, candidate.at
		if !u.In.Sees(t.Unit.In) || isGivenAsFunctor(u, p) {
			continue
		}
		found = true
		switch d := declarationAround(u, p); {
		case d != nil && u.Find(d.Specifiers, syntax.KwConstexpr) != syntax.NoPos || d != nil && !u.IsLocal(d) && isPlainConstant(u, d) && u.SpaceOf(d.Specifiers) != 0:
			t.isPlain = false
		case u.OnDevice(p):
			t.inKernels = append(t.inKernels, index.Code{Unit: u, Range: addressAt(u, p)})
		}
	}
	return found
}

// declarationAround returns the variable whose initialiser holds p, or nil.
func declarationAround(u *index.Unit, p syntax.Pos) *syntax.Decl {
	for i := range u.Decls {
		if d := &u.Decls[i]; d.Kind == syntax.VariableDecl && d.Init.Has(p) {
			return d
		}
	}
	return nil
}

// isPointerCall reports whether the name at p is a function pointer that is called.
func isPointerCall(u *index.Unit, p syntax.Pos) bool {
	if u.Tokens[p].Is(syntax.Declares) || argumentsThrough(u, p) == syntax.NoPos {
		return false
	}
	if f, before := u.FunctionAt(p), u.Sym(p-1); f != nil && f.Head.Has(p) && (before == syntax.Colon || before == syntax.Comma) {
		return false // a constructor sets a member
	}
	holders := holdersAt(u, p)
	return len(holders) > 0 && !slices.ContainsFunc(holders, func(h holder) bool { return !isFunctionPointer(h) })
}

func afterSubscripts(u *index.Unit, p syntax.Pos) syntax.Pos {
	for p++; u.Sym(p) == syntax.LBracket; {
		p = u.Skip(p)
	}
	return p
}

// argumentsThrough returns the `(` of the call in `f(`, `f[i](` and `(*f)(`, or NoPos.
func argumentsThrough(u *index.Unit, p syntax.Pos) syntax.Pos {
	next := afterSubscripts(u, p)
	for u.Sym(next) == syntax.RParen && u.Tokens[next].Match > 0 && (!u.Sym(u.Tokens[next].Match-1).IsWord() || u.Sym(u.Tokens[next].Match-1) == syntax.KwReturn) {
		next++
	}
	if !u.Opens(next, syntax.LParen) {
		return syntax.NoPos
	}
	return next
}

// rewritePointerCall lists the functions that the pointer at p may hold, or blocks the call.
func rewritePointerCall(c *engine.Context, p syntax.Pos) {
	block := func(reason string) {
		c.Block(indirectCall, one(p), engine.Problem{Message: c.Text(p) + " is a function pointer" + reason})
	}
	count := len(c.SplitList(c.Inside(argumentsThrough(c.Unit, p))))
	callers := map[*index.Routine]bool{}
	markCallers(callers, c.DeviceRoutine(p))
	var names []string
	for _, target := range addressesTaken(c.In.Program) {
		switch r := target.Routine; {
		case parameterCount(r) != count || !c.In.Sees(r.Unit.In):
			continue
		case !target.isPlain:
			block(", and may be " + r.Name + ", which is a template, a member, overloaded, or held in a constant")
		case r.Effects.Has(rules.Barrier|rules.Warp) || callers[r]:
			block(", and may be " + r.Name + ", which has a barrier or a warp operation, or leads back here")
		case !isDeclaredBefore(c, r.Name, p):
			block(", and may be " + r.Name + ", which must be declared before this call")
		default:
			names = append(names, target.Namespace+r.Name)
			continue
		}
		return
	}
	if names == nil {
		block(", and no function that it may be is in sight")
		return
	}
	c.Need(p, functionPointerHeader)
	c.InsertBefore(operandStart(c.Unit, p+1), "syclify::one_of<"+strings.Join(names, ", ")+">(")
	c.InsertAfter(afterSubscripts(c.Unit, p)-1, ")")
}

func parameterCount(r *index.Routine) int {
	inside := r.Unit.Inside(r.Function.Params.First)
	if r.Unit.Spelling(inside) == "void" {
		return 0
	}
	return len(r.Unit.SplitTypes(inside))
}

// isDeclaredBefore reports whether a function is declared earlier in the file, or in one that it includes.
func isDeclaredBefore(c *engine.Context, name string, p syntax.Pos) (declared bool) {
	seen := map[*index.File]bool{}
	c.In.Walk(func(file *index.File) bool {
		if seen[file] {
			return false
		}
		seen[file] = true
		for d := range c.In.Visible(name) {
			declared = declared || d.Unit.In == file && (file != c.In || d.Offset() < c.Tokens[p].Start)
		}
		return !declared
	})
	return declared
}
