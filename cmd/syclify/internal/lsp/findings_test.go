package lsp_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"syclify/migrate/lint"
	"syclify/migrate/project"
)

var sample = map[string]string{
	"syclify.yaml": "rules: [rules.yaml]\nundefines: [OLD]\nlint: {baseline: baseline.json}\n",
	"rules.yaml":   "rules:\n  legacy_call: {blocker: \"Use the new call. <b>[x](y)\"}\n",
	"baseline.json": `{"version": 1, "findings": [
	  {"path": "app/main.cu", "id": "unsupported-name", "severity": "blocker", "subject": "legacy_call", "function": "main", "code": ""}]}`,
	"CMakeLists.txt": "project(p CUDA)\nadd_executable(app app/main.cu app/sum.cu)\ntarget_include_directories(app PRIVATE include)\n",
	".gitignore":     "generated.h\n",
	"include/common.cuh": "#pragma once\r\n#define SYNC() __syncthreads()\r\ntypedef float real;\r\n__global__ void sum(real *v, int n);\r\n" +
		"__device__ inline real twice(real x) { return 2 * x + threadIdx.x; }\r\n",
	"app/generated.h": "inline void made() { cudnnCreate(0); }\n",
	"app/sum.cu": "#include \"common.cuh\"\n__global__ void sum(real *v, int n) {\n  __shared__ real s[64];\n  if (threadIdx.x >= n) return;\n" +
		"  s[threadIdx.x] = twice(v[0]);\n  SYNC();\n  v[0] = s[1];\n}\n",
	"app/main.cu": "#include \"common.cuh\"\nint main() {\n  real *v; /* é😀 */ cudaMalloc(&v, 4); legacy_call(); legacy_call();\n" +
		"#ifdef OLD\n  cudnnCreate(0);\n#endif\n  sum<<<1, 64>>>(v, 1);\n}\n",
	"other/tool.cu": "__global__ void k(double *p) { *p = 1; }\n// syclify-ignore uses-fp64: it is fine\n__global__ void j(double *p) { *p = 2; }\n",
}

var fragments = []string{
	"", "", "{", "}", "(", ";", "\n", "\r\n", "/*", "*/", "//", "\"", "é😀", "<<<", "__global__ ", "__device__ ", "double x = 1;", " legacy_call(); ",
	" cudnnCreate(0); ", "__syncthreads();", "\n#if 0\n", "\n#endif\n", "\n#define real double\n", "\n#define cudnnCreate(x)\n", "\n#include \"generated.h\"\n",
	"\n#include \"../other/tool.cu\"\n", "\n// syclify-ignore unsupported-name: later\n", "\n__device__ int twice(int n) { return twice(n); }\n", "asm(\"bad;\");",
}

// fresh saves the client's texts in a copy of the tree, and does there what `syclify lint` does.
func (c *client) fresh(copied string) map[string][]diagnostic {
	p, err := project.Open(project.Request{Source: writeFiles(c, copied, c.texts)})
	must(c, err)
	p.Options.Lean = true
	planned, err := p.Plan()
	must(c, err)
	baseline, err := lint.ReadBaseline(p.Lint.Baseline)
	must(c, err)
	result := lint.Check(planned, p.Lint.Disable)
	result.Subtract(baseline)
	all := map[string][]diagnostic{}
	for _, f := range result.Findings {
		text := c.text(f.Path)
		all[f.Path] = append(all[f.Path], diagnostic{
			Range:    span{c.position(text, int(f.Span.Start)), c.position(text, int(f.Span.End))},
			Severity: 3 - int(f.Severity), Code: f.Kind.ID, Message: strings.TrimSuffix(f.Message+"\n"+f.Fix, "\n"),
		})
	}
	return all
}

// boundary moves an offset back to where an editor's cursor can be.
func boundary(text string, at int) int {
	for at = min(at, len(text)); at > 0 && at < len(text) && (!utf8.RuneStart(text[at]) || text[at-1:at+1] == "\r\n"); {
		at--
	}
	return at
}

