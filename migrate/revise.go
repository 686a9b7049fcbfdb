package migrate

import (
	"reflect"
	"slices"

	"syclify/migrate/edit"
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// File returns the migration of the source at a path, or nil.
func (r *Result) File(path string) *File { return r.byPath[path] }

// newFile returns a file that is still to be migrated, with its syntax if the result has parsed the same text.
func (r *Result) newFile(source Source) *File {
	file := &File{Source: source, OutputPath: index.OutputPath(source.Path), Script: &edit.Script{Source: source.Text}}
	if before := r.File(source.Path); before != nil && before.Text == source.Text {
		file.Source, file.Script.Source, file.parsed, file.earlier = before.Source, before.Text, before.parsed, before.Index
	}
	return file
}

func sameSource(a, b *File) bool { return a.Source == b.Source }

func (r *Result) hasConfig(config index.Config) bool {
	// Rules are parsed on first use, so two sets cannot be compared by value.
	return r.config != nil && r.config.Rules == config.Rules && reflect.DeepEqual(*r.config, config)
}

// Revise returns the findings and constructs that Run would give one file if some sources had other texts.
// It is much quicker, since no other file is rewritten. It returns nil if the edits need Run. It does not change r.
func (r *Result) Revise(path string, texts map[string]string) *File {
	group := r.groups[path]
	files := make([]*File, len(group))
	at := -1
	for i, before := range group {
		source := before.Source
		if text, ok := texts[source.Path]; ok {
			source.Text = text
		}
		if files[i] = r.newFile(source); source.Path == path {
			at = i
		}
	}
	if at < 0 || r.IncludesDiffer(texts) {
		return nil
	}
	indexed := link(files, r.config).Files[at]
	indexed.Program.Analyse()
	files[at].take(engine.RunFile(indexed))
	return files[at]
}

// IncludesDiffer reports whether other texts for some sources may include other files.
func (r *Result) IncludesDiffer(texts map[string]string) bool {
	for path, text := range texts {
		if before := r.File(path); before != nil && before.Text != text && !slices.Equal(includeOperands(before.Text), includeOperands(text)) {
			return true
		}
	}
	return false
}

func includeOperands(text string) (operands []string) {
	for operand := range syntax.IncludeOperands(text) {
		operands = append(operands, text[operand.Start:operand.End()])
	}
	return operands
}
