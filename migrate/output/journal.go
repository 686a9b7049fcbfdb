package output

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
)

// A run writes everything new below pendingDir, and touches the tree only once that is complete and its journal is
// in place. From then on it only renames and removes, and any later run can repeat those steps and finish them.
const (
	stagedTree  = pendingDir + "/tree"
	stagedOwn   = pendingDir + "/own"
	journalPath = pendingDir + "/journal.json"
)

// journal holds what a run expects to find in the tree. A path that holds anything else has been edited since, and is left alone.
type journal struct {
	Version  int        `json:"version"`
	Replaces []expected `json:"replaces"`
	Removes  []expected `json:"removes"`
}

type expected struct {
	// Path and MovedTo are bytes because a name need not be UTF-8.
	Path   []byte `json:"path"`
	Digest string `json:"digest"`
	// MovedTo is the path that takes over the hand edits of a removed file.
	MovedTo []byte `json:"movedTo,omitempty"`
}

// transaction changes an output tree.
type transaction struct {
	out string
	// source is the tree whose directories lend their modes.
	source string
	// step is called before each change to the disk, so that tests can stop a run there.
	step func() error

	mutex   sync.Mutex
	journal journal
	// blocked lists the paths that finish could not change.
	blocked []string
}

func (t *transaction) path(names ...string) string {
	return filepath.Join(append([]string{t.out}, names...)...)
}

// stage writes the next content of a path, which now holds old.
func (t *transaction) stage(name string, next, old *content, durable bool) error {
	if old != nil {
		t.mutex.Lock()
		t.journal.Replaces = append(t.journal.Replaces, expected{Path: []byte(name), Digest: old.digest})
		t.mutex.Unlock()
	}
	if err := t.step(); err != nil {
		return err
	}
	err := next.create(t.path(stagedTree, name), durable)
	if errors.Is(err, fs.ErrNotExist) {
		if err = t.stageDir(path.Dir(name)); err == nil {
			err = next.create(t.path(stagedTree, name), durable)
		}
	}
	return err
}

