//go:build unix

package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func body(name string, changes ...string) string {
	text := ""
	for i := range 8 {
		text += fmt.Sprintln(name, i)
	}
	return strings.NewReplacer(changes...).Replace(text)
}

// Between them, these give one run every kind of change to make.
var (
	firstVersion = files{
		"same": body("same"), "updated": body("updated"), "a/merged": body("merged"), "a/clash": body("clash"), "old/moved": body("moved"),
		"old/gone": body("gone"), "orphan": body("orphan"), "becomes-dir": "file\n", "binary": "\x00 1",
	}
	handEdits = files{
		"same": body("same", "same 1", "HAND"), "a/merged": body("merged", "merged 1", "HAND"), "a/clash": body("clash", "clash 1", "HAND"),
		"old/moved": body("moved", "moved 1", "HAND"), "orphan": body("orphan", "orphan 1", "HAND"), "binary": "\x00 HAND", "own": "HAND\n",
	}
	secondVersion = files{
		"same": body("same"), "updated": body("updated", "6", "six"), "a/merged": body("merged", "2", "two"), "a/clash": body("clash", "1", "one"),
		"new/moved": body("moved", "6", "six"), "a/added": "added\n", "becomes-dir/file": "inside\n", "binary": "\x00 2",
	}
)

func editedTree(t *testing.T) string {
	out := t.TempDir()
	mustUpdate(t, firstVersion, out)
	writeFiles(t, out, handEdits)
	return out
}

// visible reads a tree without the files of a run in progress.
func visible(t *testing.T, out string) files {
	found := readFiles(t, out)
	maps.DeleteFunc(found, func(name, _ string) bool { return isWithin(name, pendingDir) })
	return found
}

func expectEdits(t *testing.T, out string) {
	t.Helper()
	found := visible(t, out)
	for name := range handEdits {
		if !strings.Contains(found[name]+found[strings.Replace(name, "old/", "new/", 1)], "HAND") {
			t.Fatalf("the edit of %s is lost", name)
		}
	}
}

// stopAt makes the steps of a run fail from the nth on.
func stopAt(n int, stop func() error) Options {
	var steps atomic.Int64
	return Options{step: func() error {
		if int(steps.Add(1)) > n {
			return stop()
		}
		return nil
	}}
}

// TestMain lets the tests run an update in a process of its own, which can be killed or limited.
func TestMain(m *testing.M) {
	out := os.Getenv("UPDATE_OUT")
	if out == "" {
		os.Exit(m.Run())
	}
	var options Options
	if n, err := strconv.Atoi(os.Getenv("UPDATE_KILL_AT")); err == nil {
		options = stopAt(n, func() error {
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
			select {}
		})
	}
	if n, err := strconv.ParseUint(os.Getenv("UPDATE_FILE_LIMIT"), 10, 64); err == nil {
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: n, Max: n})
	}
	if _, err := Update(planOf(secondVersion), out, options); err != nil {
		os.Exit(2)
	}
}

// updateInProcess reports whether the run was cut short.
func updateInProcess(out, setting string) bool {
	process := exec.Command(os.Args[0])
	process.Env = append(os.Environ(), "UPDATE_OUT="+out, setting)
	return process.Run() != nil
}

func fillDisk(n int, out string) bool {
	_, err := Update(planOf(secondVersion), out, stopAt(n, func() error { return syscall.ENOSPC }))
	return errors.Is(err, syscall.ENOSPC)
}

func TestAStoppedRunLosesNothingAndIsRecovered(t *testing.T) {
	for _, c := range []struct {
		name        string
		stop        func(n int, out string) bool
		leastPoints int
	}{
		{"kill", func(n int, out string) bool { return updateInProcess(out, fmt.Sprint("UPDATE_KILL_AT=", n)) }, 20},
		{"kill while recovering", func(n int, out string) bool {
			defer updateInProcess(out, "UPDATE_KILL_AT=1")
			return updateInProcess(out, fmt.Sprint("UPDATE_KILL_AT=", n))
		}, 20},
		{"full disk", fillDisk, 20},
		{"write cut short", func(n int, out string) bool { return updateInProcess(out, fmt.Sprint("UPDATE_FILE_LIMIT=", 40*n)) }, 10},
	} {
		for _, first := range []bool{true, false} {
			t.Run(fmt.Sprint(c.name, "/first=", first), func(t *testing.T) {
				t.Parallel()
				prepare := editedTree
				if first {
					prepare = (*testing.T).TempDir
				}
				undisturbed := prepare(t)
				mustUpdate(t, secondVersion, undisturbed)
				want := readFiles(t, undisturbed)
				for n := 0; ; n++ {
					out := prepare(t)
					if !c.stop(n, out) {
						if n < c.leastPoints {
							t.Fatalf("the run was stopped at only %d points", n)
						}
						return
					}
					if !first {
						expectEdits(t, out)
					}
					mustUpdate(t, secondVersion, out)
					if diff := cmp.Diff(want, readFiles(t, out)); diff != "" {
						t.Fatalf("after a stop at point %d, -want +got:\n%s", n, diff)
					}
				}
			})
		}
	}
}

