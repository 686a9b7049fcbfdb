// Package output writes a planned tree, and merges it with the hand edits in an earlier one.
//
// It never overwrites or removes text that it did not generate, and a run that stops at any point is finished or
// dropped by the next.
package output

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"

	"syclify/migrate"
	"syclify/migrate/internal/parallel"
	"syclify/migrate/plan"
)

// Options adjusts a run. The zero value writes the tree.
type Options struct {
	// Dry writes nothing, and Diff fills in each change's Diff.
	Dry, Diff bool
	// Restore writes again the files that were deleted by hand.
	Restore bool
	// Waiting is called if another run holds the tree.
	Waiting func()
	// Progress is called, from any goroutine, as files are finished.
	Progress func(done, total int)

	step func() error
}

// update is one run.
type update struct {
	Options
	plan *plan.Plan
	out  string
	// empty says that the tree holds nothing but the lock, so no path need be looked at.
	first, empty bool
	base         base
	migrated     map[string]*migrate.File
	// gone holds the paths of the base that are no longer planned, and renames the old path of each file that moved.
	gone    map[string]*content
	renames map[string]string
	// held holds the entries whose sources could not be read, which is not to say that they are gone.
	held base
	disk *transaction
}

// Update brings out into line with a plan. A dry run may leave out empty, for a tree that is new.
func Update(p *plan.Plan, out string, options Options) (*Report, error) {
	if err := checkPaths(p); err != nil {
		return nil, err
	}
	if options.step == nil {
		options.step = func() error { return nil }
	}
	u := &update{Options: options, plan: p, out: out, first: true, empty: true, base: base{}, migrated: map[string]*migrate.File{}}
	for _, file := range p.Result.Files {
		u.migrated[file.Path] = file
	}
	report := new(Report)
	if out != "" {
		if err := checkOurs(out); err != nil {
			return nil, err
		}
		unlock, err := lock(out, !u.Dry, u.Waiting)
		if err != nil {
			return nil, err
		}
		defer unlock()
		if err := u.open(report); err != nil {
			return nil, err
		}
	}
	report.First, u.disk = u.first, u.newTransaction()
	next, err := u.reconcileAll(report)
	if u.Dry {
		return report, err
	}
	if err == nil {
		err = u.stageOwnFiles(next, report)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%w; nothing in %s was changed", err, out), u.disk.discard())
	}
	if err := u.disk.commit(); err != nil {
		return nil, fmt.Errorf("%w; no edit is lost, and migrating again will finish the work", err)
	}
	report.noteBlocked(u.disk.blocked)
	return report, nil
}

func (u *update) newTransaction() *transaction {
	return &transaction{out: u.out, source: u.plan.Tree.Root, step: u.step}
}

// checkPaths refuses a plan in which two files would have one path.
func checkPaths(p *plan.Plan) error {
	sources := make(map[string]string, len(p.Files))
	for _, file := range p.Files {
		source := cmp.Or(file.Source, "a file that syclify adds")
		if other, taken := sources[file.Path]; taken {
			return fmt.Errorf("%s and %s would both be written to %s: rename one, or leave it out with --exclude", other, source, file.Path)
		}
		if sources[file.Path] = source; !isTreePath(file.Path) && !file.Mode.IsDir() {
			return fmt.Errorf("%s would be written to %s, which syclify needs for its record: rename it, or leave it out with --exclude", source, file.Path)
		}
	}
	return nil
}

// open reads what earlier runs left.
func (u *update) open(report *Report) error {
	if u.Dry {
		journal, _ := statOutput(u.out, journalPath)
		report.Interrupted = journal != nil
	} else if err := u.newTransaction().resume(); err != nil {
		return err
	}
	top, _ := os.ReadDir(u.out)
	own, _ := os.ReadDir(filepath.Join(u.out, ownDir))
	u.empty = len(top) == 1 && len(own) == 1 && own[0].Name() == path.Base(lockPath)
	record, err := ReadRecord(u.out)
	if _, missing := errors.AsType[notOursError](err); err != nil && !missing {
		return err
	} else if !missing {
		u.first, report.FlagsChanged = false, record.text() != u.record().text()
	}
	u.base, err = readBase(filepath.Join(u.out, basePath))
	return err
}

func (u *update) record() *Record { return &Record{Version: formatVersion, Build: u.plan.Build} }

// reconcileAll stages every change, and returns the next base.
func (u *update) reconcileAll(report *Report) (base, error) {
	var files []plan.File
	for _, file := range u.plan.Files {
		if !file.Mode.IsDir() {
			files = append(files, file)
		} else if err := u.addDir(file.Path); err != nil {
			return nil, err
		}
	}
	if err := u.findGone(files); err != nil {
		return nil, err
	}
	outcomes := make([]outcome, len(files))
	var done atomic.Int64
	var failure atomic.Pointer[error]
	parallel.Each(files, func(i int, file plan.File) {
		if failure.Load() != nil {
			return
		}
		outcomes[i] = u.reconcile(file)
		if err := u.carryOut(&outcomes[i]); err != nil {
			failure.CompareAndSwap(nil, &err)
		}
		if u.Progress != nil {
			u.Progress(int(done.Add(1)), len(files))
		}
	})
	if err := failure.Load(); err != nil {
		return nil, *err
	}
	for _, o := range outcomes {
		delete(u.gone, o.From)
	}
	for _, name := range slices.Sorted(maps.Keys(u.gone)) {
		outcomes = append(outcomes, u.retire(name))
		if err := u.carryOut(&outcomes[len(outcomes)-1]); err != nil {
			return nil, err
		}
	}
	next := maps.Clone(u.held)
	for _, o := range outcomes {
		if report.Changes = append(report.Changes, o.Change); o.entry != nil {
			next[o.Path] = o.entry
		}
	}
	slices.SortFunc(report.Changes, func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
	return next, nil
}

// addDir mirrors a directory that may hold no file.
func (u *update) addDir(name string) error {
	if info, err := statOutput(u.out, name); u.Dry || info != nil || err != nil {
		return err
	}
	return u.disk.stageDir(name)
}

func (u *update) stageOwnFiles(next base, report *Report) error {
	if u.first || !maps.EqualFunc(u.base, next, func(a, b *entry) bool { return *a == *b }) {
		if err := u.disk.stageBase(next); err != nil {
			return err
		}
	}
	if u.first {
		if err := u.disk.stageOwn(ignorePath, ignored); err != nil {
			return err
		}
	}
	if u.first || report.FlagsChanged {
		return u.disk.stageOwn(RecordPath, u.record().text())
	}
	return nil
}

// noteBlocked corrects the report for the paths that could not be changed after all.
func (r *Report) noteBlocked(names []string) {
	for _, name := range names {
		if i, found := slices.BinarySearchFunc(r.Changes, name, func(c Change, name string) int { return cmp.Compare(c.Path, name) }); found {
			c := &r.Changes[i]
			c.Action, c.Line = Unchanged, 0
			c.Conflict = "left as it is, because it changed during the run, or a file, link or directory is in its way; clear that and migrate again"
		}
	}
}
