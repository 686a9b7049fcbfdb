//go:build unix

package tree

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"syclify/migrate/syntax"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func treeOf(t *testing.T, files map[string]string) string {
	root := t.TempDir()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o644))
	}
	return root
}

// expect compares the paths of a tree's entries, then those of its findings with their IDs.
func expect(t *testing.T, source string, options Options, want ...string) {
	t.Helper()
	loaded, err := Load(source, options)
	must(t, err)
	var got []string
	for _, entry := range loaded.Entries {
		got = append(got, entry.Path)
	}
	for _, f := range loaded.Findings {
		got = append(got, f.Path+": "+f.Kind.ID)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestPipesAndHugeFilesDoNotStopTheRest(t *testing.T) {
	root := treeOf(t, map[string]string{"a.cu": `#include "pipe.h"`, "huge.cu": ""})
	must(t, syscall.Mkfifo(filepath.Join(root, "pipe.h"), 0o644))
	must(t, syscall.Mkfifo(filepath.Join(root, ".gitignore"), 0o644))
	must(t, os.Symlink("pipe.h", filepath.Join(root, "link.h")))
	must(t, os.Truncate(filepath.Join(root, "huge.cu"), syntax.MaxFileSize+1))
	expect(t, root, Options{}, "a.cu", ".gitignore: skipped-file", "huge.cu: unreadable-file", "link.h: skipped-file", "pipe.h: skipped-file")
	if _, err := Load(filepath.Join(root, "pipe.h"), Options{}); err == nil {
		t.Error("a pipe was taken as the source")
	}
}

func TestUnreadableFilesAreFindings(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can read anything")
	}
	root := treeOf(t, map[string]string{"a.cu": `#include "b.cuh"`, "b.cuh": "", "data.bin": "", "closed/c.cu": ""})
	for _, name := range []string{"b.cuh", "data.bin", "closed"} {
		must(t, os.Chmod(filepath.Join(root, name), 0))
		t.Cleanup(func() { _ = os.Chmod(filepath.Join(root, name), 0o755) })
	}
	expect(t, root, Options{}, "a.cu", "b.cuh: unreadable-file", "closed: unreadable-file", "data.bin: unreadable-file")
}

func TestGitignoreFollowsGit(t *testing.T) {
	root := treeOf(t, map[string]string{
		".gitignore": "\ufeff*.txt\r\n/vendor/\r\n", "src/a.cu": "", "src/tracked.txt": "", "src/untracked.txt": "", "vendor/v.cu": "", "vendor/v.txt": "",
	})
	for _, arguments := range [][]string{{"init"}, {"add", "-f", "src/tracked.txt"}} {
		must(t, exec.Command("git", append([]string{"-C", root}, arguments...)...).Run())
	}
	expect(t, root, Options{}, ".gitignore", "src/a.cu", "src/tracked.txt")
	expect(t, filepath.Join(root, "src"), Options{}, "a.cu", "tracked.txt")
	expect(t, filepath.Join(root, "vendor"), Options{}, "v.cu", "v.txt")
}

func TestOutputIsSkippedByAnyPath(t *testing.T) {
	root, link := treeOf(t, map[string]string{"a.cu": "", "out/b.cu": ""}), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(root, link))
	expect(t, link, Options{Skip: []string{root + "/./out/"}}, "a.cu")
}

func TestFollowedLinksEnd(t *testing.T) {
	root := treeOf(t, map[string]string{"src/a.cu": "", "far/b.cu": ""})
	for link, target := range map[string]string{"src/far": "../far", "far/self": ".", "far/back": "../src", "src/up": ".."} {
		must(t, os.Symlink(target, filepath.Join(root, link)))
	}
	expect(t, filepath.Join(root, "src"), Options{FollowLinks: true}, "a.cu", "far/b.cu", "far/back", "far/self", "up")
}

func TestGlobs(t *testing.T) {
	for glob, want := range map[Glob]bool{
		{Pattern: "*.cu"}: true, {Pattern: "b"}: true, {Pattern: "b/"}: true, {Pattern: "./a"}: true, {Pattern: "a/**/*.{cu,cuh}"}: true,
		{Pattern: "/b"}: false, {Pattern: "a/*.cu"}: false, {Pattern: "*.cuh"}: false,
		{Pattern: "src/a", Root: "src"}: true, {Pattern: "a/b", Root: "src"}: false,
	} {
		if glob.Matches("a/b/c.cu") != want {
			t.Errorf("%+v: want %v", glob, want)
		}
	}
}
