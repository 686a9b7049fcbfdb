package migrate_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"syclify/migrate"
)

func migrateAll(sources []migrate.Source) {
	for _, file := range migrate.Run(sources, migrate.Options{}).Files {
		file.Output()
	}
}

// BenchmarkRun times the API on the test programs, and on each directory listed in SYCLIFY_CORPUS.
func BenchmarkRun(b *testing.B) {
	for _, dir := range append(filepath.SplitList(os.Getenv("SYCLIFY_CORPUS")), "../testdata/programs") {
		b.Run(filepath.Base(dir), func(b *testing.B) {
			sources, lines := readTree(b, dir), 0
			for _, source := range sources {
				lines += strings.Count(source.Text, "\n")
			}
			b.ReportAllocs()
			for b.Loop() {
				migrateAll(sources)
			}
			b.ReportMetric(float64(lines*b.N)/b.Elapsed().Seconds(), "lines/s")
		})
	}
}

// repeat joins n copies of a text, in which @ stands for the copy's number and ^ for the next.
func repeat(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.NewReplacer("@", fmt.Sprint(i), "^", fmt.Sprint(i+1)).Replace(text))
	}
	return all.String()
}

const sampleKernel = `__constant__ float scale@;
__device__ float step@(float x) { return min(x, scale@) + __shfl_xor_sync(~0u, x, 1); }
__global__ void kernel@(float *p, int n) {
  __shared__ float tile[32];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  tile[threadIdx.x] = step@(p[i]);
  __syncthreads();
  p[i] = tile[31 - threadIdx.x];
}
void run@(float *p) { cudaMemset(p, 0, 4); kernel@<<<1, 32>>>(p, 32); }
`

func files(n int, path, text string) []migrate.Source {
	sources := make([]migrate.Source, n)
	for i := range sources {
		number := strings.NewReplacer("@", fmt.Sprint(i), "^", fmt.Sprint(i+1))
		sources[i] = migrate.Source{Path: number.Replace(path), Text: number.Replace(text)}
	}
	return sources
}

var shapes = map[string]func(n int) []migrate.Source{
	"programs": func(n int) []migrate.Source { return files(n, "p@/a.cu", repeat(1, sampleKernel)) },
	"one-file": func(n int) []migrate.Source { return files(1, "a.cu", repeat(n, sampleKernel)) },
	"one-function": func(n int) []migrate.Source {
		return files(1, "a.cu", "__global__ void k(int *p) {\n"+repeat(4*n, "  int v@ = min(p[threadIdx.x], @);\n  __syncthreads();\n")+"}\n")
	},
	"shared-header": func(n int) []migrate.Source {
		return append(files(n, "a@.cu", "#include \"common.cuh\"\nnamespace {\n"+repeat(1, sampleKernel)+"}\n"), files(1, "common.cuh", "#define N 4\n")...)
	},
	"include-chain": func(n int) []migrate.Source {
		return append(files(n, "h@.cuh", "#include \"h^.cuh\"\n"+sampleKernel), files(1, "a.cu", "#include \"h0.cuh\"\n")...)
	},
}

// BenchmarkGrowth reports how much more time and allocation ten times the input takes, for each way of growing.
func BenchmarkGrowth(b *testing.B) {
	const small = 1000
	for name, shape := range shapes {
		b.Run(name, func(b *testing.B) {
			inputs := [2][]migrate.Source{shape(small), shape(10 * small)}
			var took [2]time.Duration
			var allocated [2]uint64
			for b.Loop() {
				for i, repeats := range []int{10, 1} {
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					start := time.Now()
					for range repeats {
						migrateAll(inputs[i])
					}
					took[i] += time.Since(start)
					runtime.ReadMemStats(&after)
					allocated[i] += after.TotalAlloc - before.TotalAlloc
				}
			}
			b.ReportMetric(10*float64(took[1])/float64(took[0]), "x-time")
			b.ReportMetric(10*float64(allocated[1])/float64(allocated[0]), "x-memory")
		})
	}
}
