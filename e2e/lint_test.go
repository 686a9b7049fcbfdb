//go:build sycl

package e2e

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"
)

func TestExampleWorkflowPassesActionlint(t *testing.T) {
	repository := writeTree(t, map[string]string{
		".git/HEAD": "", ".github/workflows/portability.yml": textOf(t, "../docs/examples/github-workflow.yml"), "tools/syclify/action.yml": textOf(t, "../action.yml"),
	})
	if _, err := exec.LookPath("actionlint"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("there is no actionlint: `make toolchain` installs it")
	}
	run(t, repository, "actionlint")
}

// The Action's last step runs as a runner would run it, with a path that a shell could misread.
func TestActionScript(t *testing.T) {
	var action struct {
		Runs struct{ Steps []struct{ Run string } }
	}
	if err := yaml.Unmarshal([]byte(textOf(t, "../action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	const source = "-my $(src)"
	repository := writeTree(t, map[string]string{source + "/a.cu": "__global__ void k(double) {}\n"})
	for level, passes := range map[string]bool{"": true, "warning": false} {
		output, err := try(t, repository, "env", "RUNNER_TEMP="+filepath.Dir(syclify), "SOURCE="+source, "FAIL_ON="+level, "BASELINE=", "SARIF=out.sarif",
			"bash", "-eo", "pipefail", "-c", action.Runs.Steps[len(action.Runs.Steps)-1].Run)
		if (err == nil) != passes || !strings.Contains(output, "::warning file="+source+"/a.cu,line=1") {
			t.Errorf("failing on %q: %v\n%s", level, err, output)
		}
		if !strings.Contains(textOf(t, filepath.Join(repository, "out.sarif")), "uses-fp64") {
			t.Error("the SARIF lacks the finding")
		}
	}
}

// SYCLIFY_TREE names another tree for these benchmarks.
func benchmarkTree() string { return cmp.Or(os.Getenv("SYCLIFY_TREE"), "../testdata/programs") }

// timeOf runs syclify, which may find blockers.
func timeOf(b *testing.B, arguments ...string) time.Duration {
	took, _, err := timed(append([]string{syclify}, arguments...)...)
	if exit, exited := errors.AsType[*exec.ExitError](err); err != nil && (!exited || exit.ExitCode() != 1) {
		b.Fatal(err)
	}
	return took
}

func BenchmarkLintAgainstMigrate(b *testing.B) {
	var linting, migrating time.Duration
	for b.Loop() {
		linting += timeOf(b, "lint", benchmarkTree())
		migrating += timeOf(b, "migrate", benchmarkTree(), "-o", filepath.Join(b.TempDir(), "out"))
	}
	b.ReportMetric(float64(linting)/float64(migrating), "lint/migrate")
}

func BenchmarkLintOneFile(b *testing.B) {
	for b.Loop() {
		timeOf(b, "lint", "../testdata/programs/core/vector_add/main.cu")
	}
}

func BenchmarkReport(b *testing.B) {
	page, chromium := filepath.Join(b.TempDir(), "report.html"), startBrowser(b)
	var writing, opening time.Duration
	for b.Loop() {
		writing += timeOf(b, "report", benchmarkTree(), "-o", page)
		start := time.Now()
		chromium.open(page)
		opening += time.Since(start)
	}
	b.ReportMetric(writing.Seconds()/float64(b.N), "s/write")
	b.ReportMetric(opening.Seconds()/float64(b.N), "s/open")
}
