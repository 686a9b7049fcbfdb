package lsp

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"syclify/migrate"
	"syclify/migrate/config"
	"syclify/migrate/index"
	"syclify/migrate/lint"
	"syclify/migrate/project"
	"syclify/migrate/tree"
)

// pause is how long typing must stop before the files other than the edited one are analysed.
const pause = 150 * time.Millisecond

// workspace is a directory, or a single file, that is analysed as `syclify lint` would.
type workspace struct {
	source, root string
	// latest is the last analysis that succeeded, and err what has gone wrong since.
	latest *analysis
	err    error
	// changes counts what has happened to the workspace, and analysed is the count that latest or err is for.
	changes, analysed int
	// reread says that the disk must be read, and behind that latest is from before it last had to be.
	reread, behind bool
	// due says that an analysis should start without waiting for a pause.
	due, running bool
	// pauses counts the waits for a pause. Each replaces the one before.
	pauses int
	// typed holds the edited files whose findings are still to be published.
	typed     map[*document]bool
	published map[string]publication
}

func newWorkspace(source string) *workspace {
	root, _, _ := tree.RootOf(source)
	return &workspace{
		source: source, root: cmp.Or(root, source), changes: 1, reread: true, behind: true, due: true,
		typed: map[*document]bool{}, published: map[string]publication{},
	}
}

func (w *workspace) onDisk(path string) string {
	return filepath.Join(w.root, filepath.FromSlash(path))
}

// dependsOn passes over what a build writes, which would keep the workspace from ever being up to date.
func (w *workspace) dependsOn(path string) bool {
	if w.latest == nil || w.err != nil || filepath.Base(path) == config.FileName {
		return true
	}
	if relative, inside := tree.Relative(w.root, path); inside {
		shapesTree := slices.Contains([]string{"", ".gitignore", ".cmake", ".mk"}, filepath.Ext(path)) || filepath.Base(path) == "CMakeLists.txt"
		if shapesTree || index.LanguageOf(relative) != index.NotSource || w.latest.plan.Result.File(relative) != nil {
			return true
		}
	}
	p := w.latest.project
	for _, header := range p.Tree.Outside {
		if path == w.onDisk(header.Path) {
			return true
		}
	}
	return slices.ContainsFunc(append([]string{p.Lint.Baseline}, p.Inputs...), func(input string) bool { return realPath(input) == path })
}

// invalidate has the workspace read from disk again.
func (s *server) invalidate(w *workspace) {
	w.reread, w.behind, w.due = true, true, true
	w.changes++
	s.afterPause(w)
}

func (s *server) edited(w *workspace, d *document) {
	if d.source == w.source {
		w.typed[d] = true
	} else {
		s.afterPause(w)
	}
	w.changes++
}

func (s *server) afterPause(w *workspace) {
	w.pauses++
	this := w.pauses
	time.AfterFunc(pause, func() { s.post(func() { w.due = w.due || w.pauses == this }) })
}

// catchUp publishes the findings of the files just edited, and starts the analyses that are due.
func (s *server) catchUp() {
	for _, w := range s.workspaces {
		for d := range w.typed {
			delete(w.typed, d)
			published := false
			s.logFault(func() { published = s.publishEdited(w, d) })
			w.due = w.due || !published
			s.afterPause(w)
		}
		if w.due && !w.running {
			if w.due = false; w.analysed != w.changes {
				s.start(w)
			}
		}
	}
}

func (s *server) publishEdited(w *workspace, d *document) bool {
	if w.behind || w.err != nil || s.documents[d.path] != d {
		return false
	}
	path, _ := tree.Relative(w.root, d.path)
	found, ok := w.latest.revise(path, s.textsIn(w))
	if ok {
		s.publish(w, d.path, d.text, found)
	}
	return ok
}

func (s *server) textsIn(w *workspace) map[string]string {
	texts := map[string]string{}
	for _, d := range s.documents {
		if path, inside := tree.Relative(w.root, d.path); inside {
			texts[path] = d.text
		}
	}
	return texts
}

func (s *server) start(w *workspace) {
	work := snapshot{
		request: project.Request{Source: w.source, Unsaved: map[string]string{}},
		texts:   s.textsIn(w), previous: w.latest, reread: w.reread || w.err != nil,
	}
	for path, d := range s.documents {
		work.request.Unsaved[path] = d.text
	}
	changes, finish := w.changes, func() {}
	if w.analysed == 0 && s.client.Window.WorkDoneProgress {
		work.progress, finish = s.showProgress(w)
	}
	w.running, w.reread = true, false
	go func() {
		var a *analysis
		err := guard(func() (err error) { a, err = work.analyse(); return err })
		s.post(func() {
			w.running, w.analysed, w.behind = false, changes, w.reread
			finish()
			s.finished(w, a, err)
			s.retry()
		})
	}()
}

func (s *server) finished(w *workspace, a *analysis, err error) {
	if s.workspaces[w.source] != w || s.phase != serving {
		return
	}
	if err != nil && (w.err == nil || w.err.Error() != err.Error()) {
		s.notify("window/showMessage", &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: "syclify: " + err.Error()})
	}
	if w.err, w.latest = err, cmp.Or(a, w.latest); w.analysed != w.changes {
		return
	}
	var found map[string][]lint.Finding
	if err == nil {
		found = a.reported(a.found)
	}
	s.publishAll(w, found)
	s.notify("syclify/analysed", object{"uri": s.uriOf(w.source)})
}

// showProgress returns a function that any goroutine may report to, and one that ends the display.
func (s *server) showProgress(w *workspace) (report func(done, total int), finish func()) {
	token := fmt.Sprint("index-", s.lastCall)
	shown, finished := false, false
	send := func(value object) {
		if shown {
			s.notify("$/progress", object{"token": token, "value": value})
		}
	}
	s.call("window/workDoneProgress/create", object{"token": token}, func() {
		shown = true
		if send(object{"kind": "begin", "title": "Indexing " + filepath.Base(w.source), "percentage": 0}); finished {
			send(object{"kind": "end"})
		}
	})
	var last atomic.Int64
	report = func(done, total int) {
		if percentage := int64(100 * done / total); last.Swap(percentage) < percentage {
			s.post(func() { send(object{"kind": "report", "percentage": percentage}) })
		}
	}
	return report, func() { finished = true; send(object{"kind": "end"}) }
}

// view is an open file in an analysis that is up to date.
type view struct {
	*document
	*workspace
	// file is nil if the document is no source of the workspace.
	file *migrate.File
}

// viewOf gives errNotReady until the workspace has been analysed, and no view for a file that is in none.
func (s *server) viewOf(named uri.URI) (*view, error) {
	d := s.document(named)
	if d == nil || s.workspaces[d.source] == nil {
		return nil, nil
	}
	w := s.workspaces[d.source]
	if w.analysed != w.changes {
		w.due = true
		return nil, errNotReady
	}
	if w.err != nil {
		return nil, w.err
	}
	path, _ := tree.Relative(w.root, d.path)
	return &view{document: d, workspace: w, file: w.latest.plan.Result.File(path)}, nil
}

func (v *view) parsed() bool { return v != nil && v.file != nil && v.file.Index != nil }
