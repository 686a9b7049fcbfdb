//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// TestBuildScripts builds each project by its usual commands, after its output has been moved to an awkward path.
func TestBuildScripts(t *testing.T) {
	for name, project := range map[string]struct {
		commands [][]string
		program  string
	}{
		"make":    {[][]string{{"make", "-C", "app"}}, "app/app"},
		"cmake":   {[][]string{{"cmake", "-S", "app", "-B", "build"}, {"cmake", "--build", "build"}}, "build/app"},
		"starter": {[][]string{{"make"}}, "main"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			moved := filepath.Join(t.TempDir(), "it's moved")
			if err := os.Rename(migrate(t, unpackProject(t, name)), moved); err != nil {
				t.Fatal(err)
			}
			for _, command := range project.commands {
				run(t, moved, command...)
			}
			expectPass(t, filepath.Join(moved, project.program))
		})
	}
}

func TestACMakeTargetIsLinkedWithItsOwnLibrariesAndTheDeviceOptions(t *testing.T) {
	t.Parallel()
	out := migrate(t, unpackProject(t, "libraries"))
	const forLinking = `-fsycl-targets=spir64_gen -Xsycl-target-backend "-device pvc" -Xs -v`
	run(t, out, "cmake", "-S", ".", "-B", "build", "-DSYCL_FLAGS=-DCOMPILING "+forLinking)
	for target, want := range map[string]bool{"plain": false, "dot": true, "through_archive": true, "generated": true} {
		link, err := os.ReadFile(filepath.Join(out, "build/CMakeFiles", target+".dir", "link.txt"))
		if err != nil || strings.Contains(string(link), "-lmkl_sycl_blas") != want ||
			!strings.Contains(string(link), forLinking) || strings.Contains(string(link), "COMPILING") {
			t.Errorf("%s is linked by %s (%v)", target, link, err)
		}
	}
	for file, want := range map[string]string{
		"host/CMakeFiles/through_objects.dir/link.txt": "-lmkl_sycl_blas",
		"CMakeFiles/objects.dir/flags.make":            "-Xarch_device -fp-model=precise",
	} {
		if text, err := os.ReadFile(filepath.Join(out, "build", file)); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %s: %s (%v)", file, want, text, err)
		}
	}
}

func unpackProject(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile("../testdata/projects/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}
