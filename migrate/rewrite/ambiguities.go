package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("std-ambiguity", qualifyGlobals) }

// SYCL's headers bring in much of the standard library. Of its names, these are the ones that people
// give to their own globals, and that <iostream> did not declare before C++17.
var (
	stdTypes     = strings.Fields(`array atomic bitset byte function map mutex optional ratio thread tuple unordered_map valarray variant vector`)
	stdFunctions = strings.Fields(`accumulate apply bind clamp count data empty find gcd generate get includes invoke iota lcm
		merge mismatch partition reduce ref remove_if replace rotate sample search shuffle size sort tie transform unique visit`)
)

// ambiguousNames returns those that the program declares globally.
var ambiguousNames = index.PerProgram(func(p *index.Program) (names []string) {
	for _, name := range slices.Concat(stdTypes, stdFunctions) {
		if slices.ContainsFunc(p.Definitions(name), func(d *index.Definition) bool { return d.Decl != nil && d.Namespace == "" && d.Class == "" }) {
			names = append(names, name)
		}
	}
	return names
})

// qualifyGlobals writes `::size` for the user's own `size`, which `using namespace std` would now make ambiguous.
func qualifyGlobals(c *engine.Context) {
	if c.Kind != syntax.Reading || !c.In.Nvcc && len(c.Refs) == 0 {
		return
	}
	for _, name := range ambiguousNames(c.In.Program) {
		for p := range occurrences(c.Unit, c.File.Sym(name)) {
			d := c.GlobalAt(p)
			if d == nil || !c.OpensStd(p) || !takesQualifier(c, p) {
				continue
			}
			// Two functions overload. And a variable that is called is some base class's function.
			if d.Decl.Kind == syntax.FunctionDecl && !slices.Contains(stdTypes, name) || d.Decl.Kind == syntax.VariableDecl && c.Sym(p+1) == syntax.LParen {
				continue
			}
			if c.Sym(p-1) == syntax.Colon && c.Tokens[p-1].End() == c.Tokens[p].Start {
				c.ReplaceToken(p, " ::"+name)
			} else {
				c.ReplaceToken(p, "::"+name)
			}
		}
	}
}

// takesQualifier rules out a place where `::` would join a type before it, and a macro's argument, which need not be an expression.
func takesQualifier(c *engine.Context, p syntax.Pos) bool {
	before, after := c.Sym(p-1), c.Sym(p+1)
	if (before == syntax.LParen || before == syntax.Comma) && (after == syntax.RParen || after == syntax.Comma) {
		macro, _ := enclosingMacroCall(c.Unit, p)
		return macro != "offsetof" && !c.In.HasMacro(macro)
	}
	return !before.IsName() && before != syntax.KwGoto && before != syntax.Tilde && (before != syntax.Greater || after != syntax.Scoped)
}

// registeredName spells a device variable's name just after its declaration.
func registeredName(c *engine.Context, v *syntax.Decl) string {
	name := c.Spelling(nameOf(v))
	if v.Scope == 0 && c.Kind == syntax.Reading && slices.Contains(ambiguousNames(c.In.Program), name) && c.OpensStd(v.Name) {
		return "::" + name
	}
	return name
}
