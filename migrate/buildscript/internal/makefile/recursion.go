package makefile

import (
	"maps"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// A script that starts make in another directory passes variables down, by exporting them or on the command line.

// inherit gives a build the values that it starts with. A compiler that make knows stays its own, so the build still works by itself.
func (b *build) inherit() {
	if b.parent != nil {
		for name, value := range b.parent.exports {
			if builtinVariables[name] == "" {
				b.definitions[name] = []string{value}
			}
		}
	}
}

// findExports records what the build passes on. The values are expanded, since the variables in them may not be passed.
func (b *build) findExports() {
	if !b.mentions("MAKE)", "MAKE}", "make ") {
		return
	}
	b.exports, b.passed = map[string]string{}, map[string]string{}
	export := func(name string) { b.exports[name] = b.joined("$(" + name + ")") }
	if b.parent != nil {
		for _, name := range slices.Sorted(maps.Keys(b.parent.exports)) {
			export(name)
		}
	}
	b.eachStatement(func(s *statement) {
		words := strings.Fields(s.head + s.body)
		switch {
		case len(words) == 0:
		case s.kind == recipe:
			for word := range eachWord(s.body) {
				if name, value, assigns := cutAssignment(word.Text); assigns && startsMake(s.body) {
					b.exports[name], b.passed[name] = b.joined(nvcc.Unquote(value)), b.passed[name]+" "+value
				}
			}
		case words[0] == "export" && s.kind == assignment:
			export(s.variable)
		case words[0] == "export" && len(words) > 1:
			for _, name := range words[1:] {
				export(name)
			}
		case words[0] == "export" || strings.HasPrefix(words[0], ".EXPORT_ALL_VARIABLES"):
			for _, name := range slices.Sorted(maps.Keys(b.definitions)) {
				export(name)
			}
		}
	})
}

func startsMake(command string) bool {
	return strings.Contains(command, "MAKE)") || strings.Contains(command, "MAKE}") || slices.Contains(strings.Fields(command), "make")
}

// cutAssignment reads `NAME=value` in a command.
func cutAssignment(word string) (name, value string, assigns bool) {
	name, value, assigns = strings.Cut(word, "=")
	return name, value, assigns && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r > 127 || !script.IsNameByte(byte(r)) })
}

// passUp tells the parent's plan which of the variables that it passes down reach the SYCL compiler, or another.
func (p *plan) passUp(parent *plan) {
	for name := range parent.exports {
		if p.toSYCL[name] {
			parent.reach("$("+name+") "+parent.passed[name], parent.toSYCL, 0)
		}
		if p.toHost[name] {
			parent.reach("$("+name+") "+parent.passed[name], parent.toHost, 0)
		}
	}
}

// passedDown migrates `NAME=value` in a command that is not a compiler's.
// `CC=$(NVCC)` gets quotes, now that the variable holds flags too.
func (r *rewriter) passedDown(word script.Word) (migrated string, ok bool) {
	name, value, assigns := cutAssignment(word.Text)
	bare := nvcc.Unquote(value)
	holdsCompiler := assigns && slices.ContainsFunc(r.expand(bare), nvcc.IsCompiler)
	if !holdsCompiler && (!assigns || !r.any(func(p *plan) bool { return p.toSYCL[name] })) {
		return "", false
	}
	quote := value[:(len(value)-len(bare))/2]
	list := r.list(bare, word.Offset+len(name)+1+len(quote), r.variableMode(name))
	if quote == "" && (holdsCompiler || strings.Contains(list, " ")) {
		quote = `"`
	}
	return name + "=" + quote + list + quote, true
}
