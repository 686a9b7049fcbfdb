package makefile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

func (r *rewriter) recipe(s *statement) string {
	words, rest := split(s.body, s.bodyOffset())
	for _, command := range commands(words) {
		if at, c := r.migratedCommand(s, command); c != nil {
			r.compile(c, command[at:])
			continue
		}
		m := mode{command: true}
		if s.variable != "" {
			m = r.variableMode(s.variable)
			m.certain = m.certain && len(command) > 0 && strings.HasPrefix(command[0].Text, "-")
		}
		r.words(command, m)
		for i := range command {
			command[i].Text = r.quoteCompiler(command[i].Text)
		}
	}
	return script.Join(words) + rest
}

// migratedCommand finds the word that names the compiler, in a command that goes to the SYCL compiler.
func (r *rewriter) migratedCommand(s *statement, command []script.Word) (int, *invocation) {
	for _, p := range r.plans {
		for _, c := range p.migrated[s] {
			if at := slices.Index(command, c.words[0]); at >= 0 {
				return at, c
			}
		}
	}
	return 0, nil
}

// quoteCompiler keeps `CC=$(NVCC)` one word, now that the variable holds flags too.
func (r *rewriter) quoteCompiler(word string) string {
	name, value, assigns := strings.Cut(word, "=")
	switch {
	case !assigns || !slices.ContainsFunc(r.expand(value), nvcc.IsCompiler):
		return word
	case r.spellsNvcc(value):
		value = compilerVariable
	}
	return name + `="` + nvcc.Unquote(value) + `"`
}

// compile migrates a command from the word that names its compiler.
func (r *rewriter) compile(c *invocation, words []script.Word) {
	original := slices.Clone(words)
	listsDependencies := c.has("M", "MM", "generate-dependencies", "generate-nonsystem-dependencies") &&
		!c.has("MT", "dependency-target-name") && slices.ContainsFunc(c.inputs, r.isMigrated)
	var target string // of a list of dependencies, which would be x.sycl.o
	if object := soleObject(r.inputList(words)); listsDependencies && object != "" {
		target = takeOutputDirectory(words) + object
	}
	r.words(words[1:], mode{flags: true, certain: true, command: true})
	program := strings.TrimLeft(words[0].Text, "(")
	opening := words[0].Text[:len(words[0].Text)-len(program)]
	switch {
	case c.compiler == cudaCompiler && !r.spellsNvcc(program):
	case c.compiler == mpiCompiler:
		words[0].Text = opening + "$(call SYCL_MPI," + program + ")"
	default:
		words[0].Text = opening + compilerVariable + r.carriedFlags(program)
	}
	switch {
	case target != "":
		appendWord(words, "-MT "+target)
	case c.has("dlink", "device-link"):
		r.Drop(original[0], "-dlink", "the SYCL compiler links device code when it links the program, so this step writes an empty object")
		replaceCommand(words, "$(SYCL_EMPTY_OBJECT) -o "+outputOf(original))
	case c.has("ptx", "cubin", "fatbin"):
		linkModule(words, c.has("o", "output-file"))
	case c.has("lib") && len(c.inputs) == 0:
		replaceCommand(words, "$(AR) rcs "+outputOf(original)+" $(filter %.o %.obj,"+flatten(words[1:])+")")
	case c.has("lib"):
		r.Report(script.UnsupportedStep, original[0], "-lib", "-lib compiles sources straight into an archive: compile them with -c, then run ar")
	case c.has("c", "dc", "compile", "device-c") && !c.has("o", "output-file") && slices.ContainsFunc(c.inputs, r.isMigrated):
		appendWord(words, r.objectName(words))
	}
}

func appendWord(words []script.Word, text string) {
	last := &words[len(words)-1]
	last.Text = strings.TrimLeft(last.Text+" "+text, " ")
}

// takeOutputDirectory removes -odir from a command, and returns its value with a final slash.
func takeOutputDirectory(words []script.Word) string {
	for i := range words[1:] {
		if a := nvcc.Parse(words[i].Text, words[i+1].Text); a.Name == "odir" || a.Name == "output-directory" {
			replaceCommand(words[i:i+a.Words], "")
			return a.Value + "/"
		}
	}
	return ""
}

// linkModule makes a command that wrote device code link a shared library, which is the rule's target unless named.
func linkModule(words []script.Word, named bool) {
	for i := range words {
		if words[i].Text == "-c" {
			words[i].Text = ""
		}
	}
	if !named {
		appendWord(words, "-o $@")
	}
}

// carriedFlags returns what a host compiler's variable holds besides the compiler.
func (r *rewriter) carriedFlags(program string) string {
	if slices.ContainsFunc(r.expand(program), func(word string) bool { return strings.HasPrefix(word, "-") }) {
		return " $(call SYCL_ARGUMENTS_OF," + program + ")"
	}
	return ""
}

