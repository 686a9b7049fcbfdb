package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

func (r *rewriter) recipe(s *statement) string {
	words, rest := split(s.body, s.bodyOffset())
	isPiped := slices.ContainsFunc(words, func(word script.Word) bool { return word.Text == "|" })
	for _, command := range commands(words) {
		if r.probe(command, isPiped) {
			continue
		}
		if at, c := r.migratedCommand(s, command); c != nil {
			r.compile(c, command[at:])
		} else {
			r.otherCommand(s, command)
		}
	}
	return script.Join(words) + rest
}

// otherCommand migrates a command that does not run the SYCL compiler, or a line of a definition that may be no command at all.
func (r *rewriter) otherCommand(s *statement, command []script.Word) {
	m := mode{command: true}
	if s.variable != "" {
		m = r.variableMode(s.variable)
		m.certain = m.certain && len(command) > 0 && strings.HasPrefix(command[0].Text, "-")
	} else {
		r.reportOtherLinker(command)
	}
	original := slices.Clone(command)
	r.words(command, m)
	for i, word := range original {
		if migrated, ok := r.passedDown(word); ok {
			command[i].Text = migrated
		}
	}
}

// reportOtherLinker warns of a link with CUDA's libraries by a program that cannot finish SYCL kernels, such as a Fortran compiler.
func (r *rewriter) reportOtherLinker(command []script.Word) {
	if !slices.ContainsFunc(command, func(word script.Word) bool { return word.Text == "-o" }) ||
		strings.HasPrefix(command[0].Text, "#") || strings.Contains(strings.ToLower(command[0].Text), "echo") {
		return
	}
	if slices.ContainsFunc(nvcc.Arguments(r.expand(script.Join(command))), nvcc.Argument.LinksToolkit) {
		r.Report(script.UnmigratedScript, command[0], command[0].Text, "%s links CUDA code, and only the SYCL compiler can link what that becomes", command[0].Text).Fix =
			"Link with $(SYCL_CXX), and add the other language's run-time library, such as -lgfortran."
	}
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

// compile migrates a command from the word that names its compiler.
func (r *rewriter) compile(c *invocation, words []script.Word) {
	original := slices.Clone(words)
	listsDependencies := c.has("M", "MM", "generate-dependencies", "generate-nonsystem-dependencies") &&
		!c.has("MT", "dependency-target-name") && slices.ContainsFunc(c.inputs, r.isMigrated)
	var target string // of a list of dependencies, which would be x.sycl.o
	if object := soleObject(r.inputList(words)); listsDependencies && object != "" {
		target = takeOutputDirectory(words) + object
	}
	arguments := mode{flags: true, certain: true, command: true}
	r.words(words[1:], arguments)
	opening, program := r.plans[0].cutOpening(words[0].Text)
	switch {
	case c.compiler == cudaCompiler && !c.unknown && !r.spellsNvcc(program), r.plans[0].isBuiltinCommand(program):
		words[0].Text = r.word(words[0], arguments) // a function may give both the compiler and arguments
	case c.compiler == mpiCompiler:
		words[0].Text = opening + "$(call SYCL_MPI," + program + ")"
	default:
		words[0].Text = opening + compilerVariable + r.carriedFlags(program)
	}
	if r.any(func(p *plan) bool { return p.relaxesHostMath(c) }) {
		appendWord(words, "$(SYCL_PRECISE_KERNELS)")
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
	case c.has("c", "dc") && !c.has("o") && c.in.variable != "" && strings.Contains(c.in.body, "$$<"):
		appendWord(words, "$$(call SYCL_NAME_OBJECTS,$$<)") // a rule that eval makes, whose source is not known here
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
