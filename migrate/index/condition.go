package index

import (
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// value is an integer that may depend on the build.
type value struct {
	n     int64
	known bool
}

func truth(holds bool) value {
	if holds {
		return value{1, true}
	}
	return value{0, true}
}

func (v value) is(holds bool) bool { return v.known && (v.n != 0) == holds }

// condition evaluates the operand of an #if as far as the tree and the configuration decide it.
type condition struct {
	file   *File
	device bool
	// text holds tokens, and is another file's while a macro's body is read.
	text   *syntax.File
	tokens []syntax.Token
	offset int32
	// budget bounds the work, since macros can nest and multiply.
	budget *int
	// trusting takes the tree's own #defines for all that there are: see Unbuilt.
	trusting bool
}

const conditionBudget = 2000

func (f *File) evaluateCondition(d *syntax.Directive, device bool) Liveness {
	budget := conditionBudget
	return condition{file: f, device: device, budget: &budget}.holds(d)
}

// holds evaluates a directive of c's file.
func (c condition) holds(d *syntax.Directive) Liveness {
	if d.Kind == syntax.Else {
		return Live
	}
	c.text, c.tokens, c.offset = c.file.Syntax, d.Operands, d.Span.Start
	var v value
	switch d.Kind {
	case syntax.Ifdef, syntax.Ifndef:
		v, _ = c.macro(c.word())
		if v.known {
			v = truth(v.is(d.Kind == syntax.Ifdef))
		}
	default:
		v = c.whole()
	}
	switch {
	case v.is(false):
		return Dead
	case v.known || c.file.Syntax.IsDefault(d):
		return Live
	}
	return Maybe
}

func (c *condition) whole() value {
	if v := c.binary(1); len(c.tokens) == 0 {
		return v
	}
	return value{}
}

func (c *condition) word() string {
	if len(c.tokens) == 0 {
		return ""
	}
	text := c.text.TokenText(c.tokens[0])
	c.tokens = c.tokens[1:]
	return text
}

func (c *condition) accept(sym syntax.Sym) bool {
	found := len(c.tokens) > 0 && c.tokens[0].Sym == sym
	if found {
		c.tokens = c.tokens[1:]
	}
	return found
}

// macro says whether a macro is defined, and what it is worth.
func (c *condition) macro(name string) (defined, worth value) {
	config := c.file.Program.Config
	if text, ok := config.Defines[name]; ok {
		return truth(true), number(text)
	}
	if n, ok := rules.HelperValue(name); ok { // in a migrated tree
		return truth(true), value{n, true}
	}
	rule := config.Rules.Lookup(name)
	switch {
	case name == "SYCL_LANGUAGE_VERSION" && !c.file.Nvcc: // as __CUDACC__ has become in a migrated tree
		return truth(true), value{}
	case name == "__SYCL_DEVICE_ONLY__" && !c.file.Nvcc: // as __CUDA_ARCH__ has
		return truth(c.device), truth(c.device)
	case name == "__CUDA_ARCH__" && c.device:
		return truth(true), value{int64(config.Architecture), true}
	case name == "__CUDA_ARCH__" || config.Undefines[name] || rule != nil && rule.Undefined:
		return truth(false), truth(false)
	case rule != nil && rule.Value != nil:
		return truth(true), value{*rule.Value, true}
	case choosesOtherVendor(name) && len(c.file.Program.Definitions(name)) == 0:
		return truth(false), truth(false)
	}
	if body := c.soleMacro(name); body != nil {
		return truth(true), c.worth(body)
	}
	if c.trusting {
		return c.trustedMacro(name)
	}
	return value{}, value{}
}

// worth evaluates a macro's body.
func (c *condition) worth(body *Unit) value {
	inner := *c
	inner.text, inner.tokens = body.File, body.Tokens
	if count := len(body.Tokens); count != 1 && (count == 0 || body.Tokens[0].Match != syntax.Pos(count-1)) {
		return value{} // its operators would mix with those around it
	}
	return inner.whole()
}

// choosesOtherVendor recognises a project's own switch for a build that is not CUDA's, such as USE_ROCM or LIB_HIP_ENABLED.
func choosesOtherVendor(name string) bool {
	for _, vendor := range [...]string{"HIP", "HIPBLAS", "ROCM", "MUSA"} {
		before, after, found := strings.Cut(name, vendor)
		if !found {
			continue
		}
		words := strings.Split(strings.Trim(before+"*"+after, "_"), "_")
		ending := strings.Join(words[max(len(words)-2, 0):], " ")
		if slices.Contains([]string{"USE *", "WITH *", "ENABLE *", "HAVE *", "HAS *", "* ENABLED"}, ending) {
			return !slices.ContainsFunc(words, func(word string) bool {
				return word == "NO" || word == "NOT" || word == "DONT" || word == "CUDA" || word == "OR"
			})
		}
	}
	return false
}

// soleMacro returns the body of a macro that this file has defined by now, once and for every build.
func (c *condition) soleMacro(name string) *Unit {
	var sole *Unit
	for d := range c.file.allNamed(name) {
		if d.Decl != nil {
			continue
		}
		if sole != nil || d.Unit.In != c.file || d.Offset() > c.offset || c.file.Program.undefined[name] {
			return nil
		}
		sole = d.Unit
	}
	if sole != nil {
		if arm := c.file.Syntax.ArmAt(sole.Directive.Span.Start); arm != nil && !arm.Span.Contains(syntax.Span{Start: c.offset, End: c.offset}) {
			return nil
		}
	}
	return sole
}

func number(text string) value {
	n, err := strconv.ParseInt(strings.TrimRight(text, "uUlL"), 0, 64)
	return value{n, err == nil}
}

func (c *condition) unary() value {
	if *c.budget--; *c.budget < 0 || len(c.tokens) == 0 {
		return value{}
	}
	switch sym := c.tokens[0].Sym; {
	case c.accept(syntax.Not):
		v := c.unary()
		return value{truth(v.n == 0).n, v.known}
	case c.accept(syntax.Minus):
		v := c.unary()
		return value{-v.n, v.known}
	case c.accept(syntax.LParen):
		if v := c.binary(1); c.accept(syntax.RParen) {
			return v
		}
		*c.budget = 0
		return value{}
	case sym == syntax.Number:
		return number(c.word())
	case !sym.IsWord():
		return value{}
	}
	name := c.word()
	called := c.accept(syntax.LParen)
	if name == "defined" {
		defined, _ := c.macro(c.word())
		if called {
			c.accept(syntax.RParen)
		}
		return defined
	}
	if !called {
		_, worth := c.macro(name)
		return worth
	}
	for depth := 1; depth > 0 && len(c.tokens) > 0; {
		depth += map[string]int{"(": 1, ")": -1}[c.word()]
	}
	return value{}
}

var precedence = map[syntax.Sym]int{
	syntax.OrOr: 1, syntax.AndAnd: 2, syntax.Equal: 3, syntax.NotEqual: 3,
	syntax.Less: 4, syntax.Greater: 4, syntax.LessEqual: 4, syntax.GreaterEqual: 4,
	syntax.Plus: 5, syntax.Minus: 5, syntax.Star: 6,
}

// binary stops at any other operator, which leaves the whole condition undecided.
func (c *condition) binary(lowest int) value {
	left := c.unary()
	for len(c.tokens) > 0 && precedence[c.tokens[0].Sym] >= lowest {
		operator := c.tokens[0].Sym
		c.tokens = c.tokens[1:]
		left = apply(operator, left, c.binary(precedence[operator]+1))
	}
	return left
}

func apply(operator syntax.Sym, a, b value) value {
	if decisive := operator == syntax.OrOr; (decisive || operator == syntax.AndAnd) && (a.is(decisive) || b.is(decisive)) {
		return truth(decisive)
	}
	if !a.known || !b.known {
		return value{}
	}
	switch operator {
	case syntax.Plus:
		return value{a.n + b.n, true}
	case syntax.Minus:
		return value{a.n - b.n, true}
	case syntax.Star:
		return value{a.n * b.n, true}
	case syntax.Equal, syntax.NotEqual:
		return truth((a.n == b.n) == (operator == syntax.Equal))
	case syntax.Less, syntax.GreaterEqual:
		return truth((a.n < b.n) == (operator == syntax.Less))
	case syntax.Greater, syntax.LessEqual:
		return truth((a.n > b.n) == (operator == syntax.Greater))
	default:
		return truth(operator == syntax.AndAnd)
	}
}
