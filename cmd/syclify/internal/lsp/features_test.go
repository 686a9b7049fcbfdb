package lsp_test

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"syclify/migrate"
)

func TestHover(t *testing.T) {
	files := maps.Clone(sample)
	files["app/port.cpp"] = "void g(int *p, int warpSize) { syclify::malloc_device(&p, warpSize); }\n"
	c := edit(t, files)
	for _, test := range []struct {
		name, needle string
		want         []string
	}{
		{"app/main.cu", "Malloc", []string{"`cudaMalloc` becomes syclify::malloc_device", "```cpp"}},
		{"app/main.cu", "legacy_call", []string{"cannot be migrated", `\<b>\[x](y)`}},
		{"app/main.cu", "real", nil},
		{"app/port.cpp", "malloc_device", []string{"malloc_device(", "**Stands for:** `cudaMalloc`"}},
		{"app/port.cpp", "warpSize); ", nil},
		{"other/tool.cu", "fp64", []string{"**Severity:** warning"}},
	} {
		c.open(test.name)
		var hover struct{ Contents struct{ Value string } }
		must(t, c.call("textDocument/hover", object{"textDocument": c.document(test.name), "position": c.at(test.name, test.needle)}, &hover))
		if text := hover.Contents.Value; (text == "") != (test.want == nil) || slices.ContainsFunc(test.want, func(s string) bool { return !strings.Contains(text, s) }) {
			t.Errorf("%s: want %q in:\n%s", test.needle, test.want, text)
		}
	}
}

var program = map[string]string{
	"kernels.cuh": "#pragma once\r\n__global__ void scale(float *v, float k);\r\n",
	"kernels.cu": `#include "kernels.cuh"
__constant__ float bias;
__device__ float biased(float x) { return x + bias; }
__global__ void scale(float *v, float k) {
  /* é😀 */ v[threadIdx.x] *= biased(k);
}
__global__ void clear(float *v) { v[threadIdx.x] = 0; }
__global__ void indirect() {}
#define RUN(k) k<<<1, 1>>>()
void reset(float *v) {
  cudaMemcpyToSymbol(bias, v, 4);
  clear<<<1, 32>>>(v);
  RUN(indirect);
}
`,
	"main.cu":      "#include \"kernels.cuh\"\nint main() {\n  float *v;\n  cudaMalloc(&v, 128);\n  scale<<<1, 32>>>(v, 2);\n}\n",
	"declares.cu":  "__global__ void clear(float *v);\nvoid again(float *v) { clear<<<1, 1>>>(v); }\n",
	"unrelated.cu": "__global__ void other(int *p) { *p = 1; }\nint main() { other<<<1, 1>>>(0); }\n",
}

func TestMigrateFile(t *testing.T) {
	var sources []migrate.Source
	for _, name := range slices.Sorted(maps.Keys(program)) {
		sources = append(sources, migrate.Source{Path: name, Text: program[name]})
	}
	want := map[string]string{"unrelated.cu": program["unrelated.cu"]}
	for _, file := range migrate.Run(sources, migrate.Options{}).Files {
		if want[file.Path] == "" {
			want[file.OutputPath] = file.Output()
		}
	}
	c := edit(t, program)
	c.open("main.cu")
	a := c.action("main.cu", "int", "Migrate this file to SYCL (changes 3 other files)")
	if diff := cmp.Diff(want, c.after(a)); diff != "" {
		t.Error(diff)
	}
	c.changeOnDisk("main.sycl.cpp", "// the user's\n")
	if err := c.call("codeAction/resolve", a, nil); err == nil || !strings.Contains(err.Error(), "exists already") {
		t.Errorf("a rename onto a file gave %v", err)
	}
	c.replace("main.cu", 0, 0, "\n")
	if err := c.call("codeAction/resolve", a, nil); err == nil || !strings.Contains(err.Error(), "has changed") {
		t.Errorf("an action for an older text gave %v", err)
	}
}

