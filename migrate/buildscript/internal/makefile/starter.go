package makefile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

const objectDir = "objects"

// starter writes a makefile for a tree that has no build script.
type starter struct {
	sources *script.Sources
	rules   strings.Builder
}

// Starter returns a makefile that links each source that has a main() with the related sources that have none.
// A tree without any becomes a library. It returns nothing if the name is taken.
func Starter(sources *script.Sources) []script.File {
	if slices.ContainsFunc(entryNames, sources.Has) {
		return nil
	}
	s := &starter{sources: sources}
	var mains, others, goals []string
	for _, file := range sources.Paths() {
		switch {
		case !script.IsUnit(file) || sources.IsIncluded(file):
		case sources.DefinesMain(file):
			mains = append(mains, file)
		default:
			others = append(others, file)
		}
	}
	for _, main := range mains {
		units := slices.DeleteFunc(slices.Clone(others), func(other string) bool { return len(mains) > 1 && !sources.Related(main, other) })
		goals = append(goals, s.program(main, append([]string{main}, units...), goals))
	}
	if len(mains) == 0 {
		goals = []string{"libmigrated.a"}
		fmt.Fprintf(&s.rules, "\n%s: %s\n\t$(AR) rcs $@ $^\n", goals[0], objects(others))
	}
	for _, unit := range slices.Concat(mains, others) {
		s.object(unit)
	}
	return []script.File{{Path: "Makefile", Text: fmt.Sprintf(`# Written by syclify, because the CUDA tree has no build script.
%[1]s

CFLAGS ?= -O2
CXXFLAGS ?= -O2

.PHONY: all clean FORCE
all: %[2]s
%[3]s
clean:
	rm -rf %[4]s %[2]s

-include $(wildcard %[4]s/*.d)
`, includeLine("Makefile"), strings.Join(goals, " "), s.rules.String(), objectDir)}}
}

func plainName(file string) string { return strings.TrimLeft(script.PlainPath(file), "-") }

func objectOf(unit string) string {
	return objectDir + "/" + plainName(strings.ReplaceAll(unit, "/", " ")) + ".o"
}

func objects(units []string) string { return strings.Join(script.MapWords(units, objectOf), " ") }

// program writes the rule that links some units, and returns its target.
func (s *starter) program(main string, units, taken []string) string {
	name := path.Join(path.Dir(main), strings.TrimSuffix(path.Base(main), path.Ext(main)))
	if name = plainName(name); !strings.HasPrefix(main, name) {
		name = strings.ReplaceAll(name, "/", "_")
	}
	for slices.Contains(taken, name) || slices.Contains([]string{"all", "clean", objectDir, script.SupportDir}, name) || s.sources.Has(name) || len(s.sources.Under(name)) > 0 {
		name += ".out"
	}
	s.rules.WriteString("\n")
	for _, setting := range librarySettings(s.sources.LibraryFlags(units)) {
		fmt.Fprintf(&s.rules, "%s: %s\n", name, setting)
	}
	fmt.Fprintf(&s.rules, "%s: %s\n\t%s $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(LDLIBS)\n", name, objects(units), compilerVariable)
	return name
}

// object writes the rule that compiles a unit. Make cannot track a name that needs quoting, so such a unit is always compiled.
func (s *starter) object(unit string) {
	source := s.sources.OutputPath(unit)
	prerequisite, input := source, "-MMD -MP -c $<"
	if plainName(source) != source {
		prerequisite, input = "FORCE", "-c "+shellWord("./"+source)
	}
	command := []string{"$(CC) $(CFLAGS)"}
	if !s.sources.StaysC(unit) {
		command = append([]string{compilerVariable, "$(CXXFLAGS)"}, script.MapWords(s.sources.LibraryFlags([]string{unit}).Compile, escape)...)
	}
	for _, dir := range s.sources.IncludeDirs([]string{unit}) {
		command = append(command, "-idirafter "+shellWord(dir))
	}
	fmt.Fprintf(&s.rules, "\n%s: %s\n\t@mkdir -p $(@D)\n\t%s $(CPPFLAGS) %s -o $@\n", objectOf(unit), prerequisite, strings.Join(command, " "), input)
}

// shellWord quotes a path for a recipe.
func shellWord(text string) string {
	if script.PlainPath(text) == text {
		return text
	}
	quote := strings.NewReplacer("'", `'\''`, "$", "$$").Replace
	if strings.ContainsAny(text, "\r\n") {
		return `"$$(printf %b '` + quote(strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`).Replace(text)) + `')"`
	}
	return "'" + quote(text) + "'"
}
