package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// Scripts look for the toolkit, and stop or build without CUDA if it is missing. Those searches must still succeed.

// probes migrates a shell command line that looks for nvcc or asks for its version.
func (r *rewriter) probes(text string, depth int) string {
	if depth == maxDepth {
		return text
	}
	words, rest := split(text, 0)
	for _, command := range commands(words) {
		r.probe(command, true)
		for i := range command {
			command[i].Text = r.nestedProbes(command[i].Text, depth+1)
		}
	}
	return script.Join(words) + rest
}

// nestedProbes migrates each $(shell ...) in a text.
func (r *rewriter) nestedProbes(text string, depth int) string {
	if !strings.Contains(text, "shell") || depth >= maxDepth {
		return text
	}
	return mapReferences(text, func(text string, _ int) string {
		reference := parseReference(text)
		for i, argument := range reference.arguments {
			if reference.function == "shell" {
				reference.arguments[i] = r.probes(argument, depth)
			} else {
				reference.arguments[i] = r.nestedProbes(argument, depth+1)
			}
		}
		return reference.String()
	})
}

// probe migrates one such command, and reports whether it was one. Read says that a program reads what it prints.
func (r *rewriter) probe(command []script.Word, read bool) bool {
	isNvcc := func(word script.Word) bool {
		return slices.ContainsFunc(r.expand(nvcc.Unquote(word.Text)), nvcc.IsCompiler)
	}
	for len(command) > 0 && slices.Contains(launchers, command[0].Text) {
		command = command[1:]
	}
	switch {
	case len(command) < 2:
	case slices.Contains([]string{"which", "command", "type", "hash", "test", "["}, command[0].Text):
		if at := slices.IndexFunc(command, isNvcc); at > 0 {
			if command[at].Text = "$(SYCL_COMPILER)"; strings.HasPrefix(command[at-1].Text, "-") && command[0].Text != "command" {
				command[at].Text = `"$(SYCL_COMPILER_PATH)"`
			}
			return true
		}
	case read && nvcc.AsksVersion(command[1].Text) && isNvcc(command[0]):
		command[0].Text, command[1].Text = "$(SYCL_PRINT_CUDA_VERSION)", ""
		return true
	}
	return false
}

// findsToolkit reports whether a search is for a part of the toolkit that migrated code can do without.
// A file counts only in a condition, since elsewhere its name may be used.
func (r *rewriter) findsToolkit(search reference, inCondition bool) bool {
	if search.function != "wildcard" && search.function != "realpath" {
		return false
	}
	paths := r.expand(search.arguments[0])
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(name string) bool {
		return !nvcc.IsToolkitPart(name) && (!inCondition || !nvcc.IsToolkitPart(path.Dir(name)) || !nvcc.IsReplaced(name))
	})
}

// condition keeps a search for the toolkit successful, and a comparison of the compiler with `nvcc` true.
func (r *rewriter) condition(s *statement) string {
	testsCompiler := false
	body := mapReferences(s.body, func(text string, _ int) string {
		switch reference := parseReference(text); {
		case r.spellsNvcc(text):
			return compilerVariable
		case r.findsToolkit(reference, true):
			return strings.TrimSpace(reference.arguments[0])
		case r.asksIfNvcc(reference):
			return answerIfNvcc(reference)
		case reference.function == "notdir" && r.holdsCompiler(text):
			text = reference.arguments[0]
		}
		testsCompiler = testsCompiler || r.holdsCompiler(text)
		return r.nestedProbes(text, 0)
	})
	if testsCompiler {
		for _, literal := range []string{",nvcc)", ", nvcc)", "(nvcc,", `"nvcc"`} {
			body = strings.Replace(body, literal, strings.Replace(literal, "nvcc", compilerVariable, 1), 1)
		}
	}
	return script.RenameCUDA(body)
}

// holdsCompiler reports whether a text stands for nvcc, and so now for the SYCL compiler.
func (r *rewriter) holdsCompiler(text string) bool {
	reference, _ := soleReference(strings.TrimSpace(text))
	return slices.ContainsFunc(r.expand(text), nvcc.IsCompiler) && !r.isLabel(reference.name)
}

// isLabel recognises a variable whose `nvcc` only chooses among settings, as in `include $(TOOLCHAIN).mk` or `$(FLAGS_$(TOOLCHAIN))`.
func (r *rewriter) isLabel(name string) bool {
	reference := "$(" + name + ")"
	return name != "" && builtinVariables[name] == "" && !r.any(func(p *plan) bool {
		_, exported := p.exports[name]
		return p.programs[name] || exported || !slices.ContainsFunc(p.definitions[name], isBareNvcc) ||
			!p.mentions("_"+reference, "."+reference, "/"+reference, reference+"_", reference+".")
	})
}

func isBareNvcc(value string) bool { return strings.TrimSpace(value) == "nvcc" }

// asksIfNvcc recognises `$(findstring nvcc,$(CXX))`.
func (r *rewriter) asksIfNvcc(search reference) bool {
	return (search.function == "findstring" || search.function == "filter") && len(search.arguments) == 2 &&
		strings.Trim(search.arguments[0], " %/") == "nvcc" && r.holdsCompiler(search.arguments[1])
}

func answerIfNvcc(search reference) string {
	return "$(if $(findstring -fsycl," + search.arguments[1] + "),nvcc)"
}

// toolkitDefaults returns settings for the variables that the script tests, and expects the environment to point at the toolkit.
func (b *build) toolkitDefaults() (lines []string) {
	b.eachStatement(func(s *statement) {
		if s.kind != conditional || !strings.Contains(s.body, "CUDA") {
			return
		}
		for name := range strings.FieldsFuncSeq(s.body, func(r rune) bool { return r > 127 || !script.IsNameByte(byte(r)) }) {
			if line := name + " ?= " + nvcc.ToolkitRoot; nvcc.NamesToolkit(name) && b.definitions[name] == nil && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	})
	return lines
}
