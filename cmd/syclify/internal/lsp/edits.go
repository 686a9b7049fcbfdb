package lsp

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"syclify/migrate"
	"syclify/migrate/edit"
	"syclify/migrate/syntax"
)

func (s *server) workspaceEdit(w *workspace, chosen selection) (*protocol.WorkspaceEdit, error) {
	whole := &protocol.WorkspaceEdit{}
	var renames []protocol.DocumentChange
	for _, file := range slices.SortedFunc(maps.Keys(chosen), func(a, b *migrate.File) int { return cmp.Compare(a.Path, b.Path) }) {
		onDisk := w.onDisk(file.Path)
		if err := s.checkEditable(onDisk, file.Text); err != nil {
			return nil, fmt.Errorf("%s %w", file.Path, err)
		}
		s.addEdits(whole, onDisk, textEdits(chosen.script(file), s.placesIn(onDisk, file.Text)))
		if chosen[file] != nil || file.OutputPath == file.Path {
			continue
		}
		if !slices.Contains(s.client.Workspace.WorkspaceEdit.ResourceOperations, "rename") {
			return nil, fmt.Errorf("this editor cannot rename %s; use `syclify migrate`", file.Path)
		}
		if _, err := os.Lstat(w.onDisk(file.OutputPath)); err == nil {
			return nil, fmt.Errorf("%s exists already", file.OutputPath)
		}
		old := s.uriOf(onDisk)
		renamed, err := uri.JoinPath(uri.Dirname(old), path.Base(file.OutputPath))
		if err != nil {
			return nil, err
		}
		renames = append(renames, &protocol.RenameFile{Kind: "rename", OldURI: old, NewURI: renamed})
	}
	whole.DocumentChanges = append(whole.DocumentChanges, renames...)
	return whole, nil
}

// checkEditable refuses a closed file if the editor may not see the text that the edits are for.
func (s *server) checkEditable(path, text string) error {
	if s.documents[path] != nil {
		return nil
	}
	if data, err := os.ReadFile(path); err != nil || string(data) != text {
		return errors.New("has changed on disk; save any file, and try again")
	}
	if !utf8.ValidString(text) {
		return errors.New("is not UTF-8; open it, and try again")
	}
	return nil
}

func (s *server) addEdits(to *protocol.WorkspaceEdit, path string, edits []protocol.TextEdit) {
	if len(edits) == 0 {
		return
	}
	// Neovim names only its resource operations, which cannot be sent in any other form.
	if able := s.client.Workspace.WorkspaceEdit; !able.DocumentChanges && len(able.ResourceOperations) == 0 {
		if to.Changes == nil {
			to.Changes = map[uri.URI][]protocol.TextEdit{}
		}
		to.Changes[s.uriOf(path)] = edits
		return
	}
	change := &protocol.TextDocumentEdit{}
	change.TextDocument.URI = s.uriOf(path)
	if d := s.documents[path]; d != nil {
		change.TextDocument.Version = new(d.version)
	}
	for i := range edits {
		change.Edits = append(change.Edits, &edits[i])
	}
	to.DocumentChanges = append(to.DocumentChanges, change)
}

// textEdits flattens a script. Text that stays in its place is not sent, so marks and undo history in it survive.
func textEdits(script *edit.Script, in places) (edits []protocol.TextEdit) {
	output, segments := script.Render(), script.Segments()
	var read, written int32
	keep := func(source syntax.Span, at int32) {
		if source.Start > read || at > written {
			edits = append(edits, protocol.TextEdit{Range: in.rangeOf(syntax.Span{Start: read, End: source.Start}), NewText: output[written:at]})
		}
		read, written = source.End, at+source.End-source.Start
	}
	for _, segment := range segments {
		if segment.Rule == "" && segment.Source.Start >= read {
			keep(segment.Source, segment.Output)
		}
	}
	keep(syntax.Span{Start: int32(len(script.Source)), End: int32(len(script.Source))}, int32(len(output)))
	return edits
}
