package index

import (
	"iter"
	"slices"

	"syclify/migrate/syntax"
	"syclify/rules"
)

type word struct {
	text string
	sym  syntax.Sym
}

// ruledWords holds the words of a file that rules know, given the namespaces that are open in it.
type ruledWords struct {
	opened []*rules.Rule
	words  []word
}

// Inherit spares the file work that was done for it in an earlier analysis, which it does not keep alive.
func (f *File) Inherit(earlier *File) {
	if earlier != nil && earlier.Syntax == f.Syntax && earlier.Program.Config.Rules == f.Program.Config.Rules {
		f.ruled = earlier.ruled
	}
}

// redirecting holds the names of device variables and of aliases, which can be references without having a rule.
var redirecting = PerProgram(func(p *Program) map[string]bool {
	names := map[string]bool{}
	for name, definitions := range p.definitions {
		for _, d := range definitions {
			if d.Space != 0 || d.Decl != nil && (d.Decl.Kind == syntax.NamespaceAliasDecl || d.Decl.Kind == syntax.UsingDecl) {
				names[name] = true
			}
		}
	}
	return names
})

// notableWords yields, perhaps twice, the words that can be references while some namespaces of CUDA's are open.
func (f *File) notableWords(opened []*rules.Rule) iter.Seq2[string, syntax.Sym] {
	if set := f.Program.Config.Rules; f.ruled == nil || !slices.Equal(f.ruled.opened, opened) {
		f.ruled = &ruledWords{opened: opened}
		for text, sym := range f.Syntax.Words() {
			isMember := func(namespace *rules.Rule) bool { return memberOf(set, namespace, text) != nil }
			if set.Lookup(text) != nil || set.EndsUserName(text) || slices.ContainsFunc(opened, isMember) {
				f.ruled.words = append(f.ruled.words, word{text, sym})
			}
		}
	}
	return func(yield func(string, syntax.Sym) bool) {
		for _, w := range f.ruled.words {
			if !yield(w.text, w.sym) {
				return
			}
		}
		f.Syntax.WordsAmong(redirecting(f.Program))(yield)
	}
}

// memberOf returns the rule that is written for a member of a namespace, or nil.
func memberOf(set *rules.Set, namespace *rules.Rule, word string) *rules.Rule {
	name := namespace.Name + "::" + word
	if member := set.Lookup(name); member != nil && member.Name == name && !member.Unmapped {
		return member
	}
	return nil
}