func TestFindingsEqualAFreshLint(t *testing.T) {
	names := []string{"app/main.cu", "app/sum.cu", "include/common.cuh", "other/tool.cu"}
	kinds := map[string]bool{}
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 8))
		c := connect(t, writeFiles(t, t.TempDir(), sample)).initialize([]string{"utf-16", "utf-8"}[seed%2], ".")
		copied := writeFiles(t, t.TempDir(), sample)
		for _, name := range names {
			c.open(name)
		}
		c.settle(names[0])
		for step := range 80 {
			name := names[random.IntN(len(names))]
			text := c.texts[name]
			start := boundary(text, random.IntN(len(text)+1))
			if random.IntN(2) == 0 {
				start = strings.LastIndex(text[:start], ";") + 1
			}
			if random.IntN(8) == 0 {
				c.replace(name, 0, len(text), sample[name])
			} else {
				c.replace(name, start, boundary(text, start+max(0, random.IntN(12)-6)), fragments[random.IntN(len(fragments))])
			}
			want := c.fresh(copied)
			if diff := cmp.Diff(want[name], c.diagnostics[name]); diff != "" {
				t.Fatalf("seed %d, step %d: the first findings of %s differ:\n%s\n%s", seed, step, name, diff, c.texts[name])
			}
			if random.IntN(2) == 0 {
				c.settle(name)
				if diff := cmp.Diff(want, c.diagnostics); diff != "" {
					t.Fatalf("seed %d, step %d: after an edit of %s:\n%s", seed, step, name, diff)
				}
			}
			for _, d := range want[name] {
				kinds[d.Code] = true
			}
		}
	}
	if len(kinds) < 6 {
		t.Errorf("the edits gave only %v", slices.Sorted(maps.Keys(kinds)))
	}
}

func (c *client) changeOnDisk(name, text string) {
	writeFiles(c, c.root, map[string]string{name: text})
	c.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": c.uri(name), "type": 2}}})
}

func TestChangesOnDiskRefreshFindings(t *testing.T) {
	c := edit(t, map[string]string{"a.cu": "#include \"h.h\"\nvoid f() {\n  cudnnCreate(0);\n  mine();\n}\n", "h.h": "", "rules.yaml": "rules: {}\n"})
	c.open("a.cu")
	for _, step := range []struct {
		name, text string
		want       []string
	}{
		{"h.h", "\n", []string{"a.cu:3 unsupported-name"}},
		{"h.h", "#define cudnnCreate(x)\n", nil},
		{"syclify.yaml", "rules: [rules.yaml]\n", nil},
		{"rules.yaml", sample["rules.yaml"] + "  mine: {blocker: No.}\n", []string{"a.cu:4 unsupported-name"}},
		{"syclify.yaml", "rules: [rules.yaml]\nlint: {disable: [unsupported-name]}\n", nil},
	} {
		c.changeOnDisk(step.name, step.text)
		c.settle("a.cu")
		c.expect(step.want...)
	}
	c.changeOnDisk("syclify.yaml", "no_such_key: 1\n")
	if err := c.call("syclify/preview", object{"textDocument": c.document("a.cu")}, nil); err == nil || !strings.Contains(fmt.Sprint(c.heard), "no_such_key") {
		t.Errorf("a bad configuration gave %v and %q", err, c.heard)
	}
	c.changeOnDisk("syclify.yaml", "rules: [rules.yaml]\n")
	c.settle("a.cu")
	c.expect("a.cu:4 unsupported-name")
}

const blocked = "void f() { cudnnCreate(0); }\n"

func TestFoldersAndLooseFiles(t *testing.T) {
	root := writeFiles(t, t.TempDir(), map[string]string{"one/a.cu": blocked, "two/b.cu": blocked, "three/c.cu": blocked, "loose/d.cu": blocked})
	must(t, os.Symlink("two", filepath.Join(root, "link")))
	c := connect(t, root).initialize("utf-16", "one", "link")
	c.texts["one/never saved.cu"] = "\n" + blocked
	for _, name := range []string{"one/never saved.cu", "link/b.cu", "loose/d.cu"} {
		c.open(name)
		c.settle(name)
	}
	c.expect("link/b.cu:1 unsupported-name", "loose/d.cu:1 unsupported-name", "one/a.cu:1 unsupported-name", "one/never saved.cu:2 unsupported-name")
	for _, name := range []string{"one/never saved.cu", "loose/d.cu"} {
		c.notify("textDocument/didClose", object{"textDocument": c.document(name)})
	}
	c.notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []object{{"uri": c.uri("three")}}, "removed": []object{{"uri": c.uri("one")}}}})
	c.open("three/c.cu")
	c.settle("three/c.cu")
	c.expect("link/b.cu:1 unsupported-name", "three/c.cu:1 unsupported-name")
}
