package index

import (
	"cmp"
	"sort"
	"strings"
	"sync"

	"syclify/migrate/syntax"
	"syclify/rules"
)

// Ref is a use of a name that has a rule, or of a device variable.
type Ref struct {
	// Name includes any qualifier.
	Name syntax.Range
	// Rule is nil for a variable.
	Rule *rules.Rule
	// Variable is set for a variable outside functions that has a memory space.
	Variable *Definition
	// Overloaded says that the user's code adds overloads to this function of CUDA's.
	Overloaded bool
	// Through is the rule of the namespace that the user's own alias or `using` supplies.
	Through *rules.Rule
}

// RefsIn returns the references that begin within r.
func (u *Unit) RefsIn(r syntax.Range) []Ref {
	from := func(p syntax.Pos) int {
		return sort.Search(len(u.Refs), func(i int) bool { return u.Refs[i].Name.First >= p })
	}
	first := from(r.First)
	return u.Refs[first:max(first, from(r.End))]
}

// RuleAt returns the rule of the name that begins at p, or nil.
func (u *Unit) RuleAt(p syntax.Pos) *rules.Rule {
	if refs := u.RefsIn(syntax.Range{First: p, End: p + 1}); len(refs) > 0 {
		return refs[0].Rule
	}
	return nil
}

// candidate is what a word can be anywhere in a file. Most words are nothing, and cost one look at a slice.
type candidate struct {
	rule *rules.Rule
	// through is the opened namespace that rule is a member of.
	through *rules.Rule
	// alias is the namespace of CUDA's that the word is the user's name for.
	alias    *rules.Rule
	variable bool
	// qualified says that a user's rule for a qualified name ends in the word.
	qualified bool
	// imported says that rule holds only where a using-declaration in a function brings the word in.
	imported bool
}

// keyword stands for the spellings that share one Sym.
var keyword = new(candidate)

// candidates returns, by Sym, what the file's words can be.
func (f *File) candidates() []*candidate {
	candidates := make([]*candidate, f.Syntax.SymCount())
	candidates[syntax.LaunchOpen] = &candidate{rule: f.Program.Config.Rules.Lookup("<<<")}
	opened := f.openedNamespaces()
	words := f.ruledWords(opened)
	for i := range words {
		switch w := &words[i]; {
		case !w.sym.IsName():
			candidates[w.sym] = keyword
		case w.rule == nil || !w.rule.Borrowed || w.through != nil || f.borrows(f.Syntax.Name(w.sym)):
			candidates[w.sym] = &w.candidate
		case w.qualified:
			candidates[w.sym] = &candidate{qualified: true}
		}
	}
	for word, sym := range f.Syntax.WordsAmong(redirecting(f.Program)) {
		if c := f.redirected(word, *cmp.Or(candidates[sym], new(candidate)), opened); c != (candidate{}) && sym.IsName() {
			candidates[sym] = new(c)
		}
	}
	for _, u := range f.Units {
		u.addLocalAliases(candidates, opened)
	}
	return candidates
}

// redirected adds to a word's candidate the device variables and aliases of that name.
func (f *File) redirected(word string, c candidate, opened []*rules.Rule) candidate {
	for d := range f.Visible(word) {
		c.variable = c.variable || d.Space != 0
		if d.Decl != nil && d.Decl.Kind == syntax.NamespaceAliasDecl {
			c.alias = f.namespaceNamed(d.Unit.Spelling(d.Decl.Init), opened)
		}
		if rule := d.Unit.renamedBy(d.Decl); rule != nil {
			c.rule, c.through = rule, nil
		}
	}
	return c
}

var refScratch = sync.Pool{New: func() any { return new([]Ref) }}

func (f *File) findRefs() {
	candidates := f.candidates()
	scratch := refScratch.Get().(*[]Ref)
	defer refScratch.Put(scratch)
	for _, u := range f.Units {
		refs, next := (*scratch)[:0], syntax.Pos(0)
		for i, token := range u.Tokens {
			c, p := candidates[token.Sym], syntax.Pos(i)
			if c == nil || p < next {
				continue
			}
			if c == keyword {
				c = &candidate{rule: f.Program.Config.Rules.Lookup(u.Text(p))}
			}
			if ref, ok := u.resolve(p, c); ok {
				refs, next = append(refs, ref), ref.Name.End
			}
		}
		u.Refs, *scratch = append(u.Refs, refs...), refs
		clear(refs) // they would keep the program alive
	}
}

func (u *Unit) addLocalAliases(candidates []*candidate, opened []*rules.Rule) {
	for i := range u.Decls {
		if d := &u.Decls[i]; d.Kind == syntax.NamespaceAliasDecl && candidates[u.Sym(d.Name)] == nil {
			candidates[u.Sym(d.Name)] = &candidate{alias: u.In.namespaceNamed(u.Spelling(d.Init), opened)}
		} else if rule := u.renamedBy(d); rule != nil && candidates[u.Sym(d.Name)] == nil {
			candidates[u.Sym(d.Name)] = &candidate{rule: rule, imported: true}
		}
	}
}

// renamedBy returns the rule of the name that `using cub::Sum;` brings in, if its helper is spelled otherwise
// or each use needs a rewrite.
func (u *Unit) renamedBy(d *syntax.Decl) *rules.Rule {
	if d == nil || d.Kind != syntax.UsingDecl {
		return nil
	}
	rule := u.In.Program.Config.Rules.Lookup(u.Spelling(d.Init))
	if rule == nil || rule.To == "" || !strings.Contains(rule.Name, "::") || rule.Rewrite == "" && strings.HasSuffix(rule.To, "::"+u.Text(d.Name)) {
		return nil
	}
	return rule
}

// namespaceNamed returns the rule of the namespace of CUDA's that a name stands for, or nil.
func (f *File) namespaceNamed(name string, opened []*rules.Rule) *rules.Rule {
	set := f.Program.Config.Rules
	rule := set.Lookup(name)
	for _, namespace := range opened {
		if rule == nil {
			rule = set.Lookup(namespace.Name + "::" + name)
		}
	}
	for d := range f.Visible(name) {
		if d.Decl != nil && d.Decl.Kind == syntax.NamespaceAliasDecl {
			rule = set.Lookup(d.Unit.Spelling(d.Decl.Init))
		}
	}
	if rule == nil || !rule.Namespace {
		return nil
	}
	return rule
}

// openedNamespaces returns the namespaces of CUDA's that a `using namespace` opens anywhere in the file.
func (f *File) openedNamespaces() []*rules.Rule {
	var opened []*rules.Rule
	seen := map[*rules.Rule]bool{nil: true}
	open := func(u *Unit, d *syntax.Decl) {
		if rule := f.namespaceNamed(u.Spelling(d.Init), opened); !seen[rule] {
			opened, seen[rule] = append(opened, rule), true
		}
	}
	for d := range f.usings("") {
		open(d.Unit, d.Decl)
	}
	for _, u := range f.Units {
		for i := range u.Decls {
			if u.Decls[i].Kind == syntax.UsingNamespaceDecl {
				open(u, &u.Decls[i])
			}
		}
	}
	return opened
}
