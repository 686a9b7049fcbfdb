package rewrite

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var (
	floatType     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(float|double)[1-4]?$`) })
	floatFunction = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^((__)?(floor|ceil|round|rint|nearbyint|trunc|r?sqrt|cbrt|hypot|exp(2|10|m1)?|log(2|10|1p)?|pow|ldexp|scalbn|` +
			`fmin|fmax|fabs|fmod|fma|fdivide|copysign|saturate|a?(sin|cos|tan)h?|atan2)f?|__[fd](add|sub|mul|div|maf?|sqrt|rcp)_r[nzud]|__\w+(2|_as_)(float|double)(_r[nzud])?)$`)
	})
	// sameAsArgument are the functions whose result has an argument's type.
	sameAsArgument = []string{"min", "max", "abs", "__ldg", "__shfl_sync", "__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync"}
)

// showsFloat reports whether an expression holds a literal, a variable, a member or a function that is or may be floating,
// outside any cast to an integer, subscript, call or test.
func showsFloat(u *index.Unit, r syntax.Range, depth int) bool {
	for p := afterTest(u, r); p < r.End && depth <= deepestDerivation; p++ {
		switch sym := u.Sym(p); {
		case sym == syntax.LParen && integerType(u, u.Inside(p), 0).bits > 0:
			p = max(operandEnd(u, u.Skip(p)), u.Skip(p)+1) - 1
		case sym == syntax.LParen && slices.Contains(sameAsArgument, u.Text(p-1)):
		case sym == syntax.LBracket || sym == syntax.LParen && p > r.First && (u.Sym(p-1).IsWord() || u.Sym(p-1) == syntax.Greater):
			p = u.Skip(p) - 1
		case u.Opens(p, syntax.LParen):
			p = afterTest(u, u.Inside(p)) - 1
		case sym == syntax.Number:
			if text := u.Text(p); strings.Contains(text, ".") || strings.ContainsAny(text, "eE") && !strings.ContainsAny(text, "xX") {
				return true
			}
		case sym.IsTypeKeyword():
			if floatType().MatchString(u.Text(p)) {
				return true
			}
		case sym.IsName() && namesFloat(u, p, depth):
			return true
		}
	}
	return false
}

// afterTest skips what an expression only tests: the condition of a `?:`, or the whole of a comparison.
func afterTest(u *index.Unit, r syntax.Range) syntax.Pos {
	var less, greater, compares bool
	for p := r.First; p < r.End; p = u.Skip(p) {
		switch u.Sym(p) {
		case syntax.Question:
			return p + 1
		case syntax.Comma, syntax.Assign:
			return r.First
		case syntax.Less:
			less = true
		case syntax.Greater:
			greater = true
		case syntax.Equal, syntax.NotEqual, syntax.LessEqual, syntax.GreaterEqual, syntax.AndAnd, syntax.OrOr:
			compares = true
		}
	}
	if less && greater { // perhaps a template's arguments
		return r.First
	}
	if compares || less || greater {
		return r.End
	}
	return r.First
}

func namesFloat(u *index.Unit, p syntax.Pos, depth int) bool {
	if u.Sym(p+1) == syntax.LParen && floatFunction().MatchString(u.Text(p)) {
		return true
	}
	next := p + 1
	for u.Sym(next) == syntax.LBracket {
		next = u.Skip(next)
	}
	if member := u.Text(next + 1); (u.Sym(next) == syntax.Dot || u.Sym(next) == syntax.Arrow) && (len(member) > 1 || !strings.Contains("xyzw", member)) ||
		u.IsMember(p) && u.RuleAt(p-2) != nil { // the member decides, or it is one of CUDA's ids
		return false
	}
	if u.LocalDecl(p) == nil {
		for macro := range u.In.Macros(u.Text(p)) {
			if showsFloat(macro, macro.All(), depth+1) {
				return true
			}
		}
	}
	return slices.ContainsFunc(holdersAt(u, p), func(h holder) bool {
		isPointerItself := h.decl.Kind != syntax.FunctionDecl && next == p+1 && u.Sym(p-1) != syntax.Star && u.Sym(next) != syntax.Arrow && indirections(h.unit, h.decl) > 0
		return !isPointerItself && h.decl.Kind != syntax.TemplateParameterDecl && h.mayBeFloat(depth)
	})
}

// mayBeFloat follows aliases, macros and `auto`. A template's parameter may be anything.
func (h holder) mayBeFloat(depth int) bool {
	switch d := h.decl; {
	case d.Kind == syntax.AliasDecl && d.Specifiers.Empty():
		return spellsFloat(h.unit, d.Init, depth)
	case d.Kind == syntax.VariableDecl && h.unit.Find(d.Specifiers, syntax.KwAuto) != syntax.NoPos:
		return showsFloat(h.unit, d.Init, depth+1)
	default:
		return spellsFloat(h.unit, d.Specifiers, depth)
	}
}

func spellsFloat(u *index.Unit, typ syntax.Range, depth int) bool {
	for p := typ.First; p < typ.End && depth <= deepestDerivation; p = max(u.Skip(p), nameEnd(u, p)) {
		switch sym := u.Sym(p); {
		case !sym.IsName() && !sym.IsTypeKeyword():
		case floatType().MatchString(u.Text(p)):
			return true
		case !sym.IsName():
		case u.LocalDecl(p) != nil && u.LocalDecl(p).Kind == syntax.TemplateParameterDecl:
			name := strings.ToLower(u.Text(p)) // an index is the one type that is commonly a parameter and never floating
			return !strings.Contains(name, "index") && !strings.Contains(name, "idx") && !strings.Contains(name, "size")
		default:
			for macro := range u.In.Macros(u.Text(p)) {
				if spellsFloat(macro, macro.All(), depth+1) {
					return true
				}
			}
			if slices.ContainsFunc(holdersAt(u, p), func(h holder) bool { return h.decl.Kind == syntax.AliasDecl && h.mayBeFloat(depth+1) }) {
				return true
			}
		}
	}
	return false
}