func replaceCommand(words []script.Word, text string) {
	for i := range words {
		words[i].Text = ""
	}
	words[0].Text = text
}

func flatten(words []script.Word) string {
	var texts []string
	for _, word := range words {
		if word.Text != "" && !strings.HasPrefix(word.Text, "-") {
			texts = append(texts, word.Text)
		}
	}
	return strings.Join(texts, " ")
}

func outputOf(words []script.Word) string {
	for i, word := range words[:len(words)-1] {
		if word.Text == "-o" || word.Text == "--output-file" {
			return words[i+1].Text
		}
	}
	return "$@"
}

// objectName returns what makes a command without -o write x.o, as it did, and not x.sycl.o.
func (r *rewriter) objectName(words []script.Word) string {
	list := r.inputList(words)
	if object := soleObject(list); object != "" {
		return "-o " + object
	}
	return "$(call SYCL_NAME_OBJECTS," + list + ")"
}

func (r *rewriter) inputList(words []script.Word) string {
	var inputs []script.Word
	for _, word := range words[1:] {
		if namesPrerequisites(nvcc.Unquote(word.Text)) || slices.ContainsFunc(r.expand(word.Text), script.IsUnit) {
			inputs = append(inputs, word)
		}
	}
	return flatten(inputs)
}

// soleObject returns the name that nvcc gave the object of a list of sources, if the list is surely of one.
func soleObject(list string) string {
	switch list = script.RenameCUDA(nvcc.Unquote(list)); {
	case list == "$<":
		return "$(<F:" + script.SourceSuffix + "=.o)"
	case strings.HasSuffix(list, script.SourceSuffix) && !strings.ContainsAny(list, " *$"):
		return strings.TrimSuffix(path.Base(list), script.SourceSuffix) + ".o"
	}
	return ""
}

// convertedRules returns rules for the sources that have a new suffix, which their old patterns no longer match.
func (r *rewriter) convertedRules() string {
	var text strings.Builder
	done := map[string]bool{}
	for _, p := range r.plans {
		for _, s := range r.statements {
			if len(p.converted) == 0 || s.kind != rule || p.patternOf(s) == "" {
				continue
			}
			for _, file := range p.resolve(p.patternOf(s)) {
				if r.sources.Converted(file) && !done[file] && slices.ContainsFunc(r.statements, func(line *statement) bool { return line.rule == s }) {
					done[file] = true
					text.WriteString(r.convertedRule(p, s, file))
				}
			}
		}
		if p.files[0] == r.file {
			text.WriteString(r.builtinRules(p))
		}
	}
	return text.String()
}

// convertedRule copies a pattern rule for one source.
func (r *rewriter) convertedRule(p *plan, pattern *statement, file string) string {
	target := strings.TrimSpace(pattern.targets())
	rest, _ := split(pattern.body, 0)
	if _, to, ok := suffixRule(pattern); ok {
		target, rest = "%"+to, []script.Word{{Text: "%" + path.Ext(file)}}
	} else if colon := indexOutside(pattern.body, ":"); colon >= 0 {
		target = strings.TrimSpace(pattern.body[:colon])
		rest, _ = split(pattern.body[colon+1:], 0)
	}
	name, _ := stem(path.Clean(p.patternOf(pattern)), script.Relative(p.dir, file))
	rest[0] = script.Word{Gap: " ", Text: strings.TrimSuffix(rest[0].Text, path.Ext(file)) + script.SourceSuffix}
	text := fmt.Sprintf("\n%s: %s:%s\n", strings.Replace(target, "%", escape(name), 1), target, script.RenameCUDA(script.Join(rest)))
	for _, s := range r.statements {
		if s.rule != pattern {
			continue
		}
		for _, c := range p.invocations {
			if c.in == s {
				p.migrated[s] = []*invocation{c}
			}
		}
		body := strings.ReplaceAll(r.recipe(s), "$*"+path.Ext(file), "$<")
		text += "\t" + strings.TrimLeft(s.head, "; \t") + body + "\n"
	}
	return strings.ReplaceAll(text, "\r", "")
}

// builtinRules stands in for make's own rule, for converted sources that no command of the build compiles.
func (r *rewriter) builtinRules(p *plan) string {
	text := ""
	for _, file := range p.converted {
		if !slices.ContainsFunc(p.invocations, func(c *invocation) bool { return slices.Contains(c.inputs, file) }) && !r.sources.IsIncluded(file) {
			name := escape(strings.TrimSuffix(script.Relative(p.dir, file), path.Ext(file)))
			text += fmt.Sprintf("\n%s.o: %%.o: %%%s\n\t%s $(CPPFLAGS) $(CFLAGS) -c $< -o $@\n", name, script.SourceSuffix, compilerVariable)
		}
	}
	return text
}
