package lint

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"syclify/migrate"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
	"syclify/rules"
)

// The blanks are wherever a formatter may break a line. The device launch has a finding that quotes its source.
const program = `__global__ void child ( ) { }
__global__ void scale ( double * v ) { * v *= 2 ; child <<< 1 , 1 >>> ( ) ; }
__device__ void assemble ( int a ) { asm ( "no.such.instruction" "with a long tail of text, and more than sixty bytes" : : "r" ( a ) ) ; }
void first ( int a ) { legacy ( a ) ; legacy ( a ) ; legacy ( a + 1 ) ; scale <<< 1 , 32 * 32 >>> ( 0 ) ; }
void second ( int a ) { legacy ( a ) ; }
`

func check(t *testing.T, path, text string, baseline *Baseline) *Result {
	t.Helper()
	var options migrate.Options
	options.Rules = rules.Builtin().With([]*rules.Rule{{Name: "legacy", Blocker: "Use another."}})
	planned, err := plan.New(&tree.Tree{Sources: []migrate.Source{{Path: path, Text: text}}}, options)
	if err != nil {
		t.Fatal(err)
	}
	result := Check(planned, nil)
	if baseline != nil {
		result.Subtract(baseline)
	}
	return result
}

func baselineOf(t *testing.T, path, text string) *Baseline {
	t.Helper()
	file := filepath.Join(t.TempDir(), "baseline.json")
	if err := os.WriteFile(file, check(t, path, text, nil).Baseline(), 0o644); err != nil {
		t.Fatal(err)
	}
	baseline, err := ReadBaseline(file)
	if err != nil {
		t.Fatal(err)
	}
	return baseline
}

func TestOneNewCallIsOneNewFindingAtItsOwnLine(t *testing.T) {
	baseline := baselineOf(t, "a.cu", program)
	for _, c := range []struct {
		name, text string
		line       int
	}{
		{"a new function", "void added(int a) { legacy(a); }\n" + program, 1},
		{"a new statement", strings.Replace(program, "void first ( int a ) {", "void first(int a) {\nlegacy(7);\n", 1), 5},
		{"a copy of a statement", strings.Replace(program, "void second ( int a ) { legacy ( a ) ;", "void second(int a) { legacy(a);\nlegacy(a);", 1), 6},
	} {
		if found := check(t, "a.cu", c.text, baseline).Findings; len(found) != 1 || found[0].Line != c.line {
			t.Errorf("%s gave %+v", c.name, found)
		}
	}
}

func TestReformattingAndMovingGiveNoNewFinding(t *testing.T) {
	baseline := baselineOf(t, "a.cu", program)
	if len(baseline.Findings) < 8 {
		t.Fatalf("the program has too few findings to test with: %+v", baseline.Findings)
	}
	want := string(check(t, "a.cu", program, nil).Baseline())
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		lines := strings.SplitAfter(program, "\n")[1:]
		random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		var text strings.Builder
		quoted := false
		for _, r := range "__global__ void child ( ) { }\n" + strings.Join(lines, "") {
			if quoted = quoted != (r == '"'); r == ' ' && !quoted {
				text.WriteString([]string{" ", "\t", "\n    ", "\r\n\r\n", " /* why */ "}[random.IntN(5)])
			} else {
				text.WriteRune(r)
			}
		}
		if result := check(t, "a.cu", text.String(), baseline); len(result.Findings) > 0 || result.Resolved > 0 {
			t.Fatalf("%+v\nis new in:\n%s", result.Findings, text.String())
		}
		if got := string(check(t, "a.cu", text.String(), nil).Baseline()); got != want {
			t.Fatalf("the baseline changed from\n%s\nto\n%s", want, got)
		}
	}
}

func TestRenamingGivesNoNewFinding(t *testing.T) {
	baseline := baselineOf(t, "caf\xe9.cu", program)
	for path, text := range map[string]string{
		"moved/b.cu": program, "caf\xe9.cu": strings.NewReplacer("first", "renamed", "a + 1", "a + 2").Replace(program),
	} {
		if found := check(t, path, text, baseline).Findings; len(found) > 0 {
			t.Errorf("%s has new findings: %+v", path, found)
		}
	}
}

func TestCodeThatComesToLifeIsNew(t *testing.T) {
	const text = "#if 0\nvoid f() { legacy(1); }\n#endif\n"
	if result := check(t, "a.cu", strings.Replace(text, "0", "1", 1), baselineOf(t, "a.cu", text)); !result.Fails("blocker") {
		t.Errorf("a note in the baseline accepted a blocker: %+v", result)
	}
}
