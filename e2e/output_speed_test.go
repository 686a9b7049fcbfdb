//go:build sycl

package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkKernelsAgainstSYCL reports the time of migrated kernels over that of the same ones written in SYCL.
func BenchmarkKernelsAgainstSYCL(b *testing.B) {
	reportRatios(b, "../testdata/benchmarks/kernels", "sycl")
}

// reportRatios runs a program that prints lines of `name ratio`.
func reportRatios(b *testing.B, source, against string) {
	out := migrate(b, source)
	program := compile(b, out, "-O2")
	for b.Loop() {
		for line := range strings.Lines(run(b, out, program)) {
			var name string
			var ratio float64
			if _, err := fmt.Sscan(line, &name, &ratio); err != nil {
				b.Fatalf("%q: %v", line, err)
			}
			b.ReportMetric(ratio, name+"/"+against)
		}
	}
}

const (
	coreHeaders = `#include <syclify/barrier.hpp>
#include <syclify/launch.hpp>
#include <syclify/local_memory.hpp>
#include <syclify/memory.hpp>
#include <syclify/stream.hpp>
`
	migratedProgram = coreHeaders + `int main() {
  float *v, first;
  syclify::malloc_device(&v, 32 * sizeof(float));
  syclify::parallel_for({1, 32}, [v]() mutable { v[syclify::global_id().x] = 1; });
  syclify::copy_bytes(&first, v, sizeof first, syclify::device_to_host);
  syclify::free_device(v);
}
`
	syclHeader  = "#include <sycl/sycl.hpp>\n"
	syclProgram = syclHeader + `int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  float *v = sycl::malloc_device<float>(32, queue), first;
  queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1> item) { v[item.get_global_id(0)] = 1; });
  queue.memcpy(&first, v, sizeof first).wait();
  sycl::free(v, queue);
}
`
)

// BenchmarkCompilingAgainstSYCL reports the processor time of compiling the core headers over that of SYCL's
// own header, and the same for a program with one kernel. The sides take turns, and each is given its best time.
func BenchmarkCompilingAgainstSYCL(b *testing.B) {
	for name, sources := range map[string][2]string{"headers": {coreHeaders, syclHeader}, "program": {migratedProgram, syclProgram}} {
		b.Run(name, func(b *testing.B) {
			var migrated, plain []time.Duration
			for b.Loop() {
				migrated, plain = append(migrated, compileTime(b, sources[0])), append(plain, compileTime(b, sources[1]))
			}
			b.ReportMetric(slices.Min(migrated).Seconds()/slices.Min(plain).Seconds(), "x-sycl")
			b.ReportMetric(slices.Min(plain).Seconds(), "sycl-s")
		})
	}
}

func compileTime(b *testing.B, source string) time.Duration {
	file := sourceFile(b, "main.cpp", source)
	compiler := exec.Command("icpx", "-fsycl", "-O2", "-I../compat", "-c", file, "-o", file+".o")
	if output, err := compiler.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return compiler.ProcessState.UserTime() + compiler.ProcessState.SystemTime()
}
