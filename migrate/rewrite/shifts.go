package rewrite

import (
	"regexp"
	"strings"
	"sync"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// A GPU shifts every bit out when the count is the type's width or more, which C++ leaves undefined. Code counts on that
// where it makes a mask or joins two words, so those shifts are written out. The rest stay plain, and as fast.
func init() {
	engine.Pass("shifts", func(c *engine.Context) {
		for _, r := range c.Routines {
			if !r.Space.OnDevice() || r.Function.Decl < 0 {
				continue
			}
			for p := r.Function.Body.First; p < r.Function.Body.End; p++ {
				if first := afterShift(c.Unit, p); first != syntax.NoPos {
					clampShift(c, p, first)
				}
			}
		}
	})
}

// afterShift returns where the count begins if a shift operator is at p, or NoPos.
func afterShift(u *index.Unit, p syntax.Pos) syntax.Pos {
	switch {
	case u.Sym(p) == syntax.ShiftLeft:
		return p + 1
	case u.Sym(p) == syntax.Greater && u.Sym(p+1) == syntax.Greater && u.Tokens[p].End() == u.Tokens[p+1].Start && u.SkipAnglesBack(p+1) == syntax.NoPos:
		return p + 2
	}
	return syntax.NoPos
}

func clampShift(c *engine.Context, operator, first syntax.Pos) {
	count := syntax.Range{First: first, End: operandEnd(c.Unit, first)}
	next := c.Sym(count.End)
	if count.Empty() || !next.IsCloser() && next != syntax.Semicolon && next != syntax.Comma && next != syntax.Amp && next != syntax.Pipe {
		return
	}
	grouped := c.Sym(first) == syntax.LParen && c.Skip(first) == count.End
	lowBits := next == syntax.RParen && c.Sym(count.End+1) == syntax.Minus && strings.TrimRight(c.Text(count.End+2), "uUlL") == "1" && c.Sym(operator) == syntax.ShiftLeft
	complement := grouped && (c.Text(first+1) == "32" || c.Text(first+1) == "64") && c.Sym(first+2) == syntax.Minus && !isRotation(c.Unit, operator)
	if !lowBits && !complement && !isAllOnes(c.Unit, operator-1) || !isVariable(c.Unit, count) || c.HoldsDirective(count) {
		return
	}
	c.Need(first, "shift.hpp")
	if grouped {
		c.InsertBefore(first, "syclify::any_count")
		return
	}
	c.InsertBefore(first, "syclify::any_count(")
	c.InsertAfter(count.End-1, ")")
}

var allOnes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\(*(0x(f{8}){1,2}|~0|UINT(32|64)?_MAX|ULLONG_MAX)[ul]*\)*$`)
})

// isAllOnes recognises the operand that ends at p, written out or as a macro.
func isAllOnes(u *index.Unit, p syntax.Pos) bool {
	operand := one(p)
	switch {
	case u.Sym(p) == syntax.RParen && u.Tokens[p].Match != syntax.NoPos:
		operand.First = u.Tokens[p].Match
	case u.Sym(p-1) == syntax.Tilde:
		operand.First--
	}
	for macro := range u.In.Macros(u.Text(p)) {
		return allOnes().MatchString(macro.Spelling(macro.All()))
	}
	return allOnes().MatchString(u.Spelling(operand))
}

// isRotation reports whether the statement shifts the same name twice. A count of the width then changes nothing.
func isRotation(u *index.Unit, operator syntax.Pos) bool {
	for _, step := range []syntax.Pos{-1, 1} {
		for p := operator + step; u.Sym(p) != syntax.Semicolon && u.Sym(p) != syntax.EOF && u.Sym(p) != syntax.LBrace; p += step {
			if u.Sym(p-1).IsName() && u.Sym(p-1) == u.Sym(operator-1) && afterShift(u, p) != syntax.NoPos {
				return true
			}
		}
	}
	return false
}

// isVariable reports whether an expression comes from a thread's id, a parameter or a variable that can change.
func isVariable(u *index.Unit, r syntax.Range) bool {
	return derivesFrom(u, r, func(p syntax.Pos) bool {
		d := u.LocalDecl(p)
		return u.Text(p) == "threadIdx" || d != nil && (d.Kind == syntax.ParameterDecl || d.Kind == syntax.VariableDecl && !isConstant(u, d))
	})
}
