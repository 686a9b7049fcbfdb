//go:build sycl

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkLibraryOverhead reports the time of GEMM, FFT, sort and reduce through the helpers, as a ratio to
// direct oneMKL and oneDPL calls.
func BenchmarkLibraryOverhead(b *testing.B) {
	program := compile(b, migrate(b, "testdata/library_overhead"), "-O2")
	for b.Loop() {
		for line := range strings.Lines(run(b, ".", program)) {
			var name string
			var helper, direct float64
			if _, err := fmt.Sscan(line, &name, &helper, &direct); err != nil {
				b.Fatalf("%q: %v", line, err)
			}
			b.ReportMetric(helper/direct, name+"-ratio")
			b.ReportMetric(helper-direct, name+"-extra-ns")
		}
	}
}
