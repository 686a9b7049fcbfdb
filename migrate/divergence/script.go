package divergence

import (
	"sort"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

// script is the edits to one body. They are planned before any file is rewritten, and made in the order of the text.
type script struct {
	*body
	places     []place
	insertions map[place][]any
	changes    []change
	indented   []syntax.Span
}

// place is where text is inserted: after the token that ends at an offset, or before whatever begins there.
type place struct {
	offset     int32
	afterToken bool
}

type change struct {
	span   syntax.Span
	pieces []any
}

// lineBreak is a piece that starts a line, indented as the line of a token is.
type lineBreak syntax.Pos

func (s *script) insert(at place, pieces ...any) {
	if s.insertions == nil {
		s.insertions = map[place][]any{}
	}
	if s.insertions[at] == nil {
		s.places = append(s.places, at)
	}
	s.insertions[at] = append(s.insertions[at], pieces...)
}

func (s *script) before(p syntax.Pos, pieces ...any) {
	s.insert(place{offset: s.Tokens[p].Start}, pieces...)
}
func (s *script) after(p syntax.Pos, pieces ...any) {
	s.insert(place{s.Tokens[p].End(), true}, pieces...)
}

func (s *script) replace(tokens syntax.Range, pieces ...any) {
	s.changes = append(s.changes, change{s.Span(tokens), pieces})
}

// replaceTrimmed is replace that also takes the blanks before the tokens, unless they indent a line.
func (s *script) replaceTrimmed(tokens syntax.Range, pieces ...any) {
	span := s.Span(tokens)
	if !s.startsLine(tokens.First) {
		span.Start = int32(len(strings.TrimRight(s.File.Text[:span.Start], " \t")))
	}
	s.changes = append(s.changes, change{span, pieces})
}

func (s *script) startsLine(p syntax.Pos) bool {
	start := s.Tokens[p].Start
	return s.Kind != syntax.MacroBody && s.File.LineStart(start)+int32(len(s.File.Indent(start))) == start
}

// separator goes between two statements that stand where the one at p did.
func (s *script) separator(p syntax.Pos) any {
	if s.startsLine(p) {
		return lineBreak(p)
	}
	return " "
}

// lineBefore adds a line above a statement, and above its pragmas and comments. It returns where.
func (s *script) lineBefore(p syntax.Pos, pieces ...any) int32 {
	start := s.Tokens[p].Start
	if !s.startsLine(p) {
		s.before(p, append(pieces, " ")...)
		return start
	}
	file, previous := s.File, s.Tokens[p-1].End()
	directives := file.DirectivesIn(syntax.Span{Start: previous, End: start})
	for i, d := range directives {
		if d.Kind == syntax.Pragma {
			for i > 0 && file.ArmAt(directives[i].Span.Start) != file.ArmAt(start) {
				i--
			}
			if file.ArmAt(directives[i].Span.Start) == file.ArmAt(start) {
				start = directives[i].Span.Start
			}
			break
		}
	}
	end := s.endOfLineAbove(start)
	for file.LineStart(end) > previous && strings.HasPrefix(strings.TrimSpace(file.Text[file.LineStart(end):end]), "//") {
		end = s.endOfLineAbove(end)
	}
	s.insert(place{offset: end}, append([]any{lineBreak(p)}, pieces...)...)
	return end
}

func (s *script) endOfLineAbove(offset int32) int32 {
	end := s.File.LineStart(offset) - 1
	if strings.HasSuffix(s.File.Text[:end+1], "\r\n") {
		end--
	}
	return end
}

// lineAfter adds a line below a statement, indented as the token `like` is.
func (s *script) lineAfter(n *node, like syntax.Pos, text string) {
	end := s.Tokens[n.End-1].End()
	rest := s.restOfLine(end)
	tail := strings.TrimSpace(rest)
	if s.Kind == syntax.MacroBody || tail != "" && (!strings.HasPrefix(tail, "//") || strings.HasSuffix(tail, "\\")) {
		s.after(n.End-1, terminator(n)+" "+text)
		return
	}
	s.insert(place{offset: end + int32(len(rest))}, lineBreak(like), text)
}

// closeBrace ends a block that was opened before `first`. One that began within a line ends within it if it can.
func (s *script) closeBrace(first, last *node, like syntax.Pos) {
	end := s.Tokens[last.End-1].End()
	if s.startsLine(first.First) || s.File.LineStart(end) > s.Tokens[first.First].Start || s.hasLineAfter(end) {
		s.lineAfter(last, like, "}")
	} else {
		s.after(last.End-1, terminator(last)+" }")
	}
}

// hasLineAfter reports whether a line has been added at the end of the one that holds an offset.
func (s *script) hasLineAfter(offset int32) bool {
	return s.insertions[place{offset: offset + int32(len(s.restOfLine(offset)))}] != nil
}

func (s *script) restOfLine(offset int32) string {
	rest := s.File.Text[offset:]
	if cut := strings.IndexAny(rest, "\r\n"); cut >= 0 {
		return rest[:cut]
	}
	return rest
}

// enclose adds an opening line above some statements, and indents them. The caller closes it.
func (s *script) enclose(first, last *node, opening string) {
	start := s.lineBefore(first.First, opening)
	if s.startsLine(first.First) {
		s.indented = append(s.indented, syntax.Span{Start: start, End: s.Tokens[last.End-1].End()})
	}
}

// apply makes the edits. `margin` is what the kernel's own wrapper adds to each line.
func (s *script) apply(c *engine.Context, margin string) {
	resolve := func(pieces []any) []any {
		resolved := make([]any, len(pieces))
		for i, piece := range pieces {
			resolved[i] = piece
			if like, ok := piece.(lineBreak); ok {
				resolved[i] = s.File.Newline() + margin + s.File.Indent(s.Tokens[like].Start)
			}
		}
		return resolved
	}
	padded := s.padding()
	for _, at := range s.places {
		pieces := resolve(s.insertions[at])
		if at.afterToken {
			c.InsertAfter(s.tokenEndingAt(at.offset), pieces...)
			continue
		}
		if step, ok := padded[at.offset]; ok {
			pieces = append([]any{step}, pieces...)
			delete(padded, at.offset)
		}
		c.ReplaceSpan(syntax.Span{Start: at.offset, End: at.offset}, pieces...)
	}
	for offset, step := range padded {
		c.ReplaceSpan(syntax.Span{Start: offset, End: offset}, step)
	}
	for _, change := range s.changes {
		c.ReplaceSpan(change.span, resolve(change.pieces)...)
	}
}

func (s *script) tokenEndingAt(offset int32) syntax.Pos {
	return syntax.Pos(sort.Search(len(s.Tokens), func(i int) bool { return s.Tokens[i].End() >= offset }))
}

// padding returns one more step of indentation for each enclosed line that begins with a token or a comment.
func (s *script) padding() map[int32]string {
	padded, step := map[int32]string{}, "  "
	if root := s.root; len(s.indented) > 0 && s.startsLine(root.First+1) {
		outer, inner := s.File.Indent(s.Tokens[root.End-1].Start), s.File.Indent(s.Tokens[root.First+1].Start)
		if len(inner) > len(outer) {
			step = inner[len(outer):]
		}
	}
	for _, span := range s.indented {
		for at := span.Start; ; {
			n := strings.IndexByte(s.File.Text[at:span.End], '\n')
			if n < 0 {
				break
			}
			rest := strings.TrimLeft(s.File.Text[at+int32(n)+1:span.End], " \t")
			at = span.End - int32(len(rest))
			if next := s.Tokens[s.tokenEndingAt(at+1)]; next.Start == at || next.Start > at && strings.HasPrefix(rest, "//") {
				padded[at] = step
			}
		}
	}
	return padded
}
