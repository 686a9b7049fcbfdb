package index

import (
	"slices"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// ruledWords holds the words of a file that rules know, given the namespaces that are open in it.
type ruledWords struct {
	opened []*rules.Rule
	words  []ruledWord
}

type ruledWord struct {
	sym syntax.Sym
	candidate
}

// Inherit spares the file work that was done for it in an earlier analysis, which it does not keep alive.
func (f *File) Inherit(earlier *File) {
	if earlier != nil && earlier.Syntax == f.Syntax && earlier.Program.Config.Rules == f.Program.Config.Rules {
		f.ruled = earlier.ruled
	}
}

// redirecting holds the names of device variables and of aliases, which can be references without having a rule.
var redirecting = PerProgram(func(p *Program) *syntax.WordSet {
	names := new(syntax.WordSet)
	for word, known := range p.names.All() {
		for _, d := range known.definitions {
			if d.Space != 0 || d.Decl != nil && (d.Decl.Kind == syntax.NamespaceAliasDecl || d.Decl.Kind == syntax.UsingDecl) {
				names.Add(word)
			}
		}
	}
	return names
})

// ruledWords returns what the rules alone say of the file's words while some namespaces of CUDA's are open.
func (f *File) ruledWords(opened []*rules.Rule) []ruledWord {
	if f.ruled != nil && slices.Equal(f.ruled.opened, opened) {
		return f.ruled.words
	}
	f.ruled = &ruledWords{opened: opened}
	set := f.Program.Config.Rules
	for word, sym := range f.Syntax.Words() {
		c := candidate{rule: set.Lookup(word.Text), qualified: set.EndsUserName(word.Text)}
		for _, namespace := range opened {
			if member := memberOf(set, namespace, word.Text); member != nil && sym.IsName() {
				c.rule, c.through = member, namespace
			}
		}
		if c.rule != nil || c.qualified && sym.IsName() {
			f.ruled.words = append(f.ruled.words, ruledWord{sym, c})
		}
	}
	return f.ruled.words
}

// memberOf returns the rule that is written for a member of a namespace, or nil.
func memberOf(set *rules.Set, namespace *rules.Rule, word string) *rules.Rule {
	name := namespace.Name + "::" + word
	if member := set.Lookup(name); member != nil && member.Name == name && !member.Unmapped {
		return member
	}
	return nil
}
