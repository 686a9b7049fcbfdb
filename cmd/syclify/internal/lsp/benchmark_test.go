//go:build unix

package lsp_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"syclify/migrate/index"
)

// timed returns the milliseconds of wall time and of CPU time that work takes.
func timed(work func()) (wall, cpu float64) {
	used := func() int64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	start, before := time.Now(), used()
	work()
	return time.Since(start).Seconds() * 1e3, float64(used()-before) / 1e6
}

func liveMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkTyping types statements into the largest .cu file of the tree at SYCLIFY_CORPUS, a key an iteration,
// and deletes them again. The times include the client's. After each statement the whole workspace is analysed.
func BenchmarkTyping(b *testing.B) {
	root, err := filepath.Abs(cmp.Or(os.Getenv("SYCLIFY_CORPUS"), "../../../../examples"))
	must(b, err)
	files := readFiles(b, root)
	maps.DeleteFunc(files, func(name, _ string) bool { return index.LanguageOf(name) != index.CUDA })
	name := slices.MaxFunc(slices.Collect(maps.Keys(files)), func(x, y string) int { return len(files[x]) - len(files[y]) })
	c := connect(b, root)
	readyWall, readyCPU := timed(func() {
		c.initialize("utf-16", ".").open(name)
		c.settle(name)
	})
	const statement = " if (cudaMemcpy(to, from, n, cudaMemcpyDefault)) { cudnnCreate(0); }"
	random := rand.New(rand.NewPCG(1, 8))
	var walls, cpus []float64
	var at int
	firstHeap := liveMegabytes()
	for typed := 0; b.Loop(); typed = (typed + 1) % (len(statement) + 1) {
		if text := c.texts[name]; typed == 0 {
			at = strings.LastIndex(text[:random.IntN(len(text))], ";\n") + 1
		}
		wall, cpu := timed(func() {
			if typed < len(statement) {
				c.replace(name, at+typed, at+typed, statement[typed:typed+1])
			} else {
				c.replace(name, at, at+typed, "")
			}
		})
		if walls, cpus = append(walls, wall), append(cpus, cpu); typed == len(statement)-1 {
			c.settle(name)
		}
	}
	c.settle(name)
	c.heard = nil
	slices.Sort(walls)
	slices.Sort(cpus)
	for unit, value := range map[string]float64{
		"ready-ms": readyWall, "ready-cpu-ms": readyCPU, "p50-ms": walls[len(walls)/2], "p95-ms": walls[len(walls)*95/100],
		"p50-cpu-ms": cpus[len(cpus)/2], "p95-cpu-ms": cpus[len(cpus)*95/100], "first-heap-MB": firstHeap, "last-heap-MB": liveMegabytes(),
	} {
		b.ReportMetric(value, unit)
	}
}
