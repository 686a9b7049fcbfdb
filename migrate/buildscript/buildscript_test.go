package buildscript_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/buildscript"
	"syclify/migrate/finding"
	"syclify/migrate/index"
)

var update = flag.Bool("update", false, "rewrite the expected part of each golden case that is run")

type files map[string]string

func (f files) read(t testing.TB) *buildscript.Scripts {
	t.Helper()
	scripts, err := buildscript.Read(slices.Collect(maps.Keys(f)), func(path string) (string, error) { return f[path], nil })
	if err != nil {
		t.Fatal(err)
	}
	return scripts
}

// migrate returns the scripts that change, without the support files. Adjust may stand in for what rewrites do to sources.
func (f files) migrate(t testing.TB, adjust ...func(*migrate.File)) (files, []finding.Finding) {
	t.Helper()
	var sources []migrate.Source
	for _, path := range slices.Sorted(maps.Keys(f)) {
		if index.LanguageOf(path) != index.NotSource {
			sources = append(sources, migrate.Source{Path: path, Text: f[path]})
		}
	}
	scripts := f.read(t)
	var options migrate.Options
	scripts.Configure(&options.Config)
	result := migrate.Run(sources, options)
	for _, file := range result.Files {
		for _, change := range adjust {
			change(file)
		}
	}
	output, changed := scripts.Migrate(result), files{}
	for _, file := range output.Files {
		if !strings.HasPrefix(file.Path, "syclify/") {
			changed[file.Path] = file.Text
		}
	}
	return changed, finding.Sort(output.Findings)
}

// A golden case holds a tree, then what its scripts become under out/, then their findings.
func eachCase(t testing.TB, do func(path string, archive *txtar.Archive, tree files)) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		tree := files{}
		for _, file := range archive.Files {
			if !strings.HasPrefix(file.Name, "out/") && file.Name != "findings" {
				tree[file.Name] = string(file.Data)
			}
		}
		do(path, archive, tree)
	}
}

// convertC renames the C files that ask for it, as the migration does to C that must become C++.
func convertC(file *migrate.File) {
	if strings.HasPrefix(file.Text, "// becomes C++") {
		file.OutputPath = strings.TrimSuffix(file.Path, ".c") + ".sycl.cpp"
	}
}

