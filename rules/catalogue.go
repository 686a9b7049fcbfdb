package rules

import (
	_ "embed" // for the catalogue
	"iter"
	"strings"
	"sync"
)

//go:embed data/catalogue.tsv
var catalogueText string

// Entry is a name that CUDA's headers declare.
type Entry struct {
	Name string
	// Kind is function, type, constant, macro or variable.
	Kind string
	// Value is that of a constant or a macro, in decimal, or empty.
	Value string
	Area  string
}

func parseEntry(line string) Entry {
	fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
	return Entry{Name: fields[0], Kind: fields[1], Value: fields[2], Area: fields[3]}
}

var catalogue = sync.OnceValue(func() map[string]string {
	lines := make(map[string]string, strings.Count(catalogueText, "\n"))
	for line := range strings.Lines(catalogueText) {
		lines[line[:strings.IndexByte(line, '\t')]] = line
	}
	return lines
})

// Catalogued returns the catalogue's entry for a name.
func Catalogued(name string) (Entry, bool) {
	line, ok := catalogue()[name]
	if !ok {
		return Entry{}, false
	}
	return parseEntry(line), true
}

// Catalogue yields every entry, in order of name.
func Catalogue() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for line := range strings.Lines(catalogueText) {
			if !yield(parseEntry(line)) {
				return
			}
		}
	}
}
