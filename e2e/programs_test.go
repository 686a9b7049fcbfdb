//go:build sycl

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestPrograms migrates, builds and runs each testdata/programs/GROUP/NAME.
// Where it has an expected.txt, that is all that the program may print.
func TestPrograms(t *testing.T) {
	sources, _ := filepath.Glob("../testdata/programs/*/*")
	for _, source := range sources {
		t.Run(filepath.Base(filepath.Dir(source))+"/"+filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			printed := expectPass(t, build(t, source, migrate(t, source)))
			if want, err := os.ReadFile(filepath.Join(source, "expected.txt")); err == nil {
				if diff := cmp.Diff(string(want), printed); diff != "" {
					t.Errorf("output differs (-want +got):\n%s", diff)
				}
			}
		})
	}
}

func TestExample(t *testing.T) {
	t.Parallel()
	expectPass(t, compile(t, migrate(t, "../examples/saxpy")))
}
