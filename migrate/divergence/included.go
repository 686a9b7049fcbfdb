package divergence

import (
	"slices"

	"syclify/migrate/syntax"
)

// addInclusions gives a body a statement for each file of statements that it includes.
func (a *analysis) addInclusions(b *body) {
	for _, inclusion := range b.Inclusions {
		at := inclusion.Before
		if inclusion.From != b.routine || len(b.Tokens) == 0 || inclusion.Body == b.routine {
			continue
		}
		parent := b.at(at)
		for parent.parent != nil && parent.First >= at {
			parent = parent.parent
		}
		n := &node{code: parent.part(at, at), kind: syntax.MacroStmt, parent: parent, included: a.bodyOf(inclusion.Body)}
		n.header, n.condition = n.code, n.code
		next := slices.IndexFunc(parent.children, func(child *node) bool { return child.End > at })
		if next < 0 {
			next = len(parent.children)
		}
		parent.children, b.inclusions = slices.Insert(parent.children, next, n), append(b.inclusions, n)
	}
}

// includedJumps returns the jumps out of the file that a statement stands for.
func (n *node) includedJumps() []*node {
	if n.included == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.included.jumps), func(jump *node) bool { return jump.target != nil || jump.jump == syntax.GotoStmt })
}

// place returns the tokens at which to report a statement.
func (n *node) place() syntax.Range {
	if n.included == nil {
		return n.Range
	}
	p := min(n.First, n.All().End-1)
	return syntax.Range{First: p, End: p + 1}
}

// addIncludedWrites notes, at a place, what a file of statements may change or declare.
func (b *body) addIncludedWrites(file *body, at syntax.Pos) {
	for p := range file.All().End {
		v, ok := mentionAt(file.Unit, p).variable()
		if !ok || v.decl != nil && v.decl.Scope != 0 {
			continue
		}
		if w, writes := writeAt(v, p); writes {
			n := file.at(p)
			w.at, w.whole, w.untraceable = at, false, w.untraceable || n.parent != file.root
			b.macroWrites[v.name] = append(b.macroWrites[v.name], macroWrite{write: w})
		}
	}
	for name := range file.macroWrites {
		b.macroWrites[name] = append(b.macroWrites[name], macroWrite{write: write{at: at, untraceable: true}})
	}
}
