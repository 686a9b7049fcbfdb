package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/helpers"
	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// compilerVariable holds the SYCL compiler and the flags that migrated code needs.
const compilerVariable = "$(SYCL_CXX)"

// rewriter migrates one file, for all the builds that read it.
type rewriter struct {
	script.Reporter
	*file
	sources *script.Sources
	plans   []*plan
	// macros are those that must be defined late.
	macros []string
	depth  int
}

// mode says what a list of words is for.
type mode struct {
	// flags lists may hold a compiler's arguments. The others only name files.
	flags bool
	// certain and shared are as for nvcc.Translator.
	certain, shared bool
	// command lists are run by the shell, so a variable that names nvcc is no definition of it.
	command bool
}

func newRewriter(f *file, sources *script.Sources) *rewriter {
	return &rewriter{Reporter: script.Reporter{Path: f.path, Text: f.text}, file: f, sources: sources}
}

func (r *rewriter) run() script.Output {
	var text strings.Builder
	for _, s := range r.statements {
		text.WriteString(r.statement(s))
	}
	output := script.Output{Findings: r.Findings}
	if migrated := r.frame(text.String(), r.convertedRules()); migrated != r.text {
		output.Files = []script.File{{Path: r.path, Text: migrated}}
	}
	if r.macros != nil {
		output.Files = append(output.Files, r.sources.MacroHeader(r.path, r.macros, r.units()))
	}
	return output
}

func (r *rewriter) standsAlone() bool { return len(r.plans) == 1 && len(r.plans[0].files) == 1 }

func (r *rewriter) any(holds func(*plan) bool) bool { return slices.ContainsFunc(r.plans, holds) }

func (r *rewriter) units() []string {
	var units []string
	for _, p := range r.plans {
		units = append(units, p.units...)
	}
	return units
}

func (r *rewriter) expand(text string) []string {
	var words []string
	for _, p := range r.plans {
		words = append(words, p.expand(text)...)
	}
	return words
}

// files returns the sources that a text names.
func (r *rewriter) files(text string) []string {
	var files []string
	for _, p := range r.plans {
		files = append(files, p.resolve(p.expand(text)...)...)
	}
	return files
}

func (r *rewriter) statement(s *statement) string {
	head, body := s.head, s.body
	switch s.kind {
	case assignment:
		head, body = script.RenameCUDA(head), r.value(s)
	case rule:
		head, body = r.rule(s)
	case recipe:
		body = r.recipe(s)
	case conditional:
		body = r.condition(s)
	case other, include:
		body = r.list(s.body, s.bodyOffset(), mode{flags: s.kind == other})
	}
	return head + body + s.tail
}

func (r *rewriter) variableMode(name string) mode {
	return mode{
		flags:   true,
		certain: strings.Contains(name, "NVCC") || r.any(func(p *plan) bool { return p.toSYCL[name] }),
		shared:  r.any(func(p *plan) bool { return p.toHost[name] }),
	}
}

func (r *rewriter) value(s *statement) string {
	if strings.TrimSpace(s.body) == "cu" && strings.Contains(strings.ToUpper(s.variable), "EXT") {
		return strings.Replace(s.body, "cu", script.SourceSuffix[1:], 1)
	}
	if s.operator == "!=" {
		return script.RenameCUDA(s.body)
	}
	return r.list(s.body, s.bodyOffset(), r.variableMode(s.variable))
}

// condition keeps a search for nvcc successful, and a comparison of the compiler with `nvcc` true.
func (r *rewriter) condition(s *statement) string {
	testsCompiler := false
	body := mapReferences(s.body, func(reference string, _ int) string {
		if r.spellsNvcc(reference) {
			return compilerVariable
		}
		testsCompiler = testsCompiler || slices.ContainsFunc(r.expand(reference), nvcc.IsCompiler)
		return reference
	})
	if testsCompiler {
		for _, literal := range []string{",nvcc)", ", nvcc)", "(nvcc,", `"nvcc"`} {
			body = strings.Replace(body, literal, strings.Replace(literal, "nvcc", compilerVariable, 1), 1)
		}
	}
	return script.RenameCUDA(body)
}

func (r *rewriter) rule(s *statement) (head, body string) {
	if from, to, ok := suffixRule(s); ok && from == ".cu" {
		return "%" + to + ":", " %" + script.SourceSuffix + s.body
	}
	head = r.list(s.targets(), s.offset, mode{}) + s.head[len(s.targets()):]
	return head, r.list(s.body, s.bodyOffset(), mode{})
}

