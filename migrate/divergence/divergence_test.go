package divergence_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"syclify/migrate"
)

func samples(t *testing.T) []string {
	t.Helper()
	golden, err := txtar.ParseFile("../../testdata/golden/barriers.txtar")
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile("../../testdata/programs/threads/leaving/main.cu")
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{string(program)}
	for _, file := range golden.Files {
		if strings.HasSuffix(file.Name, ".cu") {
			texts = append(texts, string(file.Data))
		}
	}
	return texts
}

func run(text string) *migrate.Result {
	return migrate.Run([]migrate.Source{{Path: "main.cu", Text: text}}, migrate.Options{})
}

func TestLineEndsDoNotMatter(t *testing.T) {
	for _, text := range samples(t) {
		want := strings.ReplaceAll(run(text).Files[0].Output(), "\n", "\r\n")
		if diff := cmp.Diff(want, run(strings.ReplaceAll(text, "\n", "\r\n")).Files[0].Output()); diff != "" {
			t.Errorf("-want +got:\n%s", diff)
		}
	}
}

func TestDamagedCodeCausesNoFault(t *testing.T) {
	random, token := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\w+|\s+|.`)
	for _, text := range samples(t) {
		tokens := token.FindAllString(text, -1)
		for range 100 {
			damaged := slices.Clone(tokens)
			for range 1 + len(tokens)/150 {
				damaged[random.IntN(len(tokens))] = []string{"", tokens[random.IntN(len(tokens))]}[random.IntN(2)]
			}
			for _, f := range run(strings.Join(damaged, "")).Findings {
				if f.Kind.ID == "internal-fault" {
					t.Fatalf("%s\n%s", f.Message, strings.Join(damaged, ""))
				}
			}
		}
	}
}

// BenchmarkLongKernel should take four times as long for a kernel four times the size.
func BenchmarkLongKernel(b *testing.B) {
	const round = "if (v[t] < 0) return;\nn += v[0];\nif (n > 3) __syncthreads();\nv[t] += n;\n__syncthreads();\n"
	for _, rounds := range []int{250, 1000} {
		text := "__global__ void k(int *v, int n) {\nint t = threadIdx.x;\n" + strings.Repeat(round, rounds) + "}\n"
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			for b.Loop() {
				run(text)
			}
		})
	}
}
