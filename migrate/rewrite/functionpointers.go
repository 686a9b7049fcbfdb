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
	for r := range p.Routines() {
		if r.Decl() == nil || !r.Space.Has(index.Device) || r.Function.Body.Empty() || r.Name == "operator" || isConstructor(r) {
			continue
		}
		definitions := p.Definitions(r.Name)
		own := slices.IndexFunc(definitions, func(d *index.Definition) bool { return d.Routine == r })
		if own < 0 || definitions[own].Liveness() == index.Dead {
			continue
		}
		target := &pointerTarget{Definition: definitions[own], isPlain: definitions[own].Class == "" && isSoleFunction(r) && !isTemplate(r.Unit, r.Decl())}
		if target.findAddresses() {
			targets = append(targets, target)
		}
	}
	return targets
})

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

func (t *pointerTarget) findAddresses() (found bool) {
	for u, p := range t.Unit.Mentions(t.Decl) {
		name := syntax.Range{First: operandStart(u, p+1), End: nameEnd(u, p)}
		isTemplateArgument := u.Sym(name.First-1) == syntax.Less || u.Sym(name.End) == syntax.Greater
		if u.Sym(name.End) == syntax.LParen || isTemplateArgument || u.IsMember(p) || u.LocalDecl(p) != nil || u.Sym(name.First-2) == syntax.KwDecltype {
			continue
		}
		if found = true; u.Sym(name.First-1) == syntax.Amp {
			name.First--
		}
		switch d := declarationAround(u, p); {
		case d != nil && u.Find(d.Specifiers, syntax.KwConstexpr) != syntax.NoPos || d != nil && !u.IsLocal(d) && isPlainConstant(u, d) && u.SpaceOf(d.Specifiers) != 0:
			t.isPlain = false
		case u.OnDevice(p):
			t.inKernels = append(t.inKernels, index.Code{Unit: u, Range: name})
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
	c.In.Walk(func(file *index.File) bool {
		for d := range c.In.Visible(name) {
			declared = declared || d.Unit.In == file && (file != c.In || d.Offset() < c.Tokens[p].Start)
		}
		return !declared
	})
	return declared
}
