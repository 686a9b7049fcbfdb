package output

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"

	"syclify/migrate/plan"
)

// besideSuffix names the new version of a file that cannot hold conflict markers.
const besideSuffix = ".syclify-new"

// outcome is the decision for one path.
type outcome struct {
	Change
	// entry is the path's next base.
	entry *entry
	// current is what the path holds, or what From holds. next is what it is to hold.
	current, next *content
	// beside is the new version of a file that cannot be merged.
	beside *content
}

// generate returns what the plan has for a file, and its entry.
func (u *update) generate(file plan.File) (*content, *entry, error) {
	var generated *content
	if file.Text != nil {
		generated = newContent(file.Text(), file.Mode)
	} else {
		var err error
		if generated, err = readContent(filepath.Join(u.plan.Tree.Root, file.Source), file.Mode, largestCopy); err != nil {
			return nil, nil, err
		}
	}
	e := &entry{source: file.Source, mode: portableMode(file.Mode), digest: generated.digest}
	if old := u.base[file.Path]; old != nil && old.digest == e.digest {
		e.prints = old.prints
	} else if generated.isText() {
		e.prints = fingerprintText(generated.text)
	}
	if source := u.migrated[file.Source]; source != nil && file.Text != nil {
		e.origins = encodeOrigins(source.Script, generated.text)
	}
	return generated, e, nil
}

// reconcile decides what becomes of a planned file.
func (u *update) reconcile(file plan.File) outcome {
	o := outcome{Change: Change{Path: file.Path, Source: file.Source}}
	old := u.base[file.Path]
	generated, next, err := u.generate(file)
	if err != nil {
		o.Err, o.entry = err, old
		return o
	}
	source := u.migrated[file.Source]
	o.Migrated = file.Source != "" && file.Text != nil && (source == nil || file.Path != file.Source || generated.text != source.Text)
	if o.entry = next; u.empty {
		o.Action, o.next = Created, generated
		return o
	}
	if old != nil && old.digest == next.digest && old.mode == next.mode && !old.conflict {
		// Whatever the file holds now stays, so it need not be read.
		if info, _ := statOutput(u.out, file.Path); info != nil {
			return o
		}
	}
	if o.current, err = readOutput(u.out, file.Path); err != nil {
		o.Err, o.entry = err, old
		return o
	}
	if from, renamed := u.renames[file.Path]; renamed {
		if old = u.base[from]; o.current == nil {
			o.From, o.current = from, u.gone[from]
		}
	}
	if edited := unretired(old, o.current); edited != nil {
		marked := o.current
		o.current = edited
		o.decide(old, generated, u.Restore)
		o.Action, o.current, o.next = Merged, marked, cmp.Or(o.next, edited)
	} else if old != nil && old.conflict && u.stillInConflict(&o) {
		o.entry = old
	} else {
		o.decide(old, generated, u.Restore)
	}
	if o.Action == Unchanged && old != nil && !old.conflict && old.digest != next.digest && old.mode == next.mode && old.source == next.source && generated.matches(old) {
		// Only the line ends differ, so checkouts with and without CRLF keep one base between them.
		o.entry = old
	}
	if o.From != "" {
		o.Action, o.next = Renamed, cmp.Or(o.next, o.current)
	}
	return o
}

// stillInConflict reports a conflict that an earlier run left. Until it is settled, the file takes no new text.
func (u *update) stillInConflict(o *outcome) bool {
	if o.current.isText() {
		if o.Line = conflictLine(o.current.text); o.Line > 0 {
			o.Conflict = "conflict markers are still here; keep the text that you want, remove the markers, and migrate again"
		}
	}
	if beside, _ := statOutput(u.out, o.Path+besideSuffix); beside != nil {
		o.Conflict = besideConflict(o.Path)
	}
	return o.Conflict != ""
}

func besideConflict(name string) string {
	return "both versions changed, and they cannot be merged by lines; move " + filepath.Base(name) + besideSuffix + " over this one, or delete it"
}

// decide is the three-way choice between what was generated before, what the path holds, and what is generated now.
func (o *outcome) decide(old *entry, generated *content, restore bool) {
	sameText := generated.matches(old)
	if o.current == nil {
		if old != nil && sameText && !restore {
			o.Action = Missing
			return
		}
		if o.Action, o.next = Created, generated; old != nil && !restore {
			o.Conflict = "deleted by hand, and written again because its source changed; delete it again if you do not want it"
		}
		return
	}
	next := generated
	switch {
	case o.current.digest == generated.digest || old != nil && o.current.digest == old.digest:
		o.Action = Updated
	case sameText:
		o.Action, next = Updated, o.current
	case o.current.isText() && generated.isText():
		var ancestor []string
		if o.Action = Updated; old != nil {
			ancestor = splitFingerprints(old.prints)
		}
		if !o.current.matches(old) {
			o.Action = Merged
		}
		next = newContent(merge(ancestor, o.current.text, generated.text), generated.mode)
		if o.Line = conflictLine(next.text); o.Line > 0 && conflictLine(generated.text) == 0 {
			o.Conflict = "your edit and the new text change the same lines; keep the text that you want and remove the markers"
		}
	default:
		o.Action, next, o.beside, o.Conflict = Merged, o.current, generated, besideConflict(o.Path)
	}
	o.entry.conflict = o.Conflict != ""
	o.next = next.withMode(mergedMode(old, o.current, generated))
	if o.next.digest == o.current.digest && portableMode(o.next.mode) == portableMode(o.current.mode) {
		if o.next = nil; o.beside == nil {
			o.Action = Unchanged
		}
	}
}

