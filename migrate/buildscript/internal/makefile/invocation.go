package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/index"
)

// compiler is the kind of program that a command runs.
type compiler uint8

const (
	noCompiler compiler = iota
	hostCompiler
	mpiCompiler
	cudaCompiler
)

// invocation is one command of a recipe that runs a compiler.
type invocation struct {
	in       *statement
	compiler compiler
	// words starts at the one that names the compiler.
	words     []script.Word
	text      string
	arguments []nvcc.Argument
	// inputs are the sources that the command may compile.
	inputs []string
	// unknown says that the value of the compiler's variable cannot be told.
	unknown bool
}

func (c *invocation) has(names ...string) bool {
	return slices.ContainsFunc(c.arguments, func(a nvcc.Argument) bool { return slices.Contains(names, a.Name) })
}

func (c *invocation) links() bool { return !slices.ContainsFunc(c.arguments, nvcc.Argument.Compiles) }

// launchers come before the program that a command runs.
var launchers = []string{"then", "else", "do", "if", "time", "env", "exec", "ccache", "sccache", "distcc", "(", "{", "!"}

func (b *build) addInvocation(s *statement, words []script.Word) {
	for i, word := range words {
		kind := noCompiler
		_, name := b.cutOpening(word.Text)
		for _, program := range b.expand(s.evaluated(name)) {
			kind = max(kind, compilerOf(program))
		}
		if kind != noCompiler {
			b.invocations = append(b.invocations, b.newInvocation(s, kind, words[i:]))
			return
		}
		isVariable := strings.HasPrefix(word.Text, "$") && !strings.Contains(word.Text, "MAKE") && !strings.Contains(word.Text, "ECHO")
		if !isVariable && !strings.Contains(word.Text, "=") && !slices.Contains(launchers, word.Text) {
			break
		}
	}
	if c := b.unknownCompiler(s, words); c != nil {
		b.invocations = append(b.invocations, c)
	}
}

func (b *build) newInvocation(s *statement, kind compiler, words []script.Word) *invocation {
	_, program := b.cutOpening(words[0].Text)
	c := &invocation{in: s, compiler: kind, words: words, text: s.evaluated(program + " " + script.Join(words[1:]))}
	c.arguments = nvcc.Arguments(b.expand(c.text))
	b.findInputs(c)
	return c
}

// cutOpening parts a command's program from what may be joined to it: a subshell's bracket, or the $(Q) that silences it.
func (b *build) cutOpening(word string) (opening, program string) {
	program = strings.TrimLeft(word, "(")
	if length := referenceLength(program); length < len(program) && program[0] == '$' && slices.Contains(b.expand(program[:length]), "@") {
		program = program[length:]
	}
	return word[:len(word)-len(program)], program
}

func compilerOf(program string) compiler {
	if strings.HasPrefix(program, "-") || strings.Contains(program, "=") {
		return noCompiler
	}
	if nvcc.IsCompiler(program) {
		return cudaCompiler
	}
	name := strings.TrimRight(path.Base(program), "-.0123456789")
	switch name[strings.LastIndexByte(name, '-')+1:] {
	case "mpicc", "mpicxx", "mpic++", "mpiCC":
		return mpiCompiler
	case "cc", "gcc", "clang", "icc", "c++", "g++", "clang++", "icpc":
		return hostCompiler
	}
	return noCompiler
}

func (b *build) findInputs(c *invocation) {
	for _, argument := range c.arguments {
		switch operand := nvcc.Unquote(argument.Value); {
		case argument.Name != "":
		case c.in.rule != nil && namesPrerequisites(operand):
			names := b.prerequisites(c.in.rule)
			if operand == "$<" {
				names = names[:min(1, len(names))]
			}
			c.inputs = append(c.inputs, b.resolve(names...)...)
		default:
			c.inputs = append(c.inputs, b.resolve(operand)...)
		}
	}
}

func namesPrerequisites(word string) bool {
	return slices.Contains([]string{"$<", "$^", "$+", "$?"}, word)
}

// isUnknown reports whether a word is a variable whose value comes from the environment, a command or a script that is generated.
func (b *build) isUnknown(word string) bool {
	r, ok := soleReference(word)
	return ok && r.function == "" && len(b.expand(word)) == 0 && !slices.Contains(otherPrograms, r.name)
}

// otherPrograms are the variables that name a program which is not nvcc, by make's own rules or by custom.
var otherPrograms = strings.Fields("AR AS CPP FC LD RM CP MV LN INSTALL ECHO SED PYTHON HIPCC HIPIFY")

// unknownCompiler recognises `$(GPUCC) -c x.cu`.
func (b *build) unknownCompiler(s *statement, words []script.Word) *invocation {
	if len(words) == 0 || s.variable != "" || !b.isUnknown(words[0].Text) || len(words) > 1 && b.namesProgram(words[1].Text) {
		return nil
	}
	c := b.newInvocation(s, cudaCompiler, words)
	if c.unknown = true; c.has("c", "dc", "o") && slices.ContainsFunc(c.inputs, func(input string) bool { return index.LanguageOf(input) == index.CUDA }) {
		return c
	}
	return nil
}

// namesProgram tells the word after a prefix such as $(Q) from a compiler's first argument.
func (b *build) namesProgram(word string) bool {
	values := b.expand(word)
	return len(values) > 0 && !strings.HasPrefix(values[0], "-") && !strings.HasPrefix(values[0], "$") && !script.IsUnit(values[0])
}
