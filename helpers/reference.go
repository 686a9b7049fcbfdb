package helpers

import (
	"fmt"
	"regexp"
	"strings"

	"syclify/migrate/syntax"
	"syclify/rules"
)

//go:generate go test . -run TestReferencePageIsCurrent -update

// Entry is a public helper, or a group of them under one comment.
type Entry struct {
	Header string
	// Names are qualified, as in `syclify::malloc_device`.
	Names      []string
	Signatures []string
	Doc        string
}

var (
	privateHeader    = regexp.MustCompile(`/(detail|backend)/`)
	privateNamespace = regexp.MustCompile(`(^|::)(detail|backend|sycl|std)::`)
)

// Entries returns the library's public helpers, by header and in order of declaration.
func (l Library) Entries() []Entry {
	var entries []Entry
	for _, path := range l.Paths() {
		file, err := syntax.Parse(l[path])
		if err != nil || privateHeader.MatchString(path) {
			continue
		}
		entries = append(entries, entriesOf(path, file)...)
	}
	return entries
}

func entriesOf(path string, file *syntax.File) []Entry {
	var entries []Entry
	u := file.Units[0]
	for _, d := range u.Decls {
		namespace, public := namespaceOf(u, d.Scope)
		if !public || d.Name == syntax.NoPos || !d.Qualifier.Empty() || d.Kind == syntax.NamespaceDecl || d.Kind == syntax.EnumeratorDecl {
			continue
		}
		doc := docBefore(file, u.Tokens[d.Whole.First].Start)
		if doc != "" || len(entries) == 0 {
			entries = append(entries, Entry{Header: path, Doc: doc})
		}
		entry := &entries[len(entries)-1]
		entry.Names = append(entry.Names, strings.Replace(namespace, "types::", "", 1)+u.Text(d.Name))
		if text := signature(u, &d); len(entry.Signatures) == 0 || entry.Signatures[len(entry.Signatures)-1] != text {
			entry.Signatures = append(entry.Signatures, text)
		}
	}
	return entries
}

func namespaceOf(u *syntax.Unit, scope int32) (name string, public bool) {
	for ; scope > 0; scope = u.Scopes[scope].Parent {
		s := u.Scopes[scope]
		if s.Kind != syntax.NamespaceScope || s.Owner < 0 {
			return "", false
		}
		name = u.Text(u.Decls[s.Owner].Name) + "::" + name
	}
	return name, !privateNamespace.MatchString(name)
}

// docBefore returns the `///` lines just above the line that holds offset.
func docBefore(file *syntax.File, offset int32) string {
	var doc string
	for end := file.LineStart(offset); end > 0; {
		start := file.LineStart(end - 1)
		line, isDoc := strings.CutPrefix(strings.TrimSpace(file.Text[start:end]), "///")
		if !isDoc {
			break
		}
		doc, end = line+doc, start
	}
	return strings.TrimSpace(doc)
}

// signature is a declaration up to its body.
func signature(u *syntax.Unit, d *syntax.Decl) string {
	head := syntax.Range{First: d.Whole.First, End: d.Whole.First}
	for head.End < d.Whole.End && u.Sym(head.End) != syntax.LBrace && u.Sym(head.End) != syntax.Semicolon {
		head.End = u.Skip(head.End)
	}
	return strings.Replace(strings.Join(strings.Fields(u.File.Slice(u.Span(head))), " "), "inline ", "", 1)
}

// Reference returns the reference page for the library, with the CUDA names that each helper stands for.
func Reference(set *rules.Set) string {
	standsFor := map[string][]*rules.Rule{}
	for _, rule := range set.All() {
		name := strings.TrimSuffix(rule.To, "()")
		standsFor[name] = append(standsFor[name], rule)
	}
	var page strings.Builder
	page.WriteString("# The helper library\n\n<!-- Generated from compat/ and rules/ by `make generate`. -->\n\n" +
		"Migrated code calls these headers, which are under `syclify/include` in the output tree. A helper\n" +
		"behaves as the CUDA name that it stands for, except where its entry says otherwise.\n")
	library, header := All(), ""
	for _, entry := range library.Entries() {
		if entry.Header != header {
			header = entry.Header
			summary, _, _ := strings.Cut(library[header], "\n")
			fmt.Fprintf(&page, "\n## `<%s>`\n\n%s\n", header, strings.TrimPrefix(summary, "// "))
		}
		fmt.Fprintf(&page, "\n```cpp\n%s\n```\n%s\n", strings.Join(entry.Signatures, "\n"), describe(entry, standsFor))
	}
	return page.String()
}

func describe(entry Entry, standsFor map[string][]*rules.Rule) string {
	var names []string
	differences := ""
	for _, helper := range entry.Names {
		for _, rule := range standsFor[helper] {
			if names = append(names, "`"+rule.Name+"`"); !strings.Contains(differences, rule.Differs) {
				differences += " " + rule.Differs
			}
		}
		delete(standsFor, helper)
	}
	if names == nil {
		return entry.Doc
	}
	return strings.TrimSpace(entry.Doc + " For " + strings.Join(names, ", ") + "." + differences)
}
