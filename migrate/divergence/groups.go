package divergence

import (
	"slices"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// groupKinds is a set of things that an expression may be. It is empty if nothing shows what.
type groupKinds uint8

const (
	warpGroup groupKinds = 1 << iota
	wideTile
	blockGroup
	gridGroup
	libraryCollective
)

var groupNames = map[string]groupKinds{
	"this_thread_block": blockGroup, "thread_block": blockGroup, "this_grid": gridGroup, "grid_group": gridGroup,
	"tiled_partition": warpGroup, "thread_block_tile": warpGroup, "this_thread": warpGroup, "coalesced_group": warpGroup,
	"coalesced_threads": warpGroup, "labeled_partition": warpGroup, "binary_partition": warpGroup,
}

// groupOf follows an expression or a type back to the names of CUDA's that made it. The first that tells decides.
func (a *analysis) groupOf(c code, seen []code) groupKinds {
	const longestChain = 16
	if len(seen) == longestChain || slices.Contains(seen, c) {
		return 0
	}
	seen = append(seen, c)
	for m := range c.expand {
		if refs := m.RefsIn(syntax.Range{First: m.p, End: m.p + 1}); len(refs) > 0 && refs[0].Rule != nil {
			switch rule := refs[0].Rule; {
			case isWide(m.Unit, refs[0]):
				return wideTile
			case groupNames[strings.TrimPrefix(rule.Name, groupsPrefix)] != 0:
				return groupNames[strings.TrimPrefix(rule.Name, groupsPrefix)]
			case rule.Effects.Has(rules.Barrier) && rule.Area != "synchronisation":
				return libraryCollective
			}
		} else if v, ok := m.variable(); ok && !m.Tokens[m.p].Is(syntax.Declares) {
			if kinds := a.groupOfName(v, seen); kinds != 0 || v.isPrivate() {
				return kinds
			}
		}
	}
	return 0
}

func (a *analysis) groupOfName(v variable, seen []code) groupKinds {
	if v.decl == nil {
		var kinds groupKinds
		for d := range v.in.In.Visible(v.name) {
			if d.Decl != nil && d.Decl.Kind == syntax.AliasDecl {
				kinds |= a.groupOf(code{d.Unit, d.Decl.Whole}, seen)
			}
		}
		return kinds
	}
	kinds := a.groupOf(v.specifiers(), seen)
	switch {
	case kinds != 0 || v.decl.Kind == syntax.VariableDecl && v.in.Sym(v.decl.Specifiers.End-1).IsTypeKeyword() && !v.specifiers().holds(syntax.KwAuto):
		return kinds
	case v.decl.Kind != syntax.ParameterDecl:
		return a.groupOf(v.initial(), seen)
	}
	arguments, _ := a.passed(v)
	for _, argument := range arguments {
		kinds |= a.groupOf(argument, seen)
	}
	return kinds
}

// syncsGrid reports whether a kernel reaches a barrier that may be for its whole grid.
func (a *analysis) syncsGrid(kernel *index.Routine) bool {
	for r := range reachable(kernel, func(r *index.Routine) []*index.Routine { return r.Callees }) {
		for s := range a.sitesOf(r) {
			isGroups := memberEffects(s.Unit, s.name.p) != 0 || s.RuleAt(s.First) != nil && waitsForArgument(s.RuleAt(s.First))
			if isGroups && (s.group == 0 || s.group&gridGroup != 0) {
				return true
			}
		}
	}
	return false
}

// reachable returns a routine and all that `next` leads to from it.
func reachable(from *index.Routine, next func(*index.Routine) []*index.Routine) map[*index.Routine]bool {
	seen := map[*index.Routine]bool{from: true}
	for pending := []*index.Routine{from}; len(pending) > 0; pending = pending[1:] {
		for _, r := range next(pending[0]) {
			if !seen[r] {
				pending, seen[r] = append(pending, r), true
			}
		}
	}
	return seen
}
