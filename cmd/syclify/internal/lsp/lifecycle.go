package lsp

import (
	"path/filepath"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"syclify/migrate/tree"
)

// abilities is the part of the client's capabilities that the server looks at.
type abilities struct {
	General struct {
		PositionEncodings []string `json:"positionEncodings"`
	} `json:"general"`
	Window struct {
		WorkDoneProgress bool `json:"workDoneProgress"`
	} `json:"window"`
	Workspace struct {
		WorkspaceEdit struct {
			DocumentChanges    bool     `json:"documentChanges"`
			ResourceOperations []string `json:"resourceOperations"`
		} `json:"workspaceEdit"`
		DidChangeWatchedFiles struct {
			DynamicRegistration bool `json:"dynamicRegistration"`
		} `json:"didChangeWatchedFiles"`
	} `json:"workspace"`
	TextDocument struct {
		CodeAction struct {
			DisabledSupport bool `json:"disabledSupport"`
			ResolveSupport  struct {
				Properties []string `json:"properties"`
			} `json:"resolveSupport"`
		} `json:"codeAction"`
	} `json:"textDocument"`
	Experimental struct {
		// AskReason says that the client has the command askReason.
		AskReason bool `json:"syclifyAskReason"`
	} `json:"experimental"`
}

func (a *abilities) countsBytes() bool { return slices.Contains(a.General.PositionEncodings, "utf-8") }

type initializeParams struct {
	Capabilities     abilities                  `json:"capabilities"`
	RootURI          *uri.URI                   `json:"rootUri"`
	WorkspaceFolders []protocol.WorkspaceFolder `json:"workspaceFolders"`
}

// folder is a workspace folder, as the client names it and without links.
type folder struct{ named, real string }

func (s *server) initialize(params *initializeParams) (any, error) {
	s.client, s.phase = params.Capabilities, serving
	if len(params.WorkspaceFolders) == 0 && params.RootURI != nil {
		params.WorkspaceFolders = []protocol.WorkspaceFolder{{URI: *params.RootURI}}
	}
	s.addFolders(params.WorkspaceFolders)
	encoding := "utf-16"
	if s.client.countsBytes() {
		encoding = "utf-8"
	}
	return object{
		"serverInfo": object{"name": "syclify", "version": s.version},
		"capabilities": object{
			"positionEncoding":   encoding,
			"textDocumentSync":   object{"openClose": true, "change": protocol.TextDocumentSyncKindIncremental, "save": true},
			"hoverProvider":      true,
			"codeActionProvider": object{"codeActionKinds": []protocol.CodeActionKind{quickFix, rewrite}, "resolveProvider": true},
			"workspace":          object{"workspaceFolders": object{"supported": true, "changeNotifications": true}},
		},
	}, nil
}

func (s *server) initialized(*struct{}) {
	if s.client.Workspace.DidChangeWatchedFiles.DynamicRegistration {
		// A rule file, a header or a build script can have any name.
		s.call("client/registerCapability", object{"registrations": []object{{
			"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": object{"watchers": []object{{"globPattern": "**/*"}}},
		}}}, nil)
	}
	s.arrange()
}

func (s *server) shutdown(*struct{}) {
	s.phase = shutDown
	s.abandon(codeCancelled, "the server is shutting down", func(*jsonrpc2.Call) bool { return true })
}

func (s *server) addFolders(added []protocol.WorkspaceFolder) {
	for _, f := range added {
		if f.URI.IsFile() {
			s.folders = append(s.folders, folder{named: f.URI.FsPath(), real: realPath(f.URI.FsPath())})
		}
	}
}

func (s *server) changeFolders(params *protocol.DidChangeWorkspaceFoldersParams) {
	for _, removed := range params.Event.Removed {
		s.folders = slices.DeleteFunc(s.folders, func(f folder) bool { return f.real == realPath(removed.URI.FsPath()) })
	}
	s.addFolders(params.Event.Added)
	s.arrange()
	for _, w := range s.workspaces {
		s.invalidate(w) // a file may have passed from one to another
	}
}

// realPath resolves the links in as much of a path as exists.
func realPath(path string) string {
	if resolved, err := tree.RealPath(path); err == nil {
		return resolved
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(realPath(dir), filepath.Base(path))
	}
	return path
}

// folderOf returns the innermost folder that holds a real path.
func (s *server) folderOf(path string) (innermost folder) {
	for _, f := range s.folders {
		if _, inside := tree.Relative(f.real, path); inside && len(f.real) > len(innermost.real) {
			innermost = f
		}
	}
	return innermost
}

// uriOf names a real path as the client does.
func (s *server) uriOf(path string) uri.URI {
	if d := s.documents[path]; d != nil {
		return d.uri
	}
	if f := s.folderOf(path); f.real != "" {
		relative, _ := tree.Relative(f.real, path)
		path = filepath.Join(f.named, relative)
	}
	return uri.File(path)
}

// arrange keeps a workspace for each folder, and for each open file that no folder's analysis takes in.
func (s *server) arrange() {
	wanted := map[string]bool{}
	for _, f := range s.folders {
		wanted[f.real] = true
	}
	for path, d := range s.documents {
		if d.source = s.sourceOf(path); d.source != "" {
			wanted[d.source] = true
		}
	}
	for source, w := range s.workspaces {
		if !wanted[source] {
			delete(s.workspaces, source)
			s.publishAll(w, nil)
		}
	}
	for source := range wanted {
		if s.workspaces[source] == nil {
			s.workspaces[source] = newWorkspace(source)
		}
	}
	s.retry()
}
