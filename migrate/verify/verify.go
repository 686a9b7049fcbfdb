// Package verify builds an output tree with a real compiler, and traces each error to the CUDA that it came from.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"syclify/migrate/output"
	"syclify/migrate/tree"
)

// DefaultCompiler is looked for on the PATH unless another is named.
const DefaultCompiler = "icpx"

// Options adjusts a build. The zero value is the default.
type Options struct {
	Compiler string
	// Jobs is how many compilers run at once. If it is 0, make runs one, as not every Makefile can take more.
	Jobs int
	// EachFile compiles the sources one by one, even if the tree has a build script.
	EachFile bool
	// Log receives all that the build prints.
	Log io.Writer
	// Progress is called, from any goroutine, as sources are compiled.
	Progress func(done, total int)
}

// Tree is an output tree, with a compiler for it.
type Tree struct {
	Options
	// CompilerPath is where the compiler was found.
	CompilerPath string

	// dir is absolute, and has no links in it, like the paths that build tools print.
	dir, scratch string
	record       *output.Record
	origins      *output.Origins
}

// Open finds the compiler for an output tree. The caller must Close the result.
func Open(out string, options Options) (*Tree, error) {
	t := &Tree{Options: options}
	var err error
	if t.record, err = output.ReadRecord(out); err != nil {
		return nil, err
	}
	compiler := cmp.Or(options.Compiler, DefaultCompiler)
	if t.CompilerPath, err = exec.LookPath(compiler); err != nil {
		return nil, fmt.Errorf("no SYCL compiler: %s was not found; install oneAPI DPC++ and source its setvars.sh, or name a compiler with --compiler", compiler)
	}
	if t.CompilerPath, err = filepath.Abs(t.CompilerPath); err != nil {
		return nil, err
	}
	if t.origins, err = output.ReadOrigins(out); err != nil {
		return nil, err
	}
	if t.dir, err = tree.RealPath(out); err != nil {
		return nil, err
	}
	t.scratch, err = os.MkdirTemp("", "syclify-verify-")
	return t, err
}

// Close removes the files that were compiled outside the tree.
func (t *Tree) Close() error { return os.RemoveAll(t.scratch) }

// Run runs a project's own check in the tree, and stops it, with all that it started, when ctx ends.
func (t *Tree) Run(ctx context.Context, command []string, stdout, stderr io.Writer) error {
	process := t.command(ctx, command...)
	process.Stdout, process.Stderr = stdout, stderr
	return process.Run()
}

func (t *Tree) command(ctx context.Context, words ...string) *exec.Cmd {
	process := exec.CommandContext(ctx, words[0], words[1:]...)
	// A process that is left behind may hold the pipes open.
	process.Dir, process.WaitDelay = t.dir, 2*time.Second
	killGroupOnCancel(process)
	return process
}
