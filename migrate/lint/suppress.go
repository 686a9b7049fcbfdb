package lint

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/syntax"
)

var (
	badSuppression = finding.Define(finding.Kind{
		ID: "bad-suppression", Severity: finding.Warning, Title: "a suppression is not well formed",
		Meaning: "A suppression names the findings that it hides and gives a reason. This one does not, so it hides nothing.",
		Fix:     "Write `// syclify-ignore ID: reason`, or `// syclify-ignore-file ID: reason` for the whole file.",
	})
	unusedSuppression = finding.Define(finding.Kind{
		ID: "unused-suppression", Severity: finding.Warning, Title: "a suppression hides nothing",
		Meaning: "The finding that it was written for is gone, and it would hide a new one unseen.",
		Fix:     "Remove it.",
	})
)

const marker = "syclify-ignore"

// suppression is a comment such as `// syclify-ignore uses-fp64, large-block: the reason`.
type suppression struct {
	file    *migrate.File
	comment syntax.Span
	// covers is the code in which a hidden finding begins.
	covers syntax.Span
	ids    []string
	used   map[string]bool
	// fault says why the comment is not well formed.
	fault string
}

func suppressionsIn(file *migrate.File) (found []*suppression) {
	parsed := file.Index.Syntax
	if !strings.Contains(parsed.Text, marker) {
		return nil
	}
	for i, comment := range parsed.Comments {
		text := strings.TrimLeftFunc(parsed.Slice(comment), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("/*!<", r) })
		body, ok := strings.CutPrefix(strings.TrimSuffix(text, "*/"), marker)
		if !ok {
			continue
		}
		s := &suppression{file: file, comment: comment, covers: syntax.Span{End: int32(len(parsed.Text))}, used: map[string]bool{}}
		body, wholeFile := strings.CutPrefix(body, "-file")
		if !wholeFile {
			s.covers = coveredBy(parsed, i)
		}
		ids, reason, _ := strings.Cut(body, ":")
		s.ids = strings.Fields(strings.ReplaceAll(ids, ",", " "))
		switch unknown := slices.IndexFunc(s.ids, func(id string) bool { return finding.Lookup(id) == nil }); {
		case len(s.ids) == 0:
			s.fault = "this suppression names no finding"
		case unknown >= 0:
			s.fault = "no finding has the ID " + s.ids[unknown]
		case strings.TrimSpace(reason) == "":
			s.fault = "this suppression gives no reason"
		}
		found = append(found, s)
	}
	return found
}

// coveredBy returns the statement or directive that a comment follows on its line, or else the next.
func coveredBy(file *syntax.File, comment int) syntax.Span {
	span := file.Comments[comment]
	lineStart := file.LineStart(span.Start)
	if before := file.Text[lineStart:span.Start]; strings.TrimSpace(before) != "" {
		first := span.Start - int32(len(strings.TrimLeft(before, " \t")))
		return cover(file, first, syntax.Span{Start: lineStart, End: span.End})
	}
	next := span.End
	for {
		next = int32(len(file.Text) - len(strings.TrimLeft(file.Text[next:], " \t\r\n\\")))
		if comment++; comment == len(file.Comments) || file.Comments[comment].Start != next {
			break
		}
		next = file.Comments[comment].End
	}
	line, _, _ := strings.Cut(file.Text[next:], "\n")
	line, _, _ = strings.Cut(line, "\r")
	return cover(file, next, syntax.Span{Start: next, End: next + int32(len(line))})
}

// cover widens a line to the statement that begins it, or to its function if the statement is that function's head.
func cover(file *syntax.File, first int32, line syntax.Span) syntax.Span {
	if d := directiveAt(file, first); d != nil {
		return d.Span
	}
	tokens, _ := statementAt(file, first)
	if len(tokens) == 0 {
		return line
	}
	last := tokens[len(tokens)-1]
	line = syntax.Span{Start: min(line.Start, tokens[0].Start), End: max(line.End, last.End())}
	for _, u := range file.Units {
		if at := u.PosAt(last.Start); u.Directive == nil && u.Sym(at) == syntax.LBrace && u.Tokens[at].Start == last.Start {
			if function := u.FunctionAt(at); function != nil && function.Body.First == at {
				line.End = max(line.End, u.Span(function.Body).End)
			}
		}
	}
	return line
}

// suppress takes away the findings, in order of place, that a file's comments hide, and adds those about the comments.
func suppress(file *migrate.File, findings []finding.Finding) (left []finding.Finding, hidden int) {
	isHidden, left := make([]bool, len(findings)), make([]finding.Finding, 0, len(findings))
	for _, s := range suppressionsIn(file) {
		first := sort.Search(len(findings), func(i int) bool { return findings[i].Span.Start >= s.covers.Start })
		for i := first; s.fault == "" && i < len(findings) && findings[i].Span.Start < s.covers.End; i++ {
			if id := findings[i].Kind.ID; slices.Contains(s.ids, id) {
				s.used[id], isHidden[i] = true, true
			}
		}
		left = append(left, s.faults()...)
	}
	for i, f := range findings {
		if isHidden[i] {
			hidden++
		} else {
			left = append(left, f)
		}
	}
	return left, hidden
}

// faults passes over code that this configuration rules out, where another may need the suppression.
func (s *suppression) faults() (found []finding.Finding) {
	if s.file.Index.Unbuilt(s.comment.Start) {
		return nil
	}
	if s.fault != "" {
		return append(found, findingAt(badSuppression, s.file, s.comment, strings.Join(s.ids, ","), s.fault))
	}
	for _, id := range s.ids {
		if !s.used[id] {
			found = append(found, findingAt(unusedSuppression, s.file, s.comment, id, "there is no "+id+" here to suppress"))
		}
	}
	return found
}
