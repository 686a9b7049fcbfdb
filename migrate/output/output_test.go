package output

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"syclify/migrate"
	"syclify/migrate/finding"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
)

// files holds texts by path.
type files map[string]string

func planOf(texts files) *plan.Plan {
	p := &plan.Plan{Tree: &tree.Tree{Root: "no such source"}, Result: &migrate.Result{}}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		p.Files = append(p.Files, plan.File{Path: name, Source: name, Mode: 0o644, Text: func() string { return texts[name] }})
	}
	return p
}

func mustUpdate(t *testing.T, texts files, out string) *Report {
	t.Helper()
	report, err := Update(planOf(texts), out, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func writeFiles(t *testing.T, dir string, texts files) {
	t.Helper()
	for name, text := range texts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Error(err)
		}
	}
}

func readFiles(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	if err := filepath.WalkDir(dir, func(file string, item fs.DirEntry, err error) error {
		if err == nil && !item.IsDir() {
			var text []byte
			text, err = os.ReadFile(file)
			found[filepath.ToSlash(file[len(dir)+1:])] = string(text)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return found
}

func expectFile(t *testing.T, out, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(out, name)); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), not %q", name, got, err, want)
	}
}

func changeOf(report *Report, name string) *Change {
	return &report.Changes[slices.IndexFunc(report.Changes, func(c Change) bool { return c.Path == name })]
}

func TestOnlyWhatChangedIsWritten(t *testing.T) {
	out, long := t.TempDir(), time.Unix(1e9, 0)
	mustUpdate(t, files{"a": "a\n", "b": "b\n"}, out)
	written := func(next files) (names []string) {
		for name := range readFiles(t, out) {
			if err := os.Chtimes(filepath.Join(out, name), long, long); err != nil {
				t.Fatal(err)
			}
		}
		mustUpdate(t, next, out)
		for name := range readFiles(t, out) {
			if info, _ := os.Stat(filepath.Join(out, name)); !info.ModTime().Equal(long) {
				names = append(names, name)
			}
		}
		slices.Sort(names)
		return names
	}
	if names := written(files{"a": "a\n", "b": "b\n"}); names != nil {
		t.Errorf("with no change, wrote %q", names)
	}
	if names := written(files{"a": "a\n", "b": "B\n"}); !slices.Equal(names, []string{"b", basePath}) {
		t.Errorf("with one change, wrote %q", names)
	}
}

func TestATreeSurvivesConversionToCRLF(t *testing.T) {
	out := t.TempDir()
	version := files{"plain": "a\nb\nc\n", "edited": "a\nb\nc\n", "gone": "x\n"}
	mustUpdate(t, version, out)
	writeFiles(t, out, files{"edited": "A\nb\nc\n"})
	converted := readFiles(t, out)
	for name, text := range converted {
		converted[name] = strings.ReplaceAll(text, "\n", "\r\n")
	}
	writeFiles(t, out, converted)
	if report := mustUpdate(t, version, out); report.Stale() {
		t.Errorf("the converted tree is stale: %+v", report)
	}
	mustUpdate(t, files{"plain": "a\r\nb\r\nc\r\n", "edited": "a\r\nb\r\nc\r\n", "gone": "x\r\n"}, out)
	if diff := cmp.Diff(converted, readFiles(t, out)); diff != "" {
		t.Errorf("converting the source too changed the tree:\n%s", diff)
	}
	report := mustUpdate(t, files{"plain": "a\nb\nC\n", "edited": "a\nb\nC\n"}, out)
	expectFile(t, out, "plain", "a\r\nb\r\nC\r\n")
	expectFile(t, out, "edited", "A\r\nb\r\nC\r\n")
	if c := changeOf(report, "gone"); c.Action != Removed {
		t.Errorf("a converted file was taken for an edited one: %+v", c)
	}
}

