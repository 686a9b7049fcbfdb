package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var boundedRecursion = finding.Define(finding.Kind{
	ID: "recursion-bounded", Severity: finding.Warning, Title: "a recursive device function has a greatest depth",
	Meaning: "SYCL kernels cannot recurse, so each level of calls is an instance of a template. A kernel that goes more than 64 calls deep fails with a message.",
	Fix:     "If it can go deeper, compile with a larger -DSYCLIFY_RECURSION_DEPTH, or rewrite it as a loop.",
})

// canBoundDepth reports whether a function that calls only itself can become a template with an instance for each level.
func canBoundDepth(r *index.Routine, calls []certainCall) bool {
	if slices.ContainsFunc(calls, func(call certainCall) bool { return call.callee != r }) {
		return false
	}
	u, f, d := r.Unit, r.Function, r.Decl()
	whole := syntax.Range{First: d.Whole.First, End: f.Body.First + 1}
	holds := func(code syntax.Range, symbols ...syntax.Sym) bool {
		return slices.ContainsFunc(symbols, func(sym syntax.Sym) bool { return u.Find(code, sym) != syntax.NoPos })
	}
	if u.Kind != syntax.Reading || u.IsLocal(d) || !u.Opens(f.Body.First, syntax.LBrace) || len(u.File.DirectivesIn(u.Span(whole))) > 0 ||
		holds(whole, syntax.Assign, syntax.Ellipsis, syntax.KwAuto, syntax.KwExtern, u.File.Sym("virtual")) || u.Sym(d.Whole.First+2) == syntax.Greater ||
		holds(f.Body, syntax.KwStatic, syntax.KwShared) || hasCLinkage(u, d) {
		return false
	}
	// The levels are not inlined, and the CPU device can skip such a call after a barrier.
	if isReachedWith(r, rules.Barrier|rules.Warp|rules.GridSync|rules.Locks) {
		return false
	}
	for other := range u.In.Visible(r.Name) {
		if other.Routine != r {
			return false // a prototype would have to change too
		}
	}
	if slices.ContainsFunc(r.Callers, func(caller *index.Routine) bool {
		return !caller.Unit.In.Sees(u.In) || caller.Function == nil && slices.Contains(r.Callees, caller)
	}) {
		return false
	}
	for in, p := range u.Mentions(d) {
		isRewritten := slices.ContainsFunc(calls, func(call certainCall) bool { return call.at == p && call.callee == r })
		if in.Sym(nameEnd(in, p)) != syntax.LParen || in == u && f.Body.Has(p) && !isRewritten {
			return false
		}
	}
	return true
}

func hasCLinkage(u *index.Unit, d *syntax.Decl) bool {
	for p := range u.Occurrences(syntax.Range{End: d.Whole.First}, syntax.KwExtern) {
		if u.Sym(p+1) == syntax.String && u.Opens(p+2, syntax.LBrace) && u.Inside(p+2).Has(d.Name) {
			return true
		}
	}
	return false
}

// boundDepth gives a function a last parameter whose type counts the levels of calls.
func boundDepth(c *engine.Context, r *index.Routine, calls []certainCall) {
	f, d := r.Function, r.Decl()
	typ, depth := unusedName(c, d.Whole, "Depth"), unusedName(c, d.Whole, "depth")
	parameter, first := "class "+typ+" = syclify::call_depth<>", d.Whole.First
	c.Need(first, "recursion.hpp")
	if isTemplate(c.Unit, d) {
		c.InsertBefore(c.SkipAngles(first+1)-1, ", "+parameter)
		c.InsertBefore(c.SkipAngles(first+1), "SYCLIFY_RECURSIVE ")
	} else {
		c.InsertBefore(first, "template <"+parameter+">", statementBreak(c, first), "SYCLIFY_RECURSIVE ")
	}
	addLast(c, f.Params.First, typ+" "+depth+" = {}")
	for _, call := range calls {
		addLast(c, nameEnd(c.Unit, call.at), depth+".next()")
	}
	wrapBody(c, f.Body, "if constexpr ("+typ+"::exceeded) syclify::too_deep(); else {", "}")
	c.Report(boundedRecursion, one(d.Name), engine.Problem{Message: r.Name + " is recursive, and fails the kernel past a fixed depth"})
}

// addLast puts an item last in the list of parameters or arguments that opens at open.
func addLast(c *engine.Context, open syntax.Pos, item string) {
	if inside := c.Inside(open); inside.Empty() || c.Spelling(inside) == "void" {
		addFirstParameter(c, open, item)
	} else {
		c.InsertBefore(inside.End, ", "+item)
	}
}
