package migrate_test

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/rules"
)

func readTree(t testing.TB, dir string) []migrate.Source {
	var sources []migrate.Source
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || index.LanguageOf(path) == index.NotSource {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, path))
		sources = append(sources, migrate.Source{Path: path, Text: string(text)})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

// eachProject visits every golden case and test program, and the directories listed in SYCLIFY_CORPUS.
func eachProject(t *testing.T, visit func(t *testing.T, sources []migrate.Source)) {
	cases := goldenCases(t)
	for _, path := range slices.Sorted(maps.Keys(cases)) {
		t.Run(filepath.Base(path), func(t *testing.T) { visit(t, sourcesOf(cases[path])) })
	}
	dirs, _ := filepath.Glob("../testdata/programs/*/*")
	for _, dir := range append(dirs, filepath.SplitList(os.Getenv("SYCLIFY_CORPUS"))...) {
		t.Run(filepath.Base(dir), func(t *testing.T) { visit(t, readTree(t, dir)) })
	}
}

func outputsOf(t *testing.T, sources []migrate.Source) []migrate.Source {
	t.Helper()
	result := migrate.Run(sources, migrate.Options{})
	for _, f := range result.Findings {
		if f.Kind.ID == "internal-fault" {
			t.Fatalf("%s: %s in\n%.4000s", f.Path, f.Message, sources[slices.IndexFunc(sources, func(s migrate.Source) bool { return s.Path == f.Path })].Text)
		}
	}
	outputs := make([]migrate.Source, len(sources))
	for i, file := range result.Files {
		outputs[i] = migrate.Source{Path: file.OutputPath, Text: file.Output()}
	}
	return outputs
}

func expectSame(t *testing.T, want, got []migrate.Source) {
	t.Helper()
	for i := range want {
		if want[i] != got[i] {
			t.Errorf("%s (-want +got):\n%.1500s", want[i].Path, cmp.Diff(strings.Split(want[i].Text, "\n"), strings.Split(got[i].Text, "\n")))
		}
	}
}

func changed(sources []migrate.Source, change func(string) string) []migrate.Source {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].Text = change(sources[i].Text)
	}
	return sources
}

func TestOutputNeedsNoEdit(t *testing.T) {
	eachProject(t, func(t *testing.T, sources []migrate.Source) {
		once := outputsOf(t, sources)
		expectSame(t, once, outputsOf(t, once))
	})
}

func TestSavedFormsGiveTheSameResult(t *testing.T) {
	eachProject(t, func(t *testing.T, sources []migrate.Source) {
		sources = changed(sources, func(text string) string {
			return strings.ReplaceAll(strings.TrimPrefix(text, "\xef\xbb\xbf"), "\r", "") + "\n"
		})
		windows := func(text string) string {
			return "\xef\xbb\xbf" + strings.ReplaceAll(text, "\n", "\r\n") + "// caf\xe9 \x93\xfa"
		}
		expectSame(t, changed(outputsOf(t, sources), windows), outputsOf(t, changed(sources, windows)))
	})
}

func TestOutputIsTheSameForAnyNumberOfJobs(t *testing.T) {
	sources := readTree(t, "../testdata/programs")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := outputsOf(t, sources)
	runtime.GOMAXPROCS(8)
	expectSame(t, alone, outputsOf(t, sources))
}

func TestDamagedSourcesCauseNoFault(t *testing.T) {
	eachProject(t, func(t *testing.T, sources []migrate.Source) {
		random := rand.New(rand.NewPCG(3, uint64(len(sources[0].Text))))
		for range 6 {
			outputsOf(t, changed(sources, func(text string) string {
				for range min(6, len(text)) {
					at, from := random.IntN(len(text)+1), random.IntN(len(text)+1)
					text = text[:at] + text[from:min(len(text), from+random.IntN(30))] + text[min(len(text), at+random.IntN(30)):]
				}
				return text[:len(text)-random.IntN(2)*random.IntN(len(text)/2+1)]
			}))
		}
	})
}

func FuzzMigrate(f *testing.F) {
	for _, archive := range goldenCases(f) {
		f.Add(sourcesOf(archive)[0].Text)
	}
	f.Fuzz(func(t *testing.T, text string) { outputsOf(t, []migrate.Source{{Path: "a.cu", Text: text}}) })
}

func TestRulesNameRewritesAndHeadersThatExist(t *testing.T) {
	library := helpers.All()
	for _, rule := range rules.Builtin().All() {
		if rule.Rewrite != "" && !engine.HasRewrite(rule.Rewrite) {
			t.Errorf("%s:%d: there is no rewrite %s", rule.File, rule.Line, rule.Rewrite)
		}
		if rule.Include != "" && engine.IsHelper(rule.Include) && library["syclify/"+rule.Include] == "" {
			t.Errorf("%s:%d: there is no header %s", rule.File, rule.Line, rule.Include)
		}
	}
}
