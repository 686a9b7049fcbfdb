package migrate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
