package script

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Suffixes of CUDA's sources and headers after migration.
const (
	SourceSuffix = ".sycl.cpp"
	HeaderSuffix = ".sycl.hpp"
)

// RenameCUDA gives the names and patterns of CUDA files in a text their new suffixes.
func RenameCUDA(text string) string {
	if text = renameAlternatives(text); !strings.Contains(text, ".cu") {
		return text
	}
	var renamed strings.Builder
	for {
		before, after, found := strings.Cut(text, ".cu")
		renamed.WriteString(before)
		if !found {
			return renamed.String()
		}
		suffix, rest := SourceSuffix, after
		if strings.HasPrefix(after, "h") {
			suffix, rest = HeaderSuffix, after[1:]
		}
		if rest != "" && (IsNameByte(rest[0]) || rest[0] == '-' || rest[0] == '/' && strings.IndexByte(before, '/') < 0 || IsTemplate(strings.TrimRight(rest, `"')`))) {
			suffix, rest = ".cu", after
		}
		renamed.WriteString(suffix)
		text = rest
	}
}

// Rename gives a word the new suffix of the files that it stands for. Those of CUDA's suffixes
// that stand for nothing known are renamed too, since they are patterns or parts of names.
func (s *Sources) Rename(word string, files []string) string {
	if len(files) == 0 || !slices.ContainsFunc(files, s.Converted) {
		return RenameCUDA(word)
	}
	old := path.Ext(files[0])
	at := strings.LastIndex(word, old)
	if at < 0 || slices.ContainsFunc(files, func(file string) bool { return !s.Converted(file) }) {
		return word
	}
	return word[:at] + strings.TrimPrefix(s.OutputPath(files[0]), strings.TrimSuffix(files[0], old)) + word[at+len(old):]
}

// IsTemplate reports whether an extension is that of a file from which a build generates another, as in `x.cu.in`.
func IsTemplate(extension string) bool {
	return slices.Contains([]string{".in", ".m4", ".j2", ".jinja", ".tmpl", ".tpl", ".template"}, extension)
}

// renameAlternatives renames CUDA's suffixes among those of a regular expression, as in `\.(cpp|cu)$`.
func renameAlternatives(text string) string {
	before, rest, _ := strings.Cut(text, `\.(`)
	choices, after, closed := strings.Cut(rest, ")")
	if !closed {
		return text
	}
	renamed := map[string]string{"cu": SourceSuffix[1:], "cuh": HeaderSuffix[1:], "cuh?": "sycl.[ch]pp"}
	list := MapWords(strings.Split(choices, "|"), func(choice string) string { return cmp.Or(renamed[choice], choice) })
	return before + `\.(` + strings.Join(list, "|") + ")" + after
}
