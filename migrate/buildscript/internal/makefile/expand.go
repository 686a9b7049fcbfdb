package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// environment estimates what references expand to. It takes every arm of every conditional,
// so a value holds all the words that a variable may have. It runs no command.
type environment struct {
	tree *script.Tree
	// dir is where make runs.
	dir         string
	definitions map[string][]string
	values      map[string][]string
	depth       int
	budget      script.Budget
}

func newEnvironment(tree *script.Tree, root string) *environment {
	return &environment{tree: tree, dir: path.Dir(root), definitions: map[string][]string{}, values: map[string][]string{}}
}

var builtinVariables = map[string]string{
	"CC": "cc", "CXX": "g++", "NVCC": "nvcc", "CURDIR": ".", "PWD": ".", "MAKEFILE_LIST": "Makefile", "MAKE": "make",
	"COMPILE.cc": "g++ -c", "COMPILE.cpp": "g++ -c", "LINK.cc": "g++", "LINK.cpp": "g++", "LINK.o": "cc", "LINK.c": "cc",
}

func (e *environment) assign(s *statement) {
	known := e.definitions[s.variable]
	switch {
	case s.operator == "?=" && known != nil && !s.guarded:
	case s.kind == recipe || s.operator == "+=" || s.guarded || strings.Contains(s.body, s.variable):
		e.definitions[s.variable] = append(known, s.body)
	default:
		e.definitions[s.variable] = []string{s.body}
	}
	if len(e.values) > 0 {
		e.values = map[string][]string{}
	}
}

func (e *environment) value(name string) []string {
	if value, known := e.values[name]; known {
		return value
	}
	e.values[name] = nil // A variable may refer to itself.
	var value []string
	for _, definition := range e.definitions[name] {
		if value = append(value, e.expand(definition)...); len(value) > script.MostWords {
			value = e.budget.Take(value)
			break
		}
	}
	if builtin := builtinVariables[name]; builtin != "" && e.definitions[name] == nil {
		value = strings.Fields(builtin)
	} else if len(value) == 0 && nvcc.NamesToolkit(name) {
		value = []string{nvcc.ToolkitRoot}
	}
	e.values[name] = value
	return value
}

// expand returns the words that a text may stand for. Automatic variables stay as they are.
func (e *environment) expand(text string) []string {
	const deepest = 200
	if e.depth == deepest {
		e.budget.Pass(deepest, "nested references")
	}
	if e.depth == deepest || !e.budget.Spend(1+len(text)/8) {
		return nil
	}
	e.depth++
	defer func() { e.depth-- }()
	var expanded []string
	for word := range eachWord(text) {
		if len(expanded) > script.MostWords {
			break
		}
		if r, ok := soleReference(word.Text); ok {
			expanded = append(expanded, e.budget.Take(e.reference(r))...)
		} else if text := e.expandWord(word.Text); text != "" {
			expanded = append(expanded, text)
		}
	}
	return e.budget.Take(expanded)
}

// expandWord gives each reference inside a word its last value.
func (e *environment) expandWord(word string) string {
	word = mapReferences(word, func(text string, _ int) string {
		if value := e.budget.Take(e.reference(parseReference(text))); len(value) > 0 {
			return value[len(value)-1]
		}
		return ""
	})
	return word[:min(len(word), 4096)]
}

func (e *environment) reference(r reference) []string {
	switch {
	case r.function != "":
		return e.call(r.function, r.arguments)
	case r.name != "" && strings.Contains("@<^+?*$", r.name[:1]) && len(r.name) <= 2:
		return []string{"$" + r.name}
	case r.substitutes:
		from, to := asPatterns(e.joined(r.from), e.joined(r.to))
		if words := e.value(e.joined(r.name)); e.budget.Spend(len(words) * len(to) / 16) {
			return substitute(from, to, words)
		}
		return nil
	case strings.Contains(r.name, "$"):
		return e.value(e.joined(r.name))
	}
	return e.value(r.name)
}

func (e *environment) joined(text string) string { return strings.Join(e.expand(text), " ") }

// asPatterns spells a substitution reference as patsubst would.
func asPatterns(from, to string) (string, string) {
	if strings.Contains(from, "%") {
		return from, to
	}
	return "%" + from, "%" + to
}

// stem matches a word against a pattern with one `%`.
func stem(pattern, word string) (string, bool) {
	prefix, suffix, wild := strings.Cut(pattern, "%")
	if !wild {
		return "", pattern == word
	}
	rest, starts := strings.CutPrefix(word, prefix)
	rest, ends := strings.CutSuffix(rest, suffix)
	return rest, starts && ends
}

func substitute(from, to string, words []string) []string {
	return script.MapWords(words, func(word string) string {
		if stem, matches := stem(from, word); matches {
			return strings.Replace(to, "%", stem, 1)
		}
		return word
	})
}

func (e *environment) call(function string, arguments []string) []string {
	if count := argumentCounts[function]; len(arguments) < count && function != "if" {
		return nil
	}
	if function == "shell" {
		return e.shell(e.expand(arguments[0]))
	}
	switch function {
	case "foreach":
		return e.foreach(e.joined(arguments[0]), e.expand(arguments[1]), arguments[2])
	case "if":
		return e.expand(strings.Join(arguments[1:], " "))
	case "or":
		return e.expand(strings.Join(arguments, " "))
	case "call":
		return slices.Concat(e.value(e.joined(arguments[0])), e.expand(strings.Join(arguments[1:], " ")))
	}
	first, last := "", e.expand(arguments[len(arguments)-1])
	if len(arguments) > 1 {
		first = e.joined(arguments[0])
	}
	second := ""
	if function == "patsubst" || function == "subst" {
		second = e.joined(arguments[1])
	}
	if !e.budget.Spend(len(last) * (len(first) + len(second)) / 16) {
		return nil
	}
	switch function {
	case "wildcard":
		return e.wildcard(last)
	case "patsubst":
		return substitute(first, second, last)
	case "subst":
		return script.MapWords(last, func(word string) string {
			if !e.budget.Spend(strings.Count(word, first) * len(second) / 16) {
				return ""
			}
			return e.expandWord(strings.ReplaceAll(word, first, second))
		})
	case "addprefix":
		return script.MapWords(last, func(word string) string { return first + word })
	case "addsuffix":
		return script.MapWords(last, func(word string) string { return word + first })
	case "notdir":
		return script.MapWords(last, path.Base)
	case "dir":
		return script.MapWords(last, func(word string) string { return path.Dir(word) + "/" })
	case "basename":
		return script.MapWords(last, func(word string) string { return strings.TrimSuffix(word, path.Ext(word)) })
	case "filter", "filter-out":
		patterns := strings.Fields(first)
		return slices.DeleteFunc(last, func(word string) bool {
			return slices.ContainsFunc(patterns, func(pattern string) bool { _, ok := stem(pattern, word); return ok }) != (function == "filter")
		})
	case "strip", "sort", "abspath", "realpath", "firstword", "lastword":
		return last
	}
	return nil
}

func (e *environment) wildcard(patterns []string) []string {
	var names []string
	for _, pattern := range patterns {
		if nvcc.IsCompiler(pattern) {
			names = append(names, pattern)
		}
		for _, file := range e.tree.Glob(e.dir, pattern) {
			names = append(names, script.Relative(e.dir, file))
		}
	}
	return names
}

func (e *environment) foreach(variable string, items []string, body string) []string {
	var words []string
	for _, item := range items {
		if !e.budget.Spend(1) || len(words) > script.MostWords {
			break
		}
		e.values[variable] = []string{item}
		words = append(words, e.expand(body)...)
	}
	return words
}
