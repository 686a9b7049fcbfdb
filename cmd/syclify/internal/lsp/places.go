package lsp

import (
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"syclify/migrate/syntax"
)

// places converts between a text's offsets and the client's positions.
type places struct {
	lines *syntax.Lines
	text  string
	// bytes says that columns count bytes, and not UTF-16 units.
	bytes bool
	// open says that the client sent the text. Editors hide a byte order mark that they read from disk.
	open bool
}

func (s *server) placesIn(path, text string) places {
	return places{lines: syntax.NewLines(text), text: text, bytes: s.client.countsBytes(), open: s.documents[path] != nil}
}

// start takes a line from 1.
func (p places) start(line int) int32 {
	if line == 1 && p.open {
		return 0
	}
	return p.lines.Start(line)
}

func (p places) width(text string) (units uint32) {
	if p.bytes {
		return uint32(len(text))
	}
	for _, r := range text {
		units += uint32(utf16.RuneLen(r))
	}
	return units
}

func (p places) position(offset int32) protocol.Position {
	line := p.lines.Line(offset)
	return protocol.Position{Line: uint32(line - 1), Character: p.width(p.text[min(p.start(line), offset):offset])}
}

func (p places) rangeOf(span syntax.Span) protocol.Range {
	return protocol.Range{Start: p.position(span.Start), End: p.position(span.End)}
}

// offset takes a position past the end of its line, or of the text, for that end.
func (p places) offset(position protocol.Position) int32 {
	line := int(position.Line) + 1
	if line > p.lines.Count() {
		return int32(len(p.text))
	}
	start, end := p.start(line), p.lines.Start(line)+int32(len(p.lines.Text(line)))
	var units uint32
	for i, r := range p.text[start:end] {
		if p.bytes {
			units = uint32(i)
		}
		if units >= position.Character {
			return start + int32(i)
		}
		units += uint32(utf16.RuneLen(r))
	}
	return end
}

func (p places) span(r protocol.Range) syntax.Span {
	start, end := p.offset(r.Start), p.offset(r.End)
	return syntax.Span{Start: min(start, end), End: max(start, end)}
}
