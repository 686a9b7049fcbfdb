//go:build linux && !race

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// chain joins n copies of a text, in which @ stands for the copy's number and ^ for the next.
func chain(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "@", strconv.Itoa(i)), "^", strconv.Itoa(i+1)))
	}
	return all.String()
}

// TestInputPastALimitIsRefusedQuickly gives each input a cap on CPU time and on memory, which none could meet if it were followed to its end.
func TestInputPastALimitIsRefusedQuickly(t *testing.T) {
	const (
		kernel   = "__global__ void k(int *p) { if (threadIdx.x) return; M40(a); }\n"
		useRules = "rules: [rules.yaml]\n"
		build    = "a: a.cu\n\tnvcc a.cu $(V14)\n"
	)
	type files = map[string]string
	many := strings.Repeat
	for name, input := range map[string]struct {
		files
		message string
	}{
		"size":       {files{"huge.cu": ""}, "larger than the limit of 128 MiB"},
		"script":     {files{"huge.mk": ""}, "larger than the limit of 128 MiB"},
		"rule file":  {files{"syclify.yaml": "rules: [huge.yaml]\n", "huge.yaml": ""}, "larger than the limit of 4 MiB"},
		"brackets":   {files{"b.cu": many("(", 1e5)}, "brackets nest deeper than the limit of 1000"},
		"statements": {files{"b.cu": "void f() {" + many("if (x) ", 1e4) + ";}"}, "nest deeper than the limit of 1000"},
		"namespaces": {files{"b.cu": "namespace a" + many("::a", 1e5) + " {}"}, "nest deeper than the limit of 1000"},
		"arms":       {files{"b.cu": many("#if A\nint x = cudnnX;\n", 5e4)}, "#if nests deeper than the limit of 1000"},
		"macros": {
			files{"a.cu": "#define M0(x) __syncthreads();\n" + chain(40, "#define M^(x) "+many("M@(x) ", 20)+"\n") + kernel}, "limit of 4 million look-ups",
		},
		"overloads": {files{"a.cu": chain(10_000, "__device__ int f(T@ t); __device__ int f(U@ u) { return f(u.t); }\n")}, "limit of 4 million look-ups"},
		"pasting":   {files{"a.cu": "#define M0(x) cuda##x()\n" + chain(40, "#define M^(x) M@(x##x)\n") + kernel}, "[pasted-name]"},
		"includes":  {files{"b.c": "#include \"b.h\"\nint f() { cudaFree(0); }\n", "b.h": many("#include \"b.h\"\n", 2)}, "[unchecked-c]"},
		"rules": {files{
			"syclify.yaml": useRules, "rules.yaml": `rules: {f: {calls: {1: "g($1, $1)"}}}`, "b.cu": "int x = " + many("f(", 60) + "1" + many(")", 60) + ";",
		}, "past the limit of 4096 times"},
		"make words":   {files{"Makefile": "V0 = a b\n" + chain(14, "V^ = $(V@) $(V@) $(V@) $(V@)\n") + build}, "limit of 65536 words"},
		"make text":    {files{"Makefile": "V0 = a b\n" + chain(14, "V^ = $(addprefix $(V@),$(V@) $(V@))\n") + build}, "steps [build-script-limit]"},
		"make nesting": {files{"Makefile": "V14 = " + many("$(strip ", 2000) + "a" + many(")", 2000) + "\n" + build}, "limit of 200 nested references"},
		"cmake":        {files{"CMakeLists.txt": "set(V0 a.cu)\n" + chain(60, "set(V^ ${V@} ${V@})\n") + "add_executable(a ${V60})\n"}, "limit of 65536 words"},
		"yaml aliases": {files{
			"syclify.yaml": useRules, "rules.yaml": "rules:\n  a0: {calls: &c0 {1: x}}\n" + chain(40, "  a^: {calls: &c^ {<<: [*c@, *c@, *c@]}}\n"),
		}, "rules.yaml:8: a6: document contains excessive aliasing"},
		"yaml nesting": {files{"syclify.yaml": "rules: " + many("[", 1e5)}, "syclify.yaml: exceeded max depth of 10000"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if input.files["a.cu"] == "" {
				input.files["a.cu"] = "__global__ void k() {}\n"
			}
			for file, text := range input.files {
				err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666)
				if strings.HasPrefix(file, "huge") {
					err = errors.Join(err, os.Truncate(filepath.Join(dir, file), 4<<30))
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			output, err := exec.Command("sh", "-c", `ulimit -t 5 && ulimit -d 600000 && exec syclify migrate "$0" --diff`, dir).CombinedOutput()
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() < 1 || !strings.Contains(string(output), input.message) {
				t.Errorf("want a refusal that says %q, got %v:\n%s", input.message, err, output[max(0, len(output)-2000):])
			}
		})
	}
}
