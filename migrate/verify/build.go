package verify

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"
	"golang.org/x/sync/errgroup"
)

// Build is the outcome of building a tree.
type Build struct {
	// Method says how it was built.
	Method string
	Failed bool
	Errors []Error
	// Tail holds the last lines that a failed step printed, for failures that have no place in a source.
	Tail []string
}

// builder gathers what the steps of a build print.
type builder struct {
	*Tree
	// units lists the tree's translation units, and waiting those, by base name, that the build has yet to mention.
	units   []string
	waiting map[string]int

	mutex  sync.Mutex
	done   int
	result Build
}

// Build compiles the tree by its CMakeLists.txt or its Makefile. Without either, it compiles each source by itself.
// An error means that the build could not be tried.
func (t *Tree) Build(ctx context.Context) (*Build, error) {
	b := &builder{Tree: t, waiting: map[string]int{}}
	for _, name := range t.origins.Paths() {
		if isUnit(name) && t.has(name) {
			b.units = append(b.units, name)
			b.waiting[path.Base(name)]++
		}
	}
	b.advance(0)
	var err error
	switch {
	case !t.EachFile && t.has("CMakeLists.txt"):
		err = b.cmake(ctx)
	case !t.EachFile && slices.ContainsFunc([]string{"GNUmakefile", "makefile", "Makefile"}, t.has):
		err = b.make(ctx)
	default:
		err = b.eachFile(ctx)
	}
	b.result.Errors = sortErrors(b.result.Errors)
	return &b.result, cmp.Or(ctx.Err(), err)
}

func isUnit(name string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++", ".C", ".c"}, path.Ext(name))
}

func (t *Tree) has(name string) bool {
	_, err := os.Stat(filepath.Join(t.dir, name))
	return err == nil
}

func (b *builder) jobs() int { return cmp.Or(b.Jobs, runtime.GOMAXPROCS(0)) }

func (b *builder) cmake(ctx context.Context) error {
	b.result.Method = "cmake, in build/"
	if err := b.step(ctx, "cmake", "-S", ".", "-B", "build", "-DCMAKE_CXX_COMPILER="+b.CompilerPath); err != nil || b.result.Failed {
		return err
	}
	keepGoing := []string{"-k"}
	if b.has("build/build.ninja") {
		keepGoing = append(keepGoing, "0")
	}
	return b.step(ctx, append([]string{"cmake", "--build", "build", "-j", strconv.Itoa(b.jobs()), "--"}, keepGoing...)...)
}

func (b *builder) make(ctx context.Context) error {
	b.result.Method = "make"
	words := []string{"make", "-k", "-w", "-j", strconv.Itoa(max(b.Jobs, 1))}
	if b.Compiler != "" {
		words = append(words, "SYCL_COMPILER="+strings.ReplaceAll(shellescape.Quote(b.CompilerPath), "$", "$$"))
	}
	return b.step(ctx, words...)
}

func (b *builder) eachFile(ctx context.Context) error {
	b.result.Method = "the compiler, a file at a time and without linking"
	var group errgroup.Group
	group.SetLimit(b.jobs())
	b.waiting = nil
	for i, unit := range b.units {
		group.Go(func() error {
			defer b.advance(1)
			words := []string{b.CompilerPath, "-c", "./" + unit, "-o", filepath.Join(b.scratch, fmt.Sprint(i, ".o"))}
			flags := b.record.CompileFlags(".")
			if path.Ext(unit) == ".c" {
				// What is still C holds no device code.
				words = slices.Insert(words, 1, "-x", "c")
				flags = slices.DeleteFunc(flags, func(flag string) bool { return !isPreprocessorFlag(flag) })
			}
			return b.step(ctx, append(words, flags...)...)
		})
	}
	return group.Wait()
}

func isPreprocessorFlag(flag string) bool {
	return strings.HasPrefix(flag, "-I") || strings.HasPrefix(flag, "-D") || strings.HasPrefix(flag, "-idirafter")
}

// step runs one command of the build. Its failure is part of the result, and no error.
func (b *builder) step(ctx context.Context, words ...string) error {
	const tailLength = 20
	process := b.command(ctx, words...)
	// The messages are parsed, so they must be in English.
	process.Env = append(process.Environ(), "LANGUAGE=C", "LC_MESSAGES=C")
	printed, printing := io.Pipe()
	process.Stdout, process.Stderr = printing, printing
	if err := process.Start(); err != nil {
		return fmt.Errorf("cannot build: %w", err)
	}
	go func() { printing.CloseWithError(cmp.Or(process.Wait(), io.EOF)) }()
	parser := errorParser{Tree: b.Tree}
	var tail []string
	var err error
	for reader := bufio.NewReader(printed); err == nil; {
		var line string
		if line, err = reader.ReadString('\n'); line != "" {
			b.observe(line)
			line = strings.TrimRight(line, "\r\n")
			parser.read(line)
			tail = append(tail[max(0, len(tail)+1-tailLength):], line)
		}
	}
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.result.Failed, b.result.Errors = true, append(b.result.Errors, parser.errors...)
		if len(parser.errors) == 0 {
			b.result.Tail = tail
		}
	}
	return nil
}

// observe counts a source as under way when a build tool first names it.
func (b *builder) observe(line string) {
	b.mutex.Lock()
	if b.Log != nil {
		_, _ = io.WriteString(b.Log, line)
	}
	named := 0
	for word := range strings.FieldsSeq(line) {
		if name := strings.TrimSuffix(path.Base(word), ".o"); b.waiting[name] > 0 {
			b.waiting[name]--
			named++
		}
	}
	b.mutex.Unlock()
	b.advance(named)
}

func (b *builder) advance(count int) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.done += count; b.Progress != nil {
		b.Progress(b.done, len(b.units))
	}
}