func (t *transaction) stageDir(name string) error {
	if name == "." {
		return os.MkdirAll(t.path(stagedTree), 0o777)
	}
	mode := fs.ModePerm
	if info, err := os.Stat(filepath.Join(t.source, name)); err == nil && info.IsDir() {
		mode = info.Mode().Perm() | 0o700
	}
	err := os.Mkdir(t.path(stagedTree, name), mode)
	if errors.Is(err, fs.ErrNotExist) {
		if err = t.stageDir(path.Dir(name)); err == nil {
			err = os.Mkdir(t.path(stagedTree, name), mode)
		}
	}
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

func (t *transaction) stageRemoval(name string, old *content, movedTo string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.journal.Removes = append(t.journal.Removes, expected{[]byte(name), old.digest, []byte(movedTo)})
}

// put writes a file below pendingDir, whole or not at all.
func (t *transaction) put(name string, mode fs.FileMode, write func(*bufio.Writer)) error {
	if err := t.step(); err != nil {
		return err
	}
	if err := os.MkdirAll(t.path(stagedOwn), 0o777); err != nil {
		return err
	}
	partial := t.path(pendingDir, "partial")
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	f, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(f, 256<<10)
	write(buffered)
	if err := cmp.Or(buffered.Flush(), f.Close()); err != nil {
		return err
	}
	return t.rename(partial, t.path(name))
}

// stageOwn writes the next content of one of syclify's own files.
func (t *transaction) stageOwn(name, text string) error {
	return t.put(stagedOwnPath(name), 0o666, func(to *bufio.Writer) { fmt.Fprint(to, text) })
}

// stageBase makes the base private if any file is, as a short line could be guessed from its fingerprint.
func (t *transaction) stageBase(next base) error {
	mode := fs.FileMode(0o666)
	for _, e := range next {
		if e.mode&0o044 == 0 {
			mode = 0o600
		}
	}
	return t.put(stagedOwnPath(basePath), mode, next.write)
}

func stagedOwnPath(name string) string { return path.Join(stagedOwn, path.Base(name)) }

func (t *transaction) rename(from, to string) error {
	if err := t.step(); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// commit makes what is staged binding, and carries it out.
func (t *transaction) commit() error {
	if staged, err := lstat(t.path(pendingDir)); err != nil || staged == nil && len(t.journal.Removes) == 0 {
		return err
	}
	t.journal.Version = formatVersion
	if err := t.put(journalPath, 0o600, func(to *bufio.Writer) { _ = json.NewEncoder(to).Encode(&t.journal) }); err != nil {
		return errors.Join(err, t.discard())
	}
	return t.finish()
}

// discard drops what is staged. The journal goes first: without their files its steps would look done.
func (t *transaction) discard() error {
	if err := os.RemoveAll(t.path(journalPath)); err != nil {
		return err
	}
	return os.RemoveAll(t.path(pendingDir))
}

// resume finishes an interrupted run that had committed, and drops one that had not.
func (t *transaction) resume() error {
	if info, err := statOutput(t.out, journalPath); err != nil {
		return err
	} else if info == nil {
		return os.RemoveAll(t.path(pendingDir))
	}
	if err := readVersioned(t.path(journalPath), &t.journal); err != nil {
		return err
	}
	return t.finish()
}

func (t *transaction) finish() error {
	replaces := make(map[string]string, len(t.journal.Replaces))
	for _, replace := range t.journal.Replaces {
		replaces[string(replace.Path)] = replace.Digest
	}
	// Plain removals make room for the new files. A renamed file goes only when its edits are safe at the new path.
	for _, phase := range []func() error{
		func() error { return t.remove(false) },
		func() error { return t.moveIn(".", replaces) },
		func() error { return t.remove(true) },
		t.keepBlockedEntries, t.moveOwnIn, t.step, t.discard,
	} {
		if err := phase(); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) remove(renamed bool) error {
	for _, removal := range t.journal.Removes {
		name, movedTo := string(removal.Path), string(removal.MovedTo)
		if renamed != (movedTo != "") {
			continue
		}
		if !isTreePath(name) {
			return fmt.Errorf("%s is damaged: delete %s", t.path(journalPath), t.path(pendingDir))
		}
		current, err := readOutput(t.out, name)
		switch {
		case err != nil:
			return err
		case current == nil:
		case current.digest != removal.Digest || slices.Contains(t.blocked, movedTo):
			t.blocked = append(t.blocked, name)
		default:
			if err := t.step(); err != nil {
				return err
			}
			if err := os.Remove(t.path(name)); err != nil {
				return err
			}
		}
		t.prune(path.Dir(name))
	}
	return nil
}

// prune removes a directory and its parents for as long as they are empty.
func (t *transaction) prune(dir string) {
	for ; dir != "."; dir = path.Dir(dir) {
		if info, _ := statOutput(t.out, dir); info != nil && (!info.IsDir() || os.Remove(t.path(dir)) != nil) {
			return
		}
	}
}

// moveIn moves a staged directory's contents into the tree. It descends only into real directories, so no link
// can lead it outside, and it moves a new directory as a whole, so a first run makes few renames.
func (t *transaction) moveIn(dir string, replaces map[string]string) error {
	if info, err := statOutput(t.out, path.Join(stagedTree, dir)); info == nil || !info.IsDir() {
		return err
	}
	staged, err := os.ReadDir(t.path(stagedTree, dir))
	if err != nil {
		return err
	}
	for _, item := range staged {
		name := path.Join(dir, item.Name())
		there, err := lstat(t.path(name))
		switch {
		case err != nil:
		case there != nil && there.IsDir() && item.IsDir():
			err = t.moveIn(name, replaces)
		case there == nil || !item.IsDir() && t.holds(name, replaces[name]):
			err = t.rename(t.path(stagedTree, name), t.path(name))
		default:
			err = t.block(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) holds(name, digest string) bool {
	current, err := readOutput(t.out, name)
	return err == nil && current != nil && current.digest == digest
}

// block gives up on a staged file, or on all in a staged directory.
func (t *transaction) block(name string) error {
	root := t.path(stagedTree)
	return filepath.WalkDir(t.path(stagedTree, name), func(file string, item fs.DirEntry, err error) error {
		if err == nil && !item.IsDir() {
			t.blocked = append(t.blocked, filepath.ToSlash(file[len(root)+1:]))
		}
		return err
	})
}

// keepBlockedEntries leaves a path that was not changed with the base that it had, so that the next run merges it.
func (t *transaction) keepBlockedEntries() error {
	if staged, err := statOutput(t.out, stagedOwnPath(basePath)); staged == nil || len(t.blocked) == 0 {
		return err
	}
	old, err := readBase(t.path(basePath))
	if err != nil {
		return err
	}
	next, err := readBase(t.path(stagedOwnPath(basePath)))
	if err != nil {
		return err
	}
	for _, name := range t.blocked {
		if next[name] = old[name]; old[name] == nil {
			delete(next, name)
		}
	}
	return t.stageBase(next)
}

func (t *transaction) moveOwnIn() error {
	for _, name := range []string{ignorePath, basePath, RecordPath} {
		staged, err := statOutput(t.out, stagedOwnPath(name))
		if staged != nil {
			err = t.rename(t.path(stagedOwnPath(name)), t.path(name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
