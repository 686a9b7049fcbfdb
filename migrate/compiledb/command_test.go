package compiledb

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestCommands(t *testing.T) {
	for line, want := range map[string]Hints{
		`cmake -E env X=1 sccache nvcc -Ia,b -isystem=c --include-path d -isystem /e`: {IncludeDirs: []string{"/p/a", "/p/b", "/p/c", "/p/d", "/e"}},
		`g++ -Ia,b "-Iwith space" -iquote q -o -Iout`:                                 {IncludeDirs: []string{"/p/a,b", "/p/with space", "/p/q"}},
		`nvcc -DA,B=2 -D C=x=y '-DF(a,b)=a' -DGONE -UGONE -D__CUDA_ARCH__=520`: {
			Defines: map[string]string{"A": "1", "B": "2", "C": "x=y", "F": "a"}, Undefines: map[string]bool{"GONE": true},
		},
		`nvcc -Xcompiler -fPIC,-DHOST -Xptxas -DNOT`:                                 {Defines: map[string]string{"HOST": "1"}},
		`nvcc -arch sm_70 --generate-code=arch=compute_90a,code=[sm_90a,compute_80]`: {Architecture: 900},
		`clang++ --cuda-gpu-arch=sm_75 -c`:                                           {Architecture: 750},
		`nvcc -arch=native -I`:                                                       {IncludeDirs: []string{"/p"}},
	} {
		c := command{dir: "/p", Hints: Hints{Defines: map[string]string{}, Undefines: map[string]bool{}}}
		if err := c.readEntry(entry{Command: line}); err != nil {
			t.Errorf("%s: %v", line, err)
		}
		if diff := cmp.Diff(want, c.Hints, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: -want +got:\n%s", line, diff)
		}
	}
}

func TestResponseFileThatNamesItselfIsAnError(t *testing.T) {
	c := command{dir: t.TempDir()}
	if err := os.WriteFile(filepath.Join(c.dir, "loop"), []byte("@loop @loop"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := c.readEntry(entry{Command: "cc @loop"}); err == nil {
		t.Error("there is no error")
	}
}

func TestFilesThatPowerShellWroteAreRead(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"compile_commands.json": `[{"file": "a.cu", "command": "nvcc @flags"}]`, "flags": "-DFIRST\r\n"} {
		wide := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
		if err := os.WriteFile(filepath.Join(dir, name), []byte(wide), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if hints, err := Read(dir, func(string) bool { return true }); err != nil || hints.Defines["FIRST"] != "1" {
		t.Errorf("got %+v, %v", hints, err)
	}
}
