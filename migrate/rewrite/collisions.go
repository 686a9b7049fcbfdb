package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

func init() { engine.Pass("macro-collision", renameCollidingMacros) }

// structuralNames are the helpers that rewrites write with no rule to name them.
var structuralNames = []string{
	"parallel_for", "launch_config", "global_id", "local_memory", "dynamic_local_memory", "local_variable", "var", "managed", "static_local", "known_kernel",
	"watched", "waiting", "restricted",
}

// collidingMacros returns the user's macros that have the name of a helper which the program's new text calls.
var collidingMacros = index.PerProgram(func(p *index.Program) []string {
	var names []string
	consider := func(name string) {
		if !slices.Contains(names, name) && slices.ContainsFunc(p.Definitions(name), func(d *index.Definition) bool { return d.Decl == nil && d.Liveness() != index.Dead }) {
			names = append(names, name)
		}
	}
	seen := map[*rules.Rule]bool{nil: true}
	for _, file := range p.Files {
		for _, u := range file.Units {
			for _, ref := range u.Refs {
				if seen[ref.Rule] {
					continue
				}
				seen[ref.Rule] = true
				// A helper with CUDA's own name is hidden by the macro, as CUDA's was.
				if name, ok := strings.CutPrefix(ref.Rule.To, "syclify::"); ok && name != ref.Rule.Name {
					consider(strings.TrimSuffix(name, "()"))
				}
			}
		}
	}
	for _, name := range structuralNames {
		if len(seen) > 1 {
			consider(name)
		}
	}
	return names
})

// renameCollidingMacros gives such a macro another name. `#define warp_size 32` would break `syclify::warp_size`.
func renameCollidingMacros(c *engine.Context) {
	for _, name := range collidingMacros(c.In.Program) {
		sym, renamed := c.File.Sym(name), name+"_"
		for len(c.In.Program.Definitions(renamed)) > 0 {
			renamed += "_"
		}
		if !sym.IsName() || !c.In.HasMacro(name) || c.MacroParam(sym) >= 0 {
			continue
		}
		for p := range occurrences(c.Unit, sym) {
			if expandsAt(c, p) {
				c.ReplaceToken(p, renamed)
			}
		}
		for _, d := range c.File.Directives {
			if c.Unit != c.In.Units[0] {
				break
			}
			for i, token := range d.Operands {
				if token.Sym == sym && (d.Kind == syntax.Pragma || i == 0 && (d.Kind == syntax.Define || d.Kind == syntax.Undef)) {
					c.ReplaceSpan(token.Span(), renamed)
				}
			}
		}
	}
}

// expandsAt reports whether the name at p is a macro there.
func expandsAt(c *engine.Context, p syntax.Pos) bool {
	for macro := range c.In.Macros(c.Text(p)) {
		defined := c.Directive != nil || macro.In != c.In || macro.Directive.Span.Start < c.Tokens[p].Start
		if defined && (!macro.Macro().FunctionLike || c.Sym(p+1) == syntax.LParen || c.Kind == syntax.Condition) {
			return true
		}
	}
	return false
}
