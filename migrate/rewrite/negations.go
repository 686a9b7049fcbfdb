package rewrite

import (
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// The CPU device keeps one copy of a floating-point negation across a barrier, and not one for each work-item.
// The optimiser moves negations out of loops and merges them, so any in a kernel with a barrier may cross one.
func init() {
	engine.Pass("negations", func(c *engine.Context) {
		for p := range deviceMinuses(c.Unit) {
			if !beginsOperand(c.Unit, p) {
				continue
			}
			if c.Sym(p+1) == syntax.Number {
				hideFactorOfMinusOne(c, syntax.Range{First: p, End: p + 2})
			} else if operand, ok := negatedAt(c.Unit, p); ok && !isComparison(c.Unit, p+1) && mayCrossBarrier(c.Unit, operand) && !c.HoldsDirective(operand) {
				c.Need(p, "negation.hpp")
				if c.Sym(operand.First) == syntax.LParen && c.Skip(operand.First) == operand.End && c.Find(operand, syntax.Comma) == syntax.NoPos {
					c.InsertBefore(operand.First, "syclify::per_thread")
					continue
				}
				c.InsertBefore(operand.First, "syclify::per_thread(")
				c.InsertAfter(operand.End-1, ")")
			}
		}
	})
}

// deviceMinuses yields each minus in device code.
func deviceMinuses(u *index.Unit) func(yield func(syntax.Pos) bool) {
	return func(yield func(syntax.Pos) bool) {
		if u.Body == nil && len(u.Arguments) == 0 && !slices.ContainsFunc(u.Routines, func(r *index.Routine) bool { return r.Space.OnDevice() }) {
			return
		}
		for p := range u.Occurrences(u.All(), syntax.Minus) {
			if u.OnDevice(p) && !yield(p) {
				return
			}
		}
	}
}

// hideFactorOfMinusOne keeps the optimiser from making a negation of `x * -1`.
func hideFactorOfMinusOne(c *engine.Context, number syntax.Range) {
	if value, err := strconv.ParseFloat(strings.TrimRight(c.Text(number.End-1), "fF"), 64); err != nil || value != 1 {
		return
	}
	factor := withParentheses(c.Unit, number)
	var other syntax.Range
	if before := c.Text(factor.First - 1); before == "*" || before == "/" || before == "*=" || before == "/=" {
		other = syntax.Range{First: operandStart(c.Unit, factor.First-1), End: factor.First - 1}
	} else if c.Sym(factor.End) == syntax.Star {
		other = syntax.Range{First: factor.End + 1, End: operandEnd(c.Unit, factor.End+1)}
	}
	if !other.Empty() && mayCrossBarrier(c.Unit, other) {
		hideFromOptimiser(c, number)
	}
}

func hideFromOptimiser(c *engine.Context, number syntax.Range) {
	c.Need(number.First, "negation.hpp")
	c.InsertBefore(number.First, "syclify::opaque(")
	c.InsertAfter(number.End-1, ")")
}

// withParentheses adds to an operand those that only group it.
func withParentheses(u *index.Unit, r syntax.Range) syntax.Range {
	if before := u.Sym(r.First - 2); u.Sym(r.First-1) == syntax.LParen && u.Sym(r.End) == syntax.RParen && !before.EndsOperand() && !before.IsTypeKeyword() {
		return syntax.Range{First: r.First - 1, End: r.End + 1}
	}
	return r
}

// beginsOperand tells a prefix operator at p from a binary one.
func beginsOperand(u *index.Unit, p syntax.Pos) bool {
	switch before := u.Sym(p - 1); before {
	case syntax.RParen: // a cast to a built-in type
		return u.Sym(p-3) == syntax.LParen && isRealType(u.Text(p-2)) && !u.Sym(p-4).IsWord()
	case syntax.Greater:
		return u.SkipAnglesBack(p-1) == syntax.NoPos
	case syntax.RBracket, syntax.RBrace, syntax.Increment, syntax.Decrement, syntax.EOF:
		return false
	default:
		return before == syntax.KwReturn || !before.IsWord() && !before.IsLiteral()
	}
}

func isRealType(name string) bool { return name == "float" || name == "double" }

// negatedAt returns the operand of the minus at p, if its end is certain.
func negatedAt(u *index.Unit, p syntax.Pos) (syntax.Range, bool) {
	first := p + 1
	if u.Sym(first) == syntax.KwThis || isRealType(u.Text(first)) {
		first++
	}
	operand := syntax.Range{First: p + 1, End: operandEnd(u, first)}
	next, last := u.Sym(operand.End), operand.End-1
	mayBeCast := u.Sym(last) == syntax.RParen && u.Tokens[last].Match == p+1 && last == p+3 && u.LocalDecl(p+2) == nil && u.MacroParam(u.Sym(p+2)) < 0
	return operand, !operand.Empty() && u.Sym(last) != syntax.Star && !mayBeCast && !next.IsWord() && !next.IsLiteral() &&
		next != syntax.LBrace && next != syntax.Increment && next != syntax.Decrement && next != syntax.HashHash &&
		!u.In.HasMacro(u.Text(p+1)) // the minus may bind to a part of what it gives
}

func mayCrossBarrier(u *index.Unit, operand syntax.Range) bool {
	for r := range u.Around(operand.First) {
		if r.Space.OnDevice() && mayVary(r, operand) && besideBarrier(r) {
			return true
		}
	}
	return false
}

// mayVary reports whether an expression may be in floating point, and differ between threads.
func mayVary(r *index.Routine, operand syntax.Range) bool {
	u := r.Unit
	if r.Function == nil && u.Kind == syntax.MacroBody {
		// The minus may bind to only a part of a bare argument.
		takesArgument := slices.ContainsFunc(u.Tokens[operand.First+1:operand.End], func(t syntax.Token) bool { return u.MacroParam(t.Sym) >= 0 })
		return u.Find(operand, syntax.Dot) != syntax.NoPos || u.Find(operand, syntax.LBracket) != syntax.NoPos ||
			takesArgument && !mayBeTested(u)
	}
	return u.Sym(operand.First) == syntax.KwThis || !isInteger(u, operand) && derivesFrom(u, operand, func(p syntax.Pos) bool {
		name, d := u.Text(p), u.LocalDecl(p)
		switch {
		case d == nil: // a member, a global or threadIdx
			return name != strings.ToUpper(name) && (u.Sym(nameEnd(u, p)) != syntax.LParen || u.Sym(p+2) == syntax.RParen)
		case d.Kind == syntax.ParameterDecl:
			return !r.IsKernel() || isPointer(u, d)
		}
		return d.Kind == syntax.VariableDecl && !isConstant(u, d)
	})
}

// mayBeTested reports whether a unit is the body of a macro that an #if may expand.
func mayBeTested(u *index.Unit) bool {
	return u.Kind == syntax.MacroBody && testedMacros(u.In.Program)[u.Body]
}

var testedMacros = index.PerProgram(func(p *index.Program) map[*index.Routine]bool {
	tested := map[*index.Routine]bool{}
	for _, file := range p.Files {
		for _, u := range file.Units {
			for at := syntax.Pos(0); u.Kind == syntax.Condition && at < u.All().End; at++ {
				for macro := range file.Macros(u.Text(at)) {
					markWithCallees(tested, macro.Body)
				}
			}
		}
	}
	return tested
})

// isInteger recognises a cast to an integer type, and arithmetic on local integers and their elements.
func isInteger(u *index.Unit, r syntax.Range) bool {
	for u.Opens(r.First, syntax.LParen) && u.Skip(r.First) == r.End {
		r = u.Inside(r.First)
	}
	if u.Opens(r.First, syntax.LParen) && integerType(u, u.Inside(r.First), 0).bits > 0 {
		return true
	}
	for p := r.First; p < r.End; p++ {
		switch sym, d := u.Sym(p), u.LocalDecl(p); {
		case sym == syntax.LBracket:
			p = u.Skip(p) - 1
		case sym == syntax.Number && strings.Contains(u.Text(p), "."), sym.IsWord() && (d == nil || integerType(u, d.Specifiers, 0).bits == 0):
			return false
		}
	}
	return true
}

// besideBarrier reports whether a routine may run in a kernel that has a barrier. No name leads to an operator.
func besideBarrier(r *index.Routine) bool {
	in := r.Unit.In
	found := belowBarriers(in.Program)
	return found.routines[r] || r.Name == "operator" && slices.ContainsFunc(found.files, func(f *index.File) bool { return f.Sees(in) })
}

type barrierUsers struct {
	routines map[*index.Routine]bool
	files    []*index.File
}

// belowBarriers holds the routines that reach a barrier, their files, and all that they call.
var belowBarriers = index.PerProgram(func(p *index.Program) barrierUsers {
	found := barrierUsers{routines: map[*index.Routine]bool{}}
	for r := range p.Routines() {
		if r.Space.OnDevice() && r.Effects.Has(rules.Barrier) {
			markWithCallees(found.routines, r)
			found.files = append(found.files, r.Unit.In)
		}
	}
	found.files = slices.Compact(found.files)
	return found
})
