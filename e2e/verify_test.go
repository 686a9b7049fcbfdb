//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestVerify(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	program := `#include <cstdio>

__global__ void total(double *sum) {
  *sum = __shfl_sync(0xffffffff, 7.0, 0);
}

int main() {
  double *sum;
  cudaMallocManaged(&sum, sizeof *sum);
  total<<<1, 32>>>(sum);
  cudaDeviceSynchronize();
  printf("sum %g\n", *sum);
  cudaFree(sum);
}
`
	write(filepath.Join(source, "Makefile"), "app: main.cu\n\tnvcc -o app main.cu\n")
	write(filepath.Join(source, "main.cu"), strings.Replace(program, "cudaFree(sum)", "cudaFree(sum, 1, 2)", 1))
	out := migrate(t, source)
	generated, err := os.ReadFile(filepath.Join(out, "main.sycl.cpp"))
	if err != nil {
		t.Fatal(err)
	}
	write(filepath.Join(out, "main.sycl.cpp"), "// Two lines\n// by hand.\n"+string(generated))
	expect := func(printed string, patterns ...string) {
		for _, pattern := range patterns {
			if !regexp.MustCompile("(?m)" + pattern).MatchString(printed) {
				t.Errorf("no match for %s in:\n%s", pattern, printed)
			}
		}
	}
	printed, err := try(t, ".", syclify, "verify", out)
	if err == nil {
		t.Error("a tree that does not compile was passed")
	}
	expect(printed, `^main\.cu:13: error: .*\n    at .*/main\.sycl\.cpp:\d+:\d+, written by rule cudaFree$`, `with make: 1 error\.`,
		`^  sub-groups of 32: yes \(used by main\.sycl\.cpp\)$`, `^  double precision \(fp64\): yes`, `^  work-group size: \d+ items$`)

	write(filepath.Join(source, "main.cu"), program)
	run(t, ".", syclify, "migrate", source, "-o", out)
	expect(run(t, ".", syclify, "verify", out, "--", "./app"), `builds with make`, `^sum 7$`, `passed`)
}
