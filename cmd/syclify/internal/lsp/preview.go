package lsp

import (
	"errors"

	"go.lsp.dev/protocol"

	"syclify/migrate/edit"
	"syclify/migrate/syntax"
)

type previewParams struct {
	TextDocument protocol.TextDocumentIdentifier `json:"textDocument"`
}

// preview is a file as SYCL. Lines count from 0.
type preview struct {
	// Path is the file's in the output tree.
	Path string `json:"path"`
	Text string `json:"text"`
	// SourceLines has the CUDA line of each SYCL line, and OutputLines the reverse.
	SourceLines []int `json:"sourceLines"`
	OutputLines []int `json:"outputLines"`
}

func (s *server) preview(params *previewParams) (any, error) {
	v, err := s.viewOf(params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	if !v.parsed() {
		return nil, errors.New("this is not an open source file that the project migrates")
	}
	p := &preview{Path: v.file.OutputPath, Text: v.file.Output()}
	p.mapLines(v.file.Script)
	return p, nil
}

// mapLines pairs the lines that share text. A line that was added or removed goes with the place where that happened.
func (p *preview) mapLines(script *edit.Script) {
	source, output := syntax.NewLines(script.Source), syntax.NewLines(p.Text)
	p.SourceLines, p.OutputLines = make([]int, output.Count()), make([]int, source.Count())
	// A pairing gives way only to a surer one: text that was there, or stands for some, is surer than an insertion.
	ofOutput, ofSource := make([]int, output.Count()), make([]int, source.Count())
	pair := func(from, to, sureness int) {
		if sureness > ofOutput[to] {
			p.SourceLines[to], ofOutput[to] = from, sureness
		}
		if sureness > ofSource[from] {
			p.OutputLines[from], ofSource[from] = to, sureness
		}
	}
	segments := script.Segments()
	for i, segment := range segments {
		end := int32(len(p.Text))
		if i+1 < len(segments) {
			end = segments[i+1].Output
		}
		for at := segment.Output; at < end; at++ {
			if c := p.Text[at]; at > segment.Output && p.Text[at-1] > ' ' || c <= ' ' && c != '\n' {
				continue
			}
			from, sureness := segment.Source.Start, 1
			if segment.Rule == "" {
				from += at - segment.Output
			}
			if segment.Source.End > segment.Source.Start && p.Text[at] != '\n' {
				sureness = 2
			}
			pair(source.Line(from)-1, output.Line(at)-1, sureness)
		}
	}
	pair(source.Count()-1, output.Count()-1, 1)
	for _, m := range []struct{ lines, sureness []int }{{p.SourceLines, ofOutput}, {p.OutputLines, ofSource}} {
		for i := len(m.lines) - 2; i >= 0; i-- {
			if m.sureness[i] == 0 {
				m.lines[i] = m.lines[i+1]
			}
		}
	}
}
