//go:build sycl && linux

package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// BenchmarkAgainstClang compares a whole `migrate` process on the tree in SYCLIFY_CORPUS with `cp -r`, and with
// Clang's CUDA front end on those of every eighth .cu file that it accepts.
// CUDA_PATH is a CUDA toolkit, which only Clang needs.
func BenchmarkAgainstClang(b *testing.B) {
	corpus, cuda := os.Getenv("SYCLIFY_CORPUS"), os.Getenv("CUDA_PATH")
	if corpus == "" || cuda == "" {
		b.Skip("set SYCLIFY_CORPUS and CUDA_PATH")
	}
	const clangStride = 8
	var lines, cudaLines, acceptedLines, accepted, seen int
	var clang time.Duration
	_ = filepath.WalkDir(corpus, func(path string, _ fs.DirEntry, _ error) error {
		extension := filepath.Ext(path)
		if !slices.Contains([]string{".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".hpp"}, extension) {
			return nil
		}
		text, _ := os.ReadFile(path)
		count := bytes.Count(text, []byte("\n"))
		if lines += count; extension != ".cu" {
			return nil
		}
		if cudaLines, seen = cudaLines+count, seen+1; seen%clangStride != 0 {
			return nil
		}
		took, _, err := timed("clang++-19", "-x", "cuda", "--cuda-host-only", "-fsyntax-only", "-w", "--cuda-path="+cuda, path)
		if err == nil {
			clang, acceptedLines, accepted = clang+took, acceptedLines+count, accepted+1
		}
		return nil
	})
	var migrating, copying []time.Duration
	var peak int64
	for b.Loop() {
		dir := b.TempDir()
		took, kilobytes, _ := timed(syclify, "migrate", corpus, "-o", filepath.Join(dir, "out"))
		if !exists(dir, "out", "syclify") {
			b.Fatal("nothing was migrated")
		}
		migrating, peak = append(migrating, took), max(peak, kilobytes)
		took, _, _ = timed("cp", "-r", corpus, filepath.Join(dir, "copy"))
		copying = append(copying, took)
	}
	ours, theirs := median(migrating).Seconds(), float64(acceptedLines)/clang.Seconds()
	b.Logf("%d lines, %d of them in .cu files, in %.3f s; Clang accepted %d files of %d lines in %.1f s", lines, cudaLines, ours, accepted, acceptedLines, clang.Seconds())
	b.ReportMetric(float64(lines)/ours/theirs, "x-clang")
	b.ReportMetric(float64(cudaLines)/ours/theirs, "x-clang-cu-lines-only")
	b.ReportMetric(ours/median(copying).Seconds(), "x-cp")
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}

func timed(command ...string) (took time.Duration, peakKilobytes int64, err error) {
	process := exec.Command(command[0], command[1:]...)
	start := time.Now()
	if err = process.Run(); process.ProcessState == nil {
		return 0, 0, err
	}
	return time.Since(start), process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss, err
}

func median(durations []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(durations))[len(durations)/2]
}
