//go:build sycl

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// syclify is the path of the binary under test.
var syclify string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "syclify-e2e")
	if err != nil {
		panic(err)
	}
	syclify = filepath.Join(dir, "syclify")
	code := 2
	if output, err := exec.Command("go", "build", "-o", syclify, "../cmd/syclify").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "%s%v\n", output, err)
	} else {
		code = m.Run()
	}
	os.RemoveAll(dir)
	os.Exit(code)
}

// try runs a command in dir, and returns all that it printed.
func try(t testing.TB, dir string, command ...string) (string, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Dir = dir
	output, err := process.CombinedOutput()
	return string(output), err
}

// run is try for a command that must succeed.
func run(t testing.TB, dir string, command ...string) string {
	t.Helper()
	output, err := try(t, dir, command...)
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, output[:min(len(output), 6000)])
	}
	return output
}

// writeTree returns a new directory that holds these files.
func writeTree(t testing.TB, files map[string]string) string {
	root := t.TempDir()
	for name, text := range files {
		file := filepath.Join(root, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// sourceFile returns the path of a new file.
func sourceFile(t testing.TB, name, text string) string {
	return filepath.Join(writeTree(t, map[string]string{name: text}), name)
}

func textOf(t *testing.T, file string) string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// migrate migrates a directory that must have no blocker, and returns the output tree.
func migrate(t testing.TB, source string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	run(t, ".", syclify, "migrate", source, "-o", out)
	return out
}

// migrateText migrates a program of one file.
func migrateText(t testing.TB, text string) string {
	t.Helper()
	return migrate(t, writeTree(t, map[string]string{"main.cu": text}))
}

// compile builds the sources at the top of an output tree into its program `app`.
func compile(t testing.TB, out string, extra ...string) string {
	t.Helper()
	command := append([]string{"icpx", "-o", "app"}, extra...)
	entries, _ := os.ReadDir(out)
	for _, entry := range entries {
		switch name := entry.Name(); filepath.Ext(name) {
		case ".cpp":
			command = append(command, name)
		case ".c":
			run(t, out, "cc", "-c", name)
			command = append(command, strings.TrimSuffix(name, ".c")+".o")
		}
	}
	run(t, out, append(command, strings.Fields(run(t, out, syclify, "flags", "."))...)...)
	return filepath.Join(out, "app")
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// build makes a migrated program by its own build script, if its source has one.
func build(t testing.TB, source, out string) string {
	t.Helper()
	switch {
	case exists(source, "CMakeLists.txt"):
		run(t, out, "cmake", "-S", ".", "-B", "build", "-DCMAKE_CXX_COMPILER=icpx")
		run(t, out, "cmake", "--build", "build")
		return filepath.Join(out, "build", "app")
	case exists(source, "Makefile"):
		run(t, out, "make", "app")
		return filepath.Join(out, "app")
	}
	if filepath.Base(filepath.Dir(source)) == "library" {
		return compile(t, out, "-O0") // optimising oneDPL's host code would take minutes
	}
	return compile(t, out, "-O2")
}

// expectPass runs a self-checking program, whose last line must be PASS.
func expectPass(t testing.TB, program string) string {
	t.Helper()
	output := run(t, filepath.Dir(program), program)
	if !strings.HasSuffix("\n"+output, "\nPASS\n") {
		t.Fatalf("the last line is not PASS:\n%s", output)
	}
	return output
}
