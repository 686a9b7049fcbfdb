// Package helpers writes a project's copy of the helper library: the headers that
// it uses and no others, and the compiler flags that they need.
package helpers

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"syclify/compat"
)

// Dir is where an output tree holds the library. Headers are under its syclify folder.
const Dir = "syclify/include"

// Library is a set of headers that is closed under inclusion, by path below Dir.
type Library map[string]string

var (
	// Both start with a literal, which is far quicker to search for than the start of a line.
	includeLine = regexp.MustCompile(`\n#include <(syclify/[^>]+)>`)
	// A header states what it needs of the compiler or the linker in a line such as `// syclify-link: -lmkl_core`.
	flagLine = regexp.MustCompile(`\n// syclify-(compile|link): (.+)`)
)

// header is what has been read of one. Build scripts ask about the same few many times.
type header struct {
	text     string
	includes []string
	// flags holds the matches of flagLine.
	flags [][]string
}

var headersRead sync.Map

// headerAt returns nil for a path that the library lacks.
func headerAt(path string) *header {
	if known, ok := headersRead.Load(path); ok {
		return known.(*header)
	}
	text, err := compat.Headers.ReadFile(path)
	if err != nil {
		return nil
	}
	h := &header{text: string(text)}
	h.flags = flagLine.FindAllStringSubmatch(h.text, -1)
	for _, match := range includeLine.FindAllStringSubmatch(h.text, -1) {
		h.includes = append(h.includes, match[1])
	}
	headersRead.Store(path, h)
	return h
}

// Select returns the headers named, such as `memory.hpp`, with all that they include.
func Select(headers []string) (Library, error) {
	library := Library{}
	var pending []string
	for _, name := range headers {
		pending = append(pending, "syclify/"+name)
	}
	for i := 0; i < len(pending); i++ {
		if _, done := library[pending[i]]; done {
			continue
		}
		h := headerAt(pending[i])
		if h == nil {
			return nil, fmt.Errorf("the helper library has no header %s", pending[i])
		}
		library[pending[i]], pending = h.text, append(pending, h.includes...)
	}
	return library, nil
}

// All returns the whole library.
func All() Library {
	library := Library{}
	_ = fs.WalkDir(compat.Headers, ".", func(path string, _ fs.DirEntry, _ error) error {
		if text, err := compat.Headers.ReadFile(path); err == nil {
			library[path] = string(text)
		}
		return nil
	})
	return library
}

// Paths returns the library's paths in order.
func (l Library) Paths() []string { return slices.Sorted(maps.Keys(l)) }

// Flags are arguments for the compiler. Compile is for every step, and Link for the last.
type Flags struct{ Compile, Link []string }

// PreciseMath keeps the compiler from reordering floating-point arithmetic, as nvcc does unless asked for fast math.
const PreciseMath = "-fp-model=precise"

// baseFlags are those on which the meaning and the speed of all migrated code depend.
var baseFlags = []string{
	"-fsycl",
	PreciseMath,
	// Warp operations with a partial mask are wrong in unoptimised device code.
	"-Xsycl-target-frontend=spir64", "-Xclang=-O2", // DPC++ 2025.1 does not take -O2 after -Xarch_device
	// CUDA code reads memory through other types, as in loading four floats as a uint4, and nvcc lets it.
	"-fno-strict-aliasing",
	// It also shuffles a variable that only one lane has set, which Clang would take for proof that all have.
	"-Xclang=-no-enable-noundef-analysis",
	// nvcc lets a function end without its result, and does not optimise host code unasked, so sums there wrap.
	"-fno-strict-return", "-Xarch_host", "-fwrapv",
	// CUDA's conversions from float to integer saturate. This makes them calls, which backend/conversions.hpp defines.
	"-Xarch_device", "-fno-strict-float-cast-overflow",
	// CUDA code counts on large functions being inlined, which also lets __restrict__ reach into them.
	// A header's -inline-threshold overrides this wherever it stands.
	"-Xarch_device", "-mllvm=-inlinedefault-threshold=2500",
}

// Flags returns what code that uses the library must be built with, apart from the include directory.
func (l Library) Flags() Flags {
	flags := Flags{Compile: slices.Clone(baseFlags)}
	seen := map[string]bool{}
	for _, path := range l.Paths() {
		for _, match := range headerAt(path).flags {
			switch {
			case seen[match[0]]:
			case match[1] == "compile":
				flags.Compile = append(flags.Compile, strings.Fields(match[2])...)
			default:
				flags.Link = append(flags.Link, strings.Fields(match[2])...)
			}
			seen[match[0]] = true
		}
	}
	return flags
}