func TestEditsMadeAfterAStoppedRunSurvive(t *testing.T) {
	for n := 0; ; n++ {
		out := editedTree(t)
		if !fillDisk(n, out) {
			return
		}
		late := visible(t, out)
		maps.DeleteFunc(late, func(name, _ string) bool { return isWithin(name, ownDir) })
		for name := range late {
			late[name] = "LATE " + name + "\n" + late[name]
		}
		writeFiles(t, out, late)
		mustUpdate(t, secondVersion, out)
		expectEdits(t, out)
		after := visible(t, out)
		all := strings.Join(slices.Collect(maps.Values(after)), "")
		for name := range late {
			if !strings.Contains(all, "LATE "+name+"\n") {
				t.Fatalf("after a stop at point %d, the later edit of %s is lost", n, name)
			}
		}
		if want := "LATE a/merged\n" + body("merged", "merged 1", "HAND", "2", "two"); after["a/merged"] != want {
			t.Fatalf("after a stop at point %d, a/merged is\n%s", n, after["a/merged"])
		}
	}
}

func TestAnEditDuringARunIsNotOverwritten(t *testing.T) {
	out := editedTree(t)
	report, err := Update(planOf(secondVersion), out, Options{Progress: func(done, total int) {
		if done == total {
			writeFiles(t, out, files{"updated": "DURING\n" + body("updated")})
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	if c := changeOf(report, "updated"); c.Writes() || c.Conflict == "" {
		t.Errorf("the report has %+v", c)
	}
	mustUpdate(t, secondVersion, out)
	expectFile(t, out, "updated", "DURING\n"+secondVersion["updated"])
}

func TestASecondRunWaits(t *testing.T) {
	out := editedTree(t)
	var second sync.WaitGroup
	waiting := make(chan struct{})
	start := sync.OnceFunc(func() {
		second.Go(func() {
			if _, err := Update(planOf(files{"same": body("same", "6", "last")}), out, Options{Waiting: func() { close(waiting) }}); err != nil {
				t.Error(err)
			}
		})
		<-waiting
	})
	if _, err := Update(planOf(secondVersion), out, Options{step: func() error { start(); return nil }}); err != nil {
		t.Fatal(err)
	}
	second.Wait()
	expectFile(t, out, "same", body("same", "same 1", "HAND", "6", "last"))
}

func TestLinksNeverLeadOutside(t *testing.T) {
	for _, name := range []string{"updated", "a", "old", "new", "binary" + besideSuffix, ownDir, pendingDir, lockPath, basePath, RecordPath, ignorePath} {
		out, outside := editedTree(t), t.TempDir()
		// The link leads to what was at the path, or to an empty directory.
		target := filepath.Join(outside, "target")
		if err := os.Rename(filepath.Join(out, name), target); errors.Is(err, fs.ErrNotExist) {
			target = outside
		}
		if err := os.Symlink(target, filepath.Join(out, name)); err != nil {
			t.Fatal(err)
		}
		before := readFiles(t, outside)
		_, _ = Update(planOf(secondVersion), out, Options{})
		if diff := cmp.Diff(before, readFiles(t, outside)); diff != "" {
			t.Errorf("with a link at %s, files outside changed:\n%s", name, diff)
		}
	}
}

func TestModes(t *testing.T) {
	out := t.TempDir()
	updateTo := func(text string, mode, want fs.FileMode) {
		t.Helper()
		p := planOf(files{"run": text})
		p.Files[0].Mode = mode
		if _, err := Update(p, out, Options{}); err != nil {
			t.Fatal(err)
		}
		if info, _ := os.Stat(filepath.Join(out, "run")); info.Mode() != want {
			t.Errorf("the mode is %v, not %v", info.Mode(), want)
		}
		expectFile(t, out, "run", text)
	}
	updateTo("1", 0o444, 0o444)
	updateTo("2", 0o444, 0o444)
	updateTo("2", 0o775, 0o775)
	if err := os.Chmod(filepath.Join(out, "run"), 0o700); err != nil {
		t.Fatal(err)
	}
	updateTo("3", 0o755, 0o700)
	updateTo("secret", 0o600, 0o600)
	if info, _ := os.Stat(filepath.Join(out, basePath)); info.Mode() != 0o600 {
		t.Errorf("the fingerprints of a private file have mode %v", info.Mode())
	}
}
