package lsp

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"syclify/migrate/index"
	"syclify/migrate/tree"
)

// document is a file that the editor has open.
type document struct {
	uri        uri.URI
	path, text string
	version    int32
	// source is that of its workspace, or empty.
	source string
}

// sourceOf returns what `syclify lint` would be given to check a file.
func (s *server) sourceOf(path string) string {
	source := s.folderOf(path).real
	if output := tree.OutputAround(filepath.Dir(path)); len(output) > len(source) {
		return output
	}
	if _, _, err := tree.RootOf(path); err == nil && index.LanguageOf(path) != index.NotSource {
		return cmp.Or(source, path)
	}
	return source
}

func (s *server) document(named uri.URI) *document {
	for _, d := range s.documents {
		if d.uri == named {
			return d
		}
	}
	if !named.IsFile() {
		return nil
	}
	return s.documents[realPath(named.FsPath())]
}

func (s *server) open(params *protocol.DidOpenTextDocumentParams) {
	item := params.TextDocument
	if !item.URI.IsFile() {
		return
	}
	d := &document{uri: item.URI, path: realPath(item.URI.FsPath()), text: item.Text, version: item.Version}
	s.documents[d.path] = d
	s.arrange()
	if w := s.workspaces[d.source]; w != nil {
		delete(w.published, d.path)
		s.invalidate(w)
	}
}

func (s *server) change(params *protocol.DidChangeTextDocumentParams) {
	d := s.document(params.TextDocument.URI)
	if d == nil {
		return
	}
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			span := s.placesIn(d.path, d.text).span(change.Range)
			d.text = d.text[:span.Start] + change.Text + d.text[span.End:]
		case *protocol.TextDocumentContentChangeWholeDocument:
			d.text = change.Text
		}
	}
	d.version = params.TextDocument.Version
	s.abandon(codeContentModified, "the text has changed", func(call *jsonrpc2.Call) bool { return strings.HasPrefix(call.Method(), "textDocument/") })
	for _, w := range s.workspaces {
		if _, inside := tree.Relative(w.root, d.path); inside {
			s.edited(w, d)
		}
	}
}

// save reads everything again, since many editors watch no files.
func (s *server) save(*struct{}) {
	s.arrange()
	for _, w := range s.workspaces {
		s.invalidate(w)
	}
}

func (s *server) close(params *protocol.DidCloseTextDocumentParams) {
	if d := s.document(params.TextDocument.URI); d != nil {
		delete(s.documents, d.path)
		s.save(nil)
	}
}

func (s *server) changeFiles(params *protocol.DidChangeWatchedFilesParams) {
	for _, event := range params.Changes {
		path := realPath(event.URI.FsPath())
		if parts := strings.Split(filepath.ToSlash(path), "/"); slices.Contains(parts, ".git") || slices.Contains(parts, "CMakeFiles") {
			continue
		}
		for _, w := range s.workspaces {
			if w.dependsOn(path) {
				s.invalidate(w)
				w.due = false // a build or a checkout changes many files
			}
		}
	}
}
