//go:build unix

package migrate_test

import (
	"flag"
	"maps"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/tools/txtar"

	"syclify/migrate"
	"syclify/migrate/buildscript"
	"syclify/migrate/index"
	"syclify/migrate/lint"
	"syclify/migrate/plan"
	"syclify/migrate/tree"
)

var copies = flag.Int("copies", 500, "the size of BenchmarkGrowth's smaller input")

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

func numbered(text string, i int) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "@", strconv.Itoa(i)), "^", strconv.Itoa(i+1))
}

var repeated = regexp.MustCompile(`«[^»]*»`)

// grow returns a shape's texts by path, with n copies of what it repeats.
func grow(shape []txtar.File, n int) map[string]string {
	texts := map[string]string{}
	for _, file := range shape {
		text := strings.NewReplacer("KERNEL", sampleKernel, "¤", strconv.Itoa(n)).Replace(string(file.Data))
		texts[numbered(file.Name, 0)] = repeated.ReplaceAllStringFunc(text, func(part string) string {
			var all strings.Builder
			for i := range n {
				all.WriteString(numbered(strings.Trim(part, "«»"), i))
			}
			return all.String()
		})
		for i := 0; i < n && strings.Contains(file.Name, "@"); i++ {
			texts[numbered(file.Name, i)] = numbered(text, i)
		}
	}
	return texts
}

// migrateAndLint does all that the commands do between reading and writing.
func migrateAndLint(b *testing.B, texts map[string]string) {
	paths := slices.Sorted(maps.Keys(texts))
	var sources []migrate.Source
	for _, path := range paths {
		if index.LanguageOf(path) != index.NotSource {
			sources = append(sources, migrate.Source{Path: path, Text: texts[path]})
		}
	}
	scripts, err := buildscript.Read(paths, func(path string) (string, error) { return texts[path], nil })
	if err != nil {
		b.Fatal(err)
	}
	options := migrate.Options{Lean: true}
	scripts.Configure(&options.Config)
	result := migrate.Run(sources, options)
	for _, file := range result.Files {
		file.Output()
	}
	scripts.Migrate(result)
	for _, f := range lint.Check(&plan.Plan{Tree: &tree.Tree{}, Result: result, Findings: result.Findings}, nil).Findings {
		if f.Kind.ID == "internal-fault" || f.Kind.ID == "unreadable-source" || f.Kind.ID == "expansion-limit" {
			b.Fatal(f.Message)
		}
	}
}

// costOf returns the seconds of CPU time and the bytes of allocation that work takes. The collector is
// off, since it would charge the larger input for a heap that the smaller never reaches.
func costOf(work func()) (seconds, bytes float64) {
	used := func() (seconds, bytes float64) {
		var usage syscall.Rusage
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9, float64(memory.TotalAlloc)
	}
	runtime.GC()
	debug.FreeOSMemory() // empties the pools and gives up the pages, as in a new process
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1 << 30))
	secondsBefore, bytesBefore := used()
	work()
	seconds, bytes = used()
	return seconds - secondsBefore, bytes - bytesBefore
}

// BenchmarkGrowth reports how much more CPU time and allocation ten times the input takes, for each way of growing.
func BenchmarkGrowth(b *testing.B) {
	archive, err := txtar.ParseFile("../testdata/growth.txtar")
	if err != nil {
		b.Fatal(err)
	}
	shapes := map[string][]txtar.File{}
	for _, file := range archive.Files {
		shape, name, _ := strings.Cut(file.Name, "/")
		shapes[shape] = append(shapes[shape], txtar.File{Name: name, Data: file.Data})
	}
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		b.Run(name, func(b *testing.B) {
			small, large := grow(shapes[name], *copies), grow(shapes[name], 10**copies)
			migrateAndLint(b, small) // parses the rules
			var seconds, bytes [2][]float64
			for b.Loop() {
				for i, inputs := range [][]map[string]string{slices.Repeat([]map[string]string{small}, 10), {large}} {
					var took, allocated float64
					for _, texts := range inputs {
						oneTook, oneAllocated := costOf(func() { migrateAndLint(b, texts) })
						took, allocated = took+oneTook, allocated+oneAllocated
					}
					seconds[i], bytes[i] = append(seconds[i], took), append(bytes[i], allocated)
				}
			}
			b.ReportMetric(1e3*slices.Min(seconds[1]), "large-cpu-ms")
			b.ReportMetric(10*slices.Min(seconds[1])/slices.Min(seconds[0]), "x-time")
			b.ReportMetric(10*slices.Min(bytes[1])/slices.Min(bytes[0]), "x-memory")
		})
	}
}