// mergedMode keeps the output's permissions unless the source's have changed.
func mergedMode(old *entry, current, generated *content) fs.FileMode {
	if current.mode.Type() == generated.mode.Type() && old != nil && old.mode != portableMode(generated.mode) {
		return generated.mode
	}
	return current.mode
}

// withMode gives c another mode, if it is of the same type.
func (c *content) withMode(mode fs.FileMode) *content {
	changed := *c
	if mode.Type() == c.mode.Type() {
		changed.mode = mode
	}
	return &changed
}

// retire decides what becomes of a file that is no longer planned.
func (u *update) retire(name string) outcome {
	old := u.base[name]
	o := outcome{Change: Change{Path: name, Source: old.source}, current: u.gone[name]}
	switch {
	case old.digest != retiredDigest && o.current.matches(old):
		o.Action = Removed
	case old.conflict && u.stillInConflict(&o):
		o.entry = old
	case old.digest == retiredDigest:
		// The user has removed the markers, and the file is theirs.
	case slices.ContainsFunc(u.plan.Files, func(file plan.File) bool { return isWithin(file.Path, name) }):
		o.Conflict, o.entry = "edited by hand, and its source is now a directory; move or delete the file", old
	case o.current.isText():
		o.Action, o.next, o.Line = Merged, newContent(markDeleted(o.current.text), o.current.mode), 1
		o.Conflict = "edited by hand, and its source is gone; delete the file, or remove the markers to keep it as your own"
		o.entry = &entry{source: old.source, mode: old.mode, digest: retiredDigest, prints: old.prints, conflict: true}
	default:
		o.Conflict = "edited by hand, and its source is gone; it is kept as your own"
	}
	return o
}

// retiredDigest stands for the generated text of an edited file whose source is gone.
const retiredDigest = "none"

// unretired takes off the markers that retire put round a file, for when its source comes back. It gives nil for any other file.
func unretired(old *entry, current *content) *content {
	if old == nil || old.digest != retiredDigest || !current.isText() {
		return nil
	}
	if text, marked := unmarkDeleted(current.text); marked {
		return newContent(text, current.mode)
	}
	return nil
}

// findGone reads the files of the base that are no longer planned, and finds where the edited ones have moved.
func (u *update) findGone(files []plan.File) error {
	planned := make(map[string]bool, len(files))
	var added []plan.File
	for _, file := range files {
		if planned[file.Path] = true; u.base[file.Path] == nil {
			added = append(added, file)
		}
	}
	var unread []string
	for _, f := range u.plan.Findings {
		if f.Kind.ID == "unreadable-file" {
			unread = append(unread, f.Path)
		}
	}
	u.gone, u.held = map[string]*content{}, base{}
	var edited []string
	for name, old := range u.base {
		if planned[name] {
			continue
		}
		// A file that syclify added may be needed by one that could not be read.
		if slices.ContainsFunc(unread, func(source string) bool { return old.source == "" || isWithin(old.source, source) }) {
			u.held[name] = old
			continue
		}
		current, err := readOutput(u.out, name)
		if err != nil {
			return err
		}
		if current != nil {
			u.gone[name] = current
		}
		if !current.matches(old) && old.digest != retiredDigest {
			edited = append(edited, name)
		}
	}
	slices.Sort(edited)
	u.renames = u.findRenames(edited, added)
	return nil
}

// carryOut stages a decision, and lets go of its texts.
func (u *update) carryOut(o *outcome) error {
	defer func() { o.current, o.next, o.beside = nil, nil, nil }()
	if u.Diff && o.Writes() {
		o.Diff = u.diff(o)
	}
	if u.Dry {
		return nil
	}
	replaced := o.current
	switch o.Action {
	case Removed:
		u.disk.stageRemoval(o.Path, o.current, "")
	case Renamed:
		u.disk.stageRemoval(o.From, o.current, o.Path)
		replaced = nil
	}
	if o.beside != nil {
		if err := u.disk.stage(o.Path+besideSuffix, o.beside, nil, false); err != nil {
			return err
		}
	}
	if o.next == nil {
		return nil
	}
	// Generated text can be made again after a power cut. Hand edits cannot.
	return u.disk.stage(o.Path, o.next, replaced, o.next.digest != o.entry.digest)
}