func TestGolden(t *testing.T) {
	eachCase(t, func(path string, want *txtar.Archive, tree files) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			changed, findings := tree.migrate(t, convertC)
			got := &txtar.Archive{Comment: want.Comment, Files: slices.Clone(want.Files[:len(tree)])}
			for _, name := range slices.Sorted(maps.Keys(changed)) {
				got.Files = append(got.Files, txtar.File{Name: "out/" + name, Data: []byte(changed[name])})
			}
			var report []byte
			for _, f := range findings {
				report = fmt.Appendf(report, "%s:%d:%d: %s [%s]\n", f.Path, f.Line, f.Column, f.Subject, f.Kind.ID)
			}
			got.Files = append(got.Files, txtar.File{Name: "findings", Data: report})
			if *update {
				if err := os.WriteFile(path, txtar.Format(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(txtar.Format(want)), string(txtar.Format(got))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	})
}

func TestScriptsKeepTheWayTheyWereSaved(t *testing.T) {
	ways := map[string]func(string) string{
		"CRLF":    func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"BOM":     func(text string) string { return "\uFEFF" + text },
		"Latin-1": func(text string) string { return strings.ReplaceAll(text, "# ", "# \xe9") },
	}
	eachCase(t, func(path string, _ *txtar.Archive, tree files) {
		clean, _ := tree.migrate(t, convertC)
		for way, save := range ways {
			saved := maps.Clone(tree)
			for name := range clean {
				if text, exists := tree[name]; exists {
					saved[name] = save(text)
				}
			}
			got, _ := saved.migrate(t, convertC)
			for name, want := range clean {
				if diff := cmp.Diff(save(want), got[name]); diff != "" && tree[name] != "" {
					t.Errorf("%s: %s with %s (-want +got):\n%s", path, name, way, diff)
				}
			}
		}
	})
}

func TestScriptsThatTheirToolsCannotReadAreMendedOrReported(t *testing.T) {
	for name, text := range map[string]string{"Makefile": "# a\na: a.cu\n\tnvcc $<\n", "CMakeLists.txt": "# a\nproject(a CUDA)\nadd_executable(a a.cu)\n"} {
		clean, _ := files{name: text, "a.cu": ""}.migrate(t)
		if got, _ := (files{name: strings.ReplaceAll(text, "\n", "\r"), "a.cu": ""}).migrate(t); got[name] == "" || got[name] != clean[name] {
			t.Errorf("%s with CR became %q", name, got[name])
		}
		wide := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
		if _, found := (files{name: wide, "a.cu": ""}).migrate(t); len(found) != 1 || !strings.Contains(found[0].Message, "UTF-16") {
			t.Errorf("%s as UTF-16 gave %v", name, found)
		}
	}
}

func TestScriptsRevealHowSourcesAreCompiled(t *testing.T) {
	var config index.Config
	files{
		"a/Makefile":       "INC = ../common\n%.o: %.cpp\n\tnvcc -x cu -I $(INC) -I/usr/include -Imissing -c $<\n",
		"a/kernel.cpp":     "",
		"b/CMakeLists.txt": "include_directories(${CMAKE_CURRENT_SOURCE_DIR}/inc)\nset(K k.cc)\nset_source_files_properties(${K} PROPERTIES LANGUAGE CUDA)\n",
		"b/inc/b.h":        "", "b/k.cc": "", "b/host.cc": "", "common/common.h": "",
	}.read(t).Configure(&config)
	if diff := cmp.Diff(map[string][]string{"a": {"common"}, "b": {"b/inc"}}, config.LocalIncludeDirs); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(map[string]bool{"a/kernel.cpp": true, "b/k.cc": true}, config.CUDAFiles); diff != "" {
		t.Error(diff)
	}
}

func TestAScriptGetsOnlyTheLibrariesOfItsOwnSources(t *testing.T) {
	const header = "external_constructors.hpp"
	library, err := helpers.Select([]string{header})
	if err != nil {
		t.Fatal(err)
	}
	flags := library.Flags().Compile
	const makefile, lists = "app: main.cu\n\tnvcc $<\n", "add_executable(app main.cu)\n"
	changed, _ := files{
		"with/Makefile": makefile, "with/CMakeLists.txt": lists, "with/main.cu": `#include "../common/library.h"`, "common/library.h": "",
		"without/Makefile": makefile, "without/CMakeLists.txt": lists, "without/main.cu": "",
		"CMakeLists.txt": "add_subdirectory(with)\nadd_subdirectory(without)\n",
	}.migrate(t, func(file *migrate.File) {
		if file.Path == "common/library.h" {
			file.Needs = []string{header}
		}
	})
	if len(changed) != 5 {
		t.Errorf("%d scripts changed, want 5", len(changed))
	}
	for name, text := range changed {
		if strings.Contains(text, flags[len(flags)-1]) != strings.HasPrefix(name, "with/") {
			t.Errorf("%s:\n%s", name, text)
		}
	}
}

func TestUnreadableScriptIsAnError(t *testing.T) {
	_, err := buildscript.Read([]string{"Makefile"}, func(string) (string, error) { return "", os.ErrPermission })
	if err == nil {
		t.Error("no error")
	}
}

// Each of these would take for ever if values or nesting were followed without bound.
func TestRunawayScriptsFinish(t *testing.T) {
	var makefile, lists strings.Builder
	makefile.WriteString("V0 = a.cu\n")
	lists.WriteString("set(V0 a.cu)\n")
	for i := range 60 {
		fmt.Fprintf(&makefile, "V%d = $(V%[2]d) $(V%[2]d)$(V%[2]d) $(V%[2]d)\n", i+1, i)
		fmt.Fprintf(&lists, "set(V%d ${V%[2]d} ${V%[2]d}${V%[2]d} ${V%[2]d})\n", i+1, i)
	}
	makefile.WriteString("include Makefile\nX = " + strings.Repeat("$(if $(X),$(sort ", 200) + strings.Repeat("))", 200) + "\nall:\n\tnvcc $(V60) $(X)\n")
	lists.WriteString("add_compile_options(" + strings.Repeat("$<$<A>:", 500) + strings.Repeat(">", 500) + ")\n")
	if changed, _ := (files{"Makefile": makefile.String(), "CMakeLists.txt": lists.String(), "a.cu": ""}).migrate(t); len(changed) != 2 {
		t.Errorf("%d scripts changed, want 2", len(changed))
	}
}

// FuzzScripts checks that no text stops the migration, and that a script with nothing of CUDA's is left alone.
func FuzzScripts(f *testing.F) {
	eachCase(f, func(_ string, _ *txtar.Archive, tree files) {
		for name, text := range tree {
			if !strings.Contains(name, ".c") || strings.HasSuffix(name, ".cmake") {
				for cut := len(text); cut > 0; cut -= 97 {
					f.Add(text[:cut])
				}
			}
		}
	})
	f.Fuzz(func(t *testing.T, text string) {
		files{"Makefile": text, "CMakeLists.txt": text, "main.cu": "", "x.cpp": "", "main.c": "// becomes C++"}.migrate(t, convertC)
		innocent := strings.NewReplacer("cu", "", "CU", "", "nv", "", "NV", "", "Cu", "").Replace(text)
		if lower := strings.ToLower(innocent); strings.Contains(lower, "cu") || strings.Contains(lower, "nv") {
			return
		}
		if changed, _ := (files{"Makefile": innocent, "CMakeLists.txt": innocent, "x.cpp": ""}).migrate(t); len(changed) > 0 {
			t.Errorf("changed into %q", changed)
		}
	})
}

func TestALibraryWithNoCounterpartIsSaidToHaveNone(t *testing.T) {
	_, found := files{
		"a.cu":           "__global__ void k() {}\n",
		"Makefile":       "a: a.cu\n\tnvcc a.cu -lnccl -lcublas\n",
		"CMakeLists.txt": "project(a CUDA)\nadd_executable(a a.cu)\ntarget_link_libraries(a CUDA::nvrtc CUDA::cufft)\n",
	}.migrate(t)
	var unreplaced []string
	for _, f := range found {
		if strings.Contains(f.Message, "no other takes its place") {
			unreplaced = append(unreplaced, f.Subject)
		}
	}
	if diff := cmp.Diff([]string{"CUDA::nvrtc", "-lnccl"}, unreplaced); diff != "" {
		t.Error(diff)
	}
}
