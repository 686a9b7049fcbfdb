package output

// Action is what a run does to one path of the output tree.
type Action uint8

// The actions. Those from Created on change the tree.
const (
	Unchanged Action = iota
	// Missing is a file that was deleted by hand, and stays deleted.
	Missing
	Created
	Updated
	// Merged is a file that has both hand edits and new text.
	Merged
	// Renamed is a file whose hand edits followed its source to a new name.
	Renamed
	Removed
)

func (a Action) String() string {
	return [...]string{"unchanged", "deleted by hand", "created", "updated", "merged", "renamed", "removed"}[a]
}

// Change is the outcome for one path.
type Change struct {
	Path string
	// Source is the file's path in the source tree, or empty for one that syclify adds.
	Source string
	// From is the old path of a renamed file.
	From   string
	Action Action
	// Migrated says that the file is not a plain copy of its source.
	Migrated bool
	// Conflict says what the user has to settle, at Line if that is not 0.
	Conflict string
	Line     int
	// Err says why the file could not be read. The output keeps what it had.
	Err error
	// Diff is the change in unified form, if that was asked for.
	Diff string
}

// Report is what a run did or, if it was dry, would do.
type Report struct {
	// Changes is in order of path.
	Changes []Change
	// First says that there was no output tree.
	First bool
	// Interrupted says that a dry run found an earlier run unfinished.
	Interrupted bool
	// FlagsChanged says that the tree needs other compiler flags than before.
	FlagsChanged bool
}

// Count returns how many changes satisfy a test.
func (r *Report) Count(test func(*Change) bool) int {
	count := 0
	for i := range r.Changes {
		if test(&r.Changes[i]) {
			count++
		}
	}
	return count
}

// Writes reports whether the file is written or removed.
func (c *Change) Writes() bool { return c.Action >= Created }

// Stale reports whether the tree differed from what migrating leaves.
func (r *Report) Stale() bool {
	return r.First || r.Interrupted || r.FlagsChanged || r.Count((*Change).Writes) > 0
}