func TestOddNamesAreRecorded(t *testing.T) {
	out, name := t.TempDir(), "a \"b\" $c\n\xe9"
	mustUpdate(t, files{name: "1\n2\n"}, out)
	writeFiles(t, out, files{name: "one\n2\n"})
	mustUpdate(t, files{name: "1\ntwo\n"}, out)
	expectFile(t, out, name, "one\ntwo\n")
}

// The texts are those that format 1 wrote. They must merge for ever.
func TestFormat1StaysReadable(t *testing.T) {
	out := t.TempDir()
	if err := os.Mkdir(filepath.Join(out, ownDir), 0o777); err != nil {
		t.Fatal(err)
	}
	writeFiles(t, out, files{
		RecordPath: `{"version": 1, "build": {"Compile": ["-fsycl"], "Link": null, "IncludeDirs": ["syclify/include"], "SearchDirs": null}}`,
		basePath:   "# heading\n\nfile \"a\" from \"a\" mode 644 digest 0123456789abcdef\n 2HKCkQLSE9s_U0wqRQ\n@2,1,rule\n",
		"a":        "ONE\ntwo\nthree\n",
	})
	if record, err := ReadRecord(out); err != nil || !slices.Equal(record.CompileFlags("."), []string{"-fsycl", "-Isyclify/include"}) {
		t.Errorf("read %+v, %v", record, err)
	}
	mustUpdate(t, files{"a": "one\ntwo\nTHREE\n"}, out)
	expectFile(t, out, "a", "ONE\ntwo\nTHREE\n")
}

func TestABadRecordIsRefusedUntouched(t *testing.T) {
	for want, damage := range map[string]files{
		"use a newer syclify":    {RecordPath: `{"version": 2, "build": 7}`},
		"record.json is damaged": {RecordPath: `{`},
		"base.txt:1 is damaged":  {basePath: "<<<<<<< HEAD\n"},
		"base.txt:2 is damaged":  {basePath: "\nfile \"../beside\" from \"x\" mode 644 digest 0\n"},
	} {
		out := t.TempDir()
		mustUpdate(t, files{"a": "1\n"}, out)
		writeFiles(t, out, damage)
		before := readFiles(t, out)
		if _, err := Update(planOf(files{"a": "2\n"}), out, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if diff := cmp.Diff(before, readFiles(t, out)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnUnreadableSourceKeepsItsOutput(t *testing.T) {
	out := t.TempDir()
	mustUpdate(t, files{"dir/a": "a\n", "copy": "c\n", "other": "1\n"}, out)
	p := planOf(files{"copy": "", "other": "2\n"})
	p.Files[0].Text = nil
	p.Findings = []finding.Finding{{Kind: &finding.Kind{ID: "unreadable-file"}, Path: "dir"}}
	report, err := Update(p, out, Options{})
	if err != nil || changeOf(report, "copy").Err == nil {
		t.Fatalf("got %+v, %v", report, err)
	}
	expectFile(t, out, "dir/a", "a\n")
	expectFile(t, out, "copy", "c\n")
	expectFile(t, out, "other", "2\n")
	mustUpdate(t, files{"dir/a": "A\n", "copy": "C\n"}, out)
	expectFile(t, out, "dir/a", "A\n")
	expectFile(t, out, "copy", "C\n")
}

func TestALargeFileIsCopiedAndFollowed(t *testing.T) {
	source, out := t.TempDir(), t.TempDir()
	p := planOf(files{"data": ""})
	p.Tree.Root, p.Files[0].Text = source, nil
	for _, line := range []string{"1\n", "2\n"} {
		data := strings.Repeat(line, largestCopy)
		writeFiles(t, source, files{"data": data})
		if _, err := Update(p, out, Options{}); err != nil {
			t.Fatal(err)
		}
		if got := readFiles(t, out); got["data"] != data || len(got[basePath]) > 1000 {
			t.Errorf("the copy has %d bytes, and the base %d", len(got["data"]), len(got[basePath]))
		}
	}
}