func TestMigrateKernel(t *testing.T) {
	c := edit(t, program)
	c.open("kernels.cu")
	after := c.after(c.action("kernels.cu", "*= biased", "Migrate scale and its launches"))
	for name, wanted := range map[string][]string{
		"kernels.cuh":  {"\r\nvoid scale(syclify::launch_config, float *v, float k);\r\n"},
		"kernels.cu":   {"#include <syclify/", "\nvoid scale(syclify::launch_config launch,", "\nfloat biased(", "  syclify::copy_to_symbol", "__global__ void clear", "clear<<<"},
		"main.cu":      {"scale({1, 32}, v, 2);", "cudaMalloc"},
		"unrelated.cu": {program["unrelated.cu"]},
	} {
		for _, want := range wanted {
			if !strings.Contains(after[name], want) {
				t.Errorf("%s lacks %q:\n%s", name, want, after[name])
			}
		}
	}
	if after = c.after(c.action("kernels.cu", "void clear", "Migrate clear")); strings.Contains(after["declares.cu"], "<<<") || after["main.cu"] != program["main.cu"] {
		t.Errorf("after migrating clear: %q", after)
	}
	if a := c.action("kernels.cu", "void indirect", "Migrate indirect"); a.Disabled == nil || !strings.Contains(a.Disabled.Reason, "kernels.cu:13") {
		t.Errorf("a kernel that a macro launches is offered as %+v", a)
	}
}

// TestKernelThenFile holds on every test program that migrating in two steps gives what one step does.
func TestKernelThenFile(t *testing.T) {
	programs, err := filepath.Glob("../../../../testdata/programs/core/*/main.cu")
	if must(t, err); len(programs) == 0 {
		t.Fatal("there are no test programs")
	}
	for _, program := range programs {
		c := edit(t, readFiles(t, filepath.Dir(program)))
		c.open("main.cu")
		kernel := regexp.MustCompile(`(?m)^__global__ void \w+\([^;{]*\{`).FindString(c.texts["main.cu"])
		if kernel == "" {
			continue
		}
		first := c.action("main.cu", kernel, "Migrate ")
		if first.Disabled != nil {
			continue
		}
		want, halfway := c.after(c.action("main.cu", "", "Migrate this file")), edit(t, c.after(first))
		halfway.open("main.cu")
		if diff := cmp.Diff(want, halfway.after(halfway.action("main.cu", "", "Migrate this file"))); diff != "" {
			t.Errorf("%s:\n%s", program, diff)
		}
	}
}

func TestSuppressionNeedsAReason(t *testing.T) {
	c := edit(t, map[string]string{"a.cu": "#define MAKE(x) \\\r\n  cudnnCreate(x)\r\n"})
	c.open("a.cu")
	text := c.after(c.action("a.cu", "cudnn", "Suppress unsupported-name"))["a.cu"]
	c.replace("a.cu", 0, len(c.texts["a.cu"]), text)
	c.expect("a.cu:1 bad-suppression", "a.cu:3 unsupported-name")
	end := strings.Index(text, "\r\n")
	c.replace("a.cu", end, end, "ported by hand")
	c.expect()
}

func TestPreviewPairsLines(t *testing.T) {
	c := edit(t, program)
	c.open("kernels.cu")
	c.replace("kernels.cu", 0, 0, "#include <cuda_runtime.h>\nint unsaved;\n")
	var preview struct {
		Path, Text               string
		SourceLines, OutputLines []int
	}
	must(t, c.call("syclify/preview", object{"textDocument": c.document("kernels.cu")}, &preview))
	lines := strings.Split(preview.Text, "\n")
	if preview.Path != "kernels.sycl.cpp" || len(preview.SourceLines) != len(lines) {
		t.Fatalf("%+v", preview)
	}
	for cuda, sycl := range map[string]string{"unsaved": "unsaved", "void scale": "void scale", "*= biased": "*= biased", "clear<<<": "clear({", "RUN(indirect)": "RUN(indirect)"} {
		from := c.at("kernels.cu", cuda).Line
		if to := preview.OutputLines[from]; !strings.Contains(lines[to], sycl) || preview.SourceLines[to] != from {
			t.Errorf("%q goes to %q, and back to line %d", cuda, lines[to], preview.SourceLines[to])
		}
	}
}
