package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// shell knows the commands by which scripts find their sources and their compiler.
func (e *environment) shell(command []string) []string {
	if len(command) == 0 {
		return nil
	}
	operands := script.MapWords(command[1:], nvcc.Unquote)
	switch command[0] {
	case "pwd":
		return []string{"."}
	case "which", "command":
		if !printsOnlyPaths(operands) {
			return nil
		}
		return slices.DeleteFunc(operands, func(word string) bool { return !nvcc.IsCompiler(word) })
	case "ls":
		return e.wildcard(operands)
	case "find":
		return e.find(operands)
	}
	return nil
}

// printsOnlyPaths tells `which nvcc | head -1` from `which nvcc && echo yes`.
func printsOnlyPaths(words []string) bool {
	for i, word := range words {
		if word == ";" || word == "&&" || word == "|" && (i+1 == len(words) || words[i+1] != "head" && words[i+1] != "tail") {
			return false
		}
	}
	return true
}

func (e *environment) find(operands []string) []string {
	var names []string
	for _, dir := range operands {
		if strings.HasPrefix(dir, "-") {
			break
		}
		for _, file := range e.tree.Under(path.Join(e.dir, dir)) {
			if slices.ContainsFunc(operands, func(pattern string) bool {
				matches, _ := path.Match(strings.ReplaceAll(pattern, `\`, ""), path.Base(file))
				return matches
			}) {
				names = append(names, script.Relative(e.dir, file))
			}
		}
	}
	return names
}
