package makefile

import (
	"slices"
	"strings"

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
	// libraries lists hold the names that follow -l.
	libraries bool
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
		flags:     true,
		certain:   strings.Contains(name, "NVCC") || r.any(func(p *plan) bool { return p.toSYCL[name] }),
		shared:    r.any(func(p *plan) bool { return p.toHost[name] }),
		libraries: r.any(func(p *plan) bool { return p.libraryLists[name] }),
	}
}

func (r *rewriter) value(s *statement) string {
	if strings.TrimSpace(s.body) == "cu" && strings.Contains(strings.ToUpper(s.variable), "EXT") {
		return strings.Replace(s.body, "cu", script.SourceSuffix[1:], 1)
	}
	if isBareNvcc(s.body) && r.isLabel(s.variable) {
		return s.body
	}
	if s.operator == "!=" {
		return script.RenameCUDA(r.probes(s.body, 0))
	}
	return r.list(s.body, s.bodyOffset(), r.variableMode(s.variable))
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
			isList := func(word string) bool { return strings.ContainsAny(word, `,"`) && !strings.HasPrefix(word, "-Wl,") }
			if isList(variable) || slices.ContainsFunc(r.expand(variable), isList) {
				return "$(call SYCL_SPREAD," + variable + ")"
			}
			return variable
		},
		WithHostCompiler: func(name string) string {
			if slices.ContainsFunc(r.expand(name), func(program string) bool { return compilerOf(nvcc.Unquote(program)) == mpiCompiler }) {
				return "$(call SYCL_FLAGS_OF_MPI," + name + ")"
			}
			return ""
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
	if m.libraries && nvcc.IsLibrary(word.Text) {
		r.Drop(word, word.Text, nvcc.LibraryReason(word.Text))
		return ""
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
	return strings.Contains(word, "nvc") && (compilerOf(word) == cudaCompiler || word[0] == '$' && word[referenceLength(word):] == "nvcc")
}

var escape = strings.NewReplacer("$", "$$", "#", `\#`).Replace
