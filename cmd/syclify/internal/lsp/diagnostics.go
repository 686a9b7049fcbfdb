package lsp

import (
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"syclify/migrate/finding"
	"syclify/migrate/lint"
)

// publication is what the client was last told of a file.
type publication struct {
	uri     uri.URI
	version int32
	found   []lint.Finding
}

var severities = [...]protocol.DiagnosticSeverity{
	finding.Note: protocol.DiagnosticSeverityInformation, finding.Warning: protocol.DiagnosticSeverityWarning, finding.Blocker: protocol.DiagnosticSeverityError,
}

// publishAll replaces all that the client knows of a workspace.
func (s *server) publishAll(w *workspace, found map[string][]lint.Finding) {
	current := map[string]bool{}
	for path, findings := range found {
		onDisk := w.onDisk(path)
		if !s.speaksFor(w, onDisk) {
			continue
		}
		var text string
		if file := w.latest.plan.Result.File(path); file != nil {
			text = file.Text
		}
		current[onDisk] = true
		s.publish(w, onDisk, text, findings)
	}
	for path, d := range s.documents {
		if _, told := w.published[path]; !told && d.source == w.source {
			s.publish(w, path, "", nil)
		}
	}
	for path := range w.published {
		if !current[path] {
			s.publish(w, path, "", nil)
		}
	}
}

// speaksFor chooses one among the workspaces that hold a file.
func (s *server) speaksFor(w *workspace, path string) bool {
	if d := s.documents[path]; d != nil {
		return d.source == w.source
	}
	return w.source == w.root && len(s.folderOf(path).real) <= len(w.root)
}

// publish sends a file's findings unless the client has them. The text is empty for a file that is no source.
func (s *server) publish(w *workspace, path, text string, found []lint.Finding) {
	now, params := publication{uri: s.uriOf(path), found: found}, protocol.PublishDiagnosticsParams{Diagnostics: []protocol.Diagnostic{}}
	d := s.documents[path]
	if d != nil {
		now.version, params.Version = d.version, protocol.NewOptional(d.version)
	}
	before, told := w.published[path]
	if told && before.uri == now.uri && before.version == now.version && slices.Equal(before.found, found) {
		return
	}
	if w.published[path] = now; len(found) == 0 && (d == nil || d.source != w.source) {
		delete(w.published, path)
	}
	if d != nil && d.source != w.source && d.source != "" {
		return // another workspace speaks for it now
	}
	places := s.placesIn(path, text)
	for _, f := range found {
		params.Diagnostics = append(params.Diagnostics, diagnostic(f, places))
	}
	params.URI = now.uri
	s.notify("textDocument/publishDiagnostics", &params)
}

func diagnostic(f lint.Finding, in places) protocol.Diagnostic {
	d := protocol.Diagnostic{
		Severity: severities[f.Severity], Code: protocol.String(f.Kind.ID), Source: protocol.NewOptional("syclify"), Message: protocol.String(f.Message),
	}
	if f.Fix != "" {
		d.Message = protocol.String(f.Message + "\n" + f.Fix)
	}
	switch {
	case f.Line == 0:
	case in.text != "":
		d.Range = in.rangeOf(f.Span)
	default:
		line, before := uint32(f.Line-1), f.SourceLine[:min(max(f.Column-1, 0), len(f.SourceLine))]
		d.Range.Start, d.Range.End = protocol.Position{Line: line, Character: in.width(before)}, protocol.Position{Line: line, Character: in.width(f.SourceLine)}
	}
	return d
}
