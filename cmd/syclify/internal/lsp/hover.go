package lsp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/protocol"

	"syclify/helpers"
	"syclify/migrate/explain"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// hover gives nothing for the user's own names, which are another server's to explain.
func (s *server) hover(params *protocol.HoverParams) (any, error) {
	v, err := s.viewOf(params.TextDocument.URI)
	if v == nil {
		return nil, err
	}
	places, set := s.placesIn(v.path, v.text), v.latest.project.Options.Rules
	offset := places.offset(params.Position)
	var e *explain.Explanation
	var span syntax.Span
	if v.parsed() {
		var name string
		if name, span = cudaNameAt(v.file.Index, offset); name != "" {
			e = explain.Lookup(set, name)
		}
	}
	if e == nil {
		span = wordAt(v.text, offset, ":")
		e = explainHelper(set, v.text[span.Start:span.End])
	}
	if id := wordAt(v.text, offset, "-"); e == nil && strings.Contains(places.lines.Text(places.lines.Line(offset)), "syclify") && finding.Lookup(v.text[id.Start:id.End]) != nil {
		e, span = explain.Lookup(set, v.text[id.Start:id.End]), id
	}
	if e == nil {
		return nil, nil
	}
	return &protocol.Hover{Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown(e)}, Range: new(places.rangeOf(span))}, nil
}

func holds(span syntax.Span, offset int32) bool { return span.Start <= offset && offset < span.End }

func cudaNameAt(file *index.File, offset int32) (string, syntax.Span) {
	for _, include := range file.Includes {
		if span := include.Directive.Operands[0].Span(); include.Rule != nil && holds(span, offset) {
			return "<" + include.Path + ">", span
		}
	}
	for _, u := range file.Units {
		for _, ref := range u.Refs {
			switch span := u.Span(ref.Name); {
			case ref.Rule == nil || !holds(span, offset):
			case strings.Contains(ref.Rule.Name, "*"):
				return u.Spelling(ref.Name), span
			default:
				return ref.Rule.Name, span
			}
		}
	}
	return "", syntax.Span{}
}

// wordAt returns the run of letters, digits, underscores and joiners around an offset.
func wordAt(text string, offset int32, joiners string) syntax.Span {
	inWord := func(r rune) bool {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' || r == '_' || strings.ContainsRune(joiners, r)
	}
	return syntax.Span{Start: int32(len(strings.TrimRightFunc(text[:offset], inWord))), End: int32(len(text) - len(strings.TrimLeftFunc(text[offset:], inWord)))}
}

var helperEntries = sync.OnceValue(func() []helpers.Entry { return helpers.All().Entries() })

func explainHelper(set *rules.Set, name string) *explain.Explanation {
	name = strings.Replace(strings.Trim(name, ":"), "::types::", "::", 1)
	if !strings.HasPrefix(name, "syclify::") {
		return nil
	}
	e := &explain.Explanation{Name: name, Summary: "is one of syclify's helpers"}
	declares := regexp.MustCompile(`\b` + name[strings.LastIndex(name, ":")+1:] + `\b`)
	for _, entry := range helperEntries() {
		if slices.Contains(entry.Names, name) {
			signatures := slices.DeleteFunc(slices.Clone(entry.Signatures), func(s string) bool { return !declares.MatchString(s) })
			e.Facts = append(e.Facts, explain.Fact{Label: "In <" + entry.Header + ">", Text: strings.Join(signatures, "\n"), Code: true},
				explain.Fact{Label: "Meaning", Text: entry.Doc})
		}
	}
	var names, differences []string
	for _, rule := range set.All() {
		if standsFor(name, rule) {
			if names = append(names, "`"+rule.Name+"`"); !slices.Contains(differences, rule.Differs) {
				differences = append(differences, rule.Differs)
			}
		}
	}
	if len(e.Facts)+len(names) == 0 {
		return nil
	}
	e.Facts = append(e.Facts, explain.Fact{Label: "Stands for", Text: strings.Join(names, ", ")},
		explain.Fact{Label: "Differs", Text: strings.Join(strings.Fields(strings.Join(differences, " ")), " ")})
	return e
}

func standsFor(helper string, rule *rules.Rule) bool {
	for _, call := range rule.Calls {
		if strings.HasPrefix(call, helper+"(") {
			return true
		}
	}
	return strings.TrimSuffix(rule.To, "()") == helper
}

func markdown(e *explain.Explanation) string {
	var page strings.Builder
	code := func(label, text string) {
		fence := "```"
		for strings.Contains(text, fence) {
			fence += "`"
		}
		fmt.Fprintf(&page, "\n\n**%s**\n%scpp\n%s\n%s", prose(label), fence, text, fence)
	}
	page.WriteString(prose("`" + e.Name + "` " + e.Summary))
	for _, fact := range e.Facts {
		switch {
		case fact.Text == "":
		case fact.Code:
			code(fact.Label, fact.Text)
		default:
			fmt.Fprintf(&page, "\n\n**%s:** %s", fact.Label, prose(fact.Text))
		}
	}
	if e.Before != "" {
		code("CUDA", e.Before)
		code("SYCL", e.After)
	}
	return page.String()
}

// prose keeps text, which may be from a user's rule, from being read as links, images or HTML. Code in single backticks stays code.
func prose(text string) string {
	var escaped strings.Builder
	text = strings.Join(strings.Fields(text), " ")
	paired := strings.Count(text, "`")%2 == 0 && !strings.Contains(text, "``")
	inCode := false
	for i, r := range text {
		switch {
		case r == '`' && paired:
			inCode = !inCode
		case inCode:
		case strings.ContainsRune("\\`*[<&~", r), r == '_' && wordAt(text, int32(i), "").Start == int32(i):
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
