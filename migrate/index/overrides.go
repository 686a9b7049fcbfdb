package index

import (
	"slices"
	"strings"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// userRule returns the user's rule for a name, as it is written or as a member of a namespace around it.
func (u *Unit) userRule(name syntax.Range, c *candidate) *rules.Rule {
	if c.qualified {
		var namespace string
		if len(u.Scopes) > 0 {
			namespace, _ = u.owners(u.ScopeAt(name.First))
		}
		outer := strings.SplitAfter(namespace, "::")
		for n := len(outer) - 1; n >= 0; n-- {
			if rule := u.In.Program.Config.Rules.Lookup(strings.Join(outer[:n], "") + u.Spelling(name)); rule != nil && rule.User != nil {
				return rule
			}
		}
		for d := range u.In.Visible(u.Text(name.End - 1)) {
			if rule := u.In.Program.Config.Rules.Lookup(d.Namespace + u.Spelling(name)); rule != nil && rule.User != nil && u.opens(name.First, d.Namespace) {
				return rule
			}
		}
	}
	if c.rule != nil && c.rule.User != nil && !c.rule.Namespace && c.through == nil && name.End-name.First <= 2 {
		return c.rule
	}
	return nil
}

// inDefinitionOf reports whether the name at p is being declared, or is within the project's own definition of it.
func (u *Unit) inDefinitionOf(p syntax.Pos) bool {
	if u.Tokens[p].Is(syntax.Declares) {
		return true
	}
	for d := range u.In.VisibleWord(u.Word(p)) {
		if d.Unit == u && (d.Decl == nil || d.Decl.Whole.Has(p)) || d.Class != "" && u.inScope(p, d) {
			return true
		}
	}
	return false
}

// borrowers lists the files that include a header of cuda-samples which the tree lacks.
var borrowers = PerProgram(func(p *Program) []*File {
	return slices.DeleteFunc(slices.Clone(p.Files), func(f *File) bool {
		return !slices.ContainsFunc(f.Includes, func(i Include) bool { return i.Rule != nil && i.Rule.Borrowed })
	})
})

// borrows reports whether a name can only come from such a header.
func (f *File) borrows(name string) bool {
	for d := range f.Visible(name) {
		if d.Class == "" {
			return false
		}
	}
	return slices.ContainsFunc(borrowers(f.Program), f.Sees)
}

// InCondition reports whether an offset is in the operand of an #if or its like.
func (f *File) InCondition(offset int32) bool {
	before := f.Syntax.DirectivesIn(syntax.Span{End: offset})
	if len(before) == 0 {
		return false
	}
	last := before[len(before)-1]
	return offset < last.Span.End && syntax.If <= last.Kind && last.Kind <= syntax.Elif
}
