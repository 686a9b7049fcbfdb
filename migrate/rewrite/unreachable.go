package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// The CPU device cannot build a kernel with warps in which some work leads to __builtin_unreachable, as in
// `__trap(); __builtin_unreachable();`. It is only a hint, so there it goes.
func init() {
	engine.Pass("unreachable", func(c *engine.Context) {
		for p := range occurrences(c.Unit, c.File.Sym("__builtin_unreachable")) {
			r := c.DeviceRoutine(p)
			if r != nil && c.Sym(p-1) == syntax.Semicolon && !endsReturn(r, p-1) && c.Opens(p+1, syntax.LParen) && isReachedWith(r, rules.Warp) {
				c.Replace(syntax.Range{First: p, End: c.Skip(p + 1)}, "(void)0 /* unreachable */")
			}
		}
	})
}

func endsReturn(r *index.Routine, p syntax.Pos) bool {
	for _, s := range statementsAround(r, p) {
		if s.Kind == syntax.ReturnStmt {
			return true
		}
	}
	return false
}
