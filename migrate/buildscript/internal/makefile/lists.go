package makefile

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// decoration is a reference that makes something of each word of a list, such as `$(addprefix -l,$(LIBS))`.
type decoration struct {
	// template holds a % for the word.
	template, list string
}

func decorationOf(r reference) (d decoration, ok bool) {
	switch {
	case r.substitutes && r.from == "%":
		return decoration{r.to, "$(" + r.name + ")"}, true
	case r.function == "addprefix" && len(r.arguments) == 2:
		return decoration{strings.TrimLeft(r.arguments[0], " \t") + "%", r.arguments[1]}, true
	case r.function == "patsubst" && len(r.arguments) == 3 && strings.TrimSpace(r.arguments[0]) == "%":
		return decoration{strings.TrimSpace(r.arguments[1]), r.arguments[2]}, true
	case r.function == "foreach" && len(r.arguments) == 3:
		name := strings.TrimSpace(r.arguments[0])
		return decoration{strings.TrimSpace(strings.NewReplacer("$("+name+")", "%", "${"+name+"}", "%", "$"+name, "%").Replace(r.arguments[2])), r.arguments[1]}, true
	}
	return d, false
}

func (d decoration) linksEach() bool { return d.template == "-l%" }

// findLibraryLists marks the variables that hold libraries by their bare names.
func (b *build) findLibraryLists() {
	if !b.mentions("-l$", "-l%", "-l,") {
		return
	}
	b.libraryLists = map[string]bool{}
	b.eachStatement(func(s *statement) {
		mapReferences(s.body, func(text string, _ int) string {
			if d, ok := decorationOf(parseReference(text)); ok && d.linksEach() {
				b.reach(d.list, b.libraryLists, 0)
			}
			return ""
		})
	})
}

// decorated migrates a reference that makes options of nvcc's out of a list.
func (r *rewriter) decorated(d decoration, at script.Word, m mode) (migrated string, ok bool) {
	arguments := nvcc.Arguments(strings.Fields(d.template))
	switch {
	case len(arguments) == 0:
	case !slices.ContainsFunc(arguments, func(a nvcc.Argument) bool { return !a.NamesArchitecture() }):
		r.Drop(at, d.template, nvcc.ArchitectureReason)
		return "", true
	case len(arguments) == 1 && arguments[0].Value == "%" && (arguments[0].Name == "Xcompiler" || arguments[0].Name == "compiler-options"):
		return strings.TrimSpace(r.list(d.list, at.Offset, m)), true
	}
	return "", false
}
