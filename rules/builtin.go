package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed data/*.yaml
var data embed.FS

// record is a rule that is parsed when first asked for. Parsing all of them
// would take longer than migrating a small project.
type record struct {
	once sync.Once
	rule *Rule
	// head is the start of the record's YAML document, and body its own lines.
	file, head, body string
	line             int
}

func (r *record) get() *Rule {
	r.once.Do(func() {
		if r.rule != nil {
			return
		}
		parsed, err := Parse(r.file, r.head+r.body)
		if err != nil {
			panic(fmt.Sprintf("built-in rule at line %d: %v", r.line, err))
		}
		r.rule, parsed[0].Line = parsed[0], r.line
	})
	return r.rule
}

// Builtin returns the rules that ship with the tool.
var Builtin = sync.OnceValue(func() *Set {
	set := &Set{records: make(map[string]*record, 8192)}
	files, _ := fs.Glob(data, "data/*.yaml")
	for _, file := range files {
		text, _ := data.ReadFile(file)
		set.scan(file, string(text))
	}
	return set
})

// HelperValue returns the value of a macro of the helper library that stands for one of CUDA's, such as its version.
func HelperValue(name string) (value int64, ok bool) {
	if strings.HasPrefix(name, "SYCLIFY_") {
		value, ok = helperValues()[name]
	}
	return value, ok
}

var helperValues = sync.OnceValue(func() map[string]int64 {
	values := map[string]int64{}
	for _, r := range Builtin().records {
		if strings.Contains(r.body, "value:") && r.get().Value != nil {
			values[r.get().To] = *r.get().Value
		}
	}
	return values
})

// scan finds records by layout: under `rules:`, each begins at a line indented by two spaces.
func (s *Set) scan(file, text string) {
	var current *record
	var head string
	documentStart, recordStart, offset, number := 0, 0, 0, 0
	for line := range strings.Lines(text) {
		start := offset
		offset, number = offset+len(line), number+1
		switch {
		case line == "---\n":
			documentStart, head, current = offset, "", nil
		case line == "rules:\n":
			head = text[documentStart:offset]
		case head != "" && len(line) > 3 && line[:2] == "  " && line[2] != ' ' && line[2] != '#':
			name, _, found := strings.Cut(line[2:], ": ")
			if !found {
				name = strings.TrimSuffix(name, ":\n")
			}
			current, recordStart = &record{file: file, head: head, line: number}, start
			s.add(strings.Trim(name, `"`), current)
		}
		if current != nil {
			current.body = text[recordStart:offset]
		}
	}
}