func (r *rewriter) list(text string, offset int, m mode) string {
	words, rest := split(text, offset)
	r.words(words, m)
	return script.Join(words) + rest
}

func (r *rewriter) words(words []script.Word, m mode) {
	each := func(i int) { words[i].Text = r.word(words[i], m) }
	if !m.flags {
		for i := range words {
			each(i)
		}
		return
	}
	included := false
	translator := nvcc.Translator{
		Reporter: &r.Reporter, Certain: m.certain, Shared: m.shared, Separator: " ", Expand: r.plans[0].expandWord,
		Spread: func(variable string) string {
			if slices.ContainsFunc(r.expand(variable), func(word string) bool { return strings.ContainsAny(word, `,"`) && !strings.HasPrefix(word, "-Wl,") }) {
				return "$(call SYCL_SPREAD," + variable + ")"
			}
			return variable
		},
		Defer: func(name string) string {
			if r.macros = append(r.macros, name); included {
				return ""
			}
			included = true
			return "-include $(SYCL_DIR)/" + script.MacroHeaderPath(r.path)
		},
	}
	translator.Translate(words, each)
}

func (r *rewriter) word(word script.Word, m mode) string {
	if m.flags && !m.command && r.spellsNvcc(word.Text) {
		return compilerVariable
	}
	text := word.Text
	if r.depth < maxDepth {
		r.depth++
		text = mapReferences(text, func(reference string, at int) string { return r.reference(reference, word.Offset+at, m) })
		r.depth--
	}
	return r.rename(text)
}

// spellsNvcc reports whether a word gives nvcc's name or searches for it, as against holding it in a variable.
func (r *rewriter) spellsNvcc(word string) bool {
	if reference, ok := soleReference(word); ok {
		if !slices.Contains([]string{"shell", "wildcard", "firstword", "realpath", "abspath"}, reference.function) {
			return false
		}
		found := r.expand(word)
		return len(found) > 0 && nvcc.IsCompiler(found[0])
	}
	return strings.Contains(word, "nvc") && compilerOf(word) == cudaCompiler
}

// frame puts what the migrated text needs before it, and the rules that were added after it.
func (r *rewriter) frame(text, added string) string {
	var prelude []string
	if at := slices.IndexFunc(r.plans, func(p *plan) bool { return p.files[0] == r.file }); at >= 0 {
		prelude = r.plans[at].prelude(r.sources)
	} else if !strings.Contains(text, "$(SYCL_") {
		return text
	}
	newline := script.LineEnd(r.text)
	if added != "" {
		text = strings.TrimRight(text, "\r\n") + newline + strings.ReplaceAll(added, "\n", newline)
	}
	body := strings.TrimPrefix(text, script.ByteOrderMark)
	start := len(text) - len(body)
	if strings.HasPrefix(body, "#!") {
		start += len(logicalLine(body))
	}
	return text[:start] + strings.Join(append(prelude, includeLine(r.path), "", ""), newline) + text[start:]
}

// includeLine reads the support file from a script, wherever make was started.
func includeLine(from string) string {
	return "include $(dir $(lastword $(MAKEFILE_LIST)))" + script.Relative(path.Dir(from), path.Join(script.SupportDir, SupportFile))
}

// prelude returns the settings that the support file needs for this build.
func (p *plan) prelude(sources *script.Sources) []string {
	lines := librarySettings(sources.LibraryFlags(p.units))
	if p.compilesC {
		lines = append(lines, compilesC)
	}
	if p.toSYCL["NVCC"] && p.definitions["NVCC"] == nil {
		lines = append(lines, "NVCC = "+compilerVariable)
	}
	return lines
}

func librarySettings(flags helpers.Flags) []string {
	var lines []string
	if len(flags.Compile) > 0 {
		lines = append(lines, "SYCL_LIBRARY_FLAGS = "+escape(strings.Join(flags.Compile, " ")))
	}
	if len(flags.Link) > 0 {
		lines = append(lines, "SYCL_LIBS = "+escape(strings.Join(flags.Link, " ")))
	}
	return lines
}

const compilesC = "SYCL_COMPILES_C = yes"

// CompilesC reports whether a migrated script gives C to the SYCL compiler's command.
func CompilesC(file script.File) bool { return strings.Contains(file.Text, compilesC) }

var escape = strings.NewReplacer("$", "$$", "#", `\#`).Replace
