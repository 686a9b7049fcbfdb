package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
)

// AddFiles writes texts, by path, into a directory that has no record. With no way to tell an old version from a
// hand edit, it leaves alone any file that is there, and reports one that differs as a conflict.
func AddFiles(dir string, texts map[string]string) (*Report, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	report := new(Report)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		change := Change{Path: name}
		there, err := root.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			change.Action, err = Created, addFile(root, name, texts[name])
		} else if fingerprintText(string(there)) != fingerprintText(texts[name]) {
			change.Conflict = "it differs from this version's, and is left alone; delete it to have it written again"
		}
		if err != nil {
			return nil, err
		}
		report.Changes = append(report.Changes, change)
	}
	return report, nil
}

// addFile never leaves half a file, which a later run would take for an edit.
func addFile(root *os.Root, name, text string) error {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	if err := root.WriteFile(name+besideSuffix, []byte(text), 0o666); err != nil {
		return err
	}
	return root.Rename(name+besideSuffix, name)
}
