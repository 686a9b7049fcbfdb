// Package helpers writes a project's copy of the helper library: the headers that
// it uses and no others, and the compiler flags that they need.
package helpers

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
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
