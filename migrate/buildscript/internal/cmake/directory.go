package cmake

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// scope estimates the variables of one script, taking every arm of every conditional.
type scope struct {
	*file
	tree      *script.Tree
	dir       string
	variables map[string][]string
	// named are the sources that the script names, wherever they are.
	named []string
	// unrooted holds the ends of CUDA sources' paths whose start is not known, and inherited the lists that the script does not set.
	unrooted, inherited []string
	hints               script.Hints
	budget              script.Budget
}

// newScope reads a script whose project starts in a directory.
func newScope(tree *script.Tree, f *file, top string) *scope {
	dir := path.Dir(f.path)
	root := []string{script.Relative(dir, top)}
	s := &scope{file: f, tree: tree, dir: dir, hints: script.Hints{Dir: dir}, variables: map[string][]string{
		"CMAKE_CURRENT_SOURCE_DIR": {"."}, "CMAKE_CURRENT_LIST_DIR": {"."}, "CMAKE_SOURCE_DIR": root, "PROJECT_SOURCE_DIR": root,
	}}
	s.budget.Allow(f.text)
	for _, c := range f.commands {
		s.read(c)
	}
	return s
}

func (s *scope) read(c *command) {
	arguments := c.arguments
	variable, first := c.assigned()
	if variable != "" { // it keeps its values anyway, and `set(A ${A} x)` would double them
		arguments = slices.Concat(arguments[:first], slices.DeleteFunc(slices.Clone(arguments[first:]), func(word script.Word) bool {
			return strings.Trim(word.Text, `"`) == "${"+variable+"}"
		}))
	}
	values := s.expandAll(arguments)
	for _, argument := range nvcc.Arguments(values) {
		s.hints.AddIncludeDir(s.tree, argument.IncludeDir())
	}
	switch {
	case c.name == "project":
		s.variables["PROJECT_SOURCE_DIR"] = []string{"."}
	case c.isGlob():
		s.add(c.argument(1), script.MapWords(s.globbed(c), func(file string) string { return script.Relative(s.dir, file) }))
	case variable != "":
		s.add(variable, s.expandAll(arguments[first:]))
	case strings.HasSuffix(c.name, "include_directories"):
		for _, dir := range values[min(len(values), strings.Count(c.name, "target_")):] {
			s.hints.AddIncludeDir(s.tree, strings.TrimSuffix(strings.TrimPrefix(dir, "$<BUILD_INTERFACE:"), ">"))
		}
	case c.find("LANGUAGE") >= 0 && c.find("CUDA") >= 0 || c.find("CUDA_SOURCE_PROPERTY_FORMAT") >= 0:
		s.hints.CUDAFiles = append(s.hints.CUDAFiles, s.resolve(values)...)
	}
	for _, value := range values {
		if strings.HasSuffix(value, ".cu") {
			value = asPattern(value)
		}
		if below, ok := strings.CutPrefix(value, "*/"); ok && strings.HasSuffix(value, ".cu") {
			s.unrooted = append(s.unrooted, strings.TrimLeft(path.Clean(below), "./"))
		}
		s.named = append(s.named, s.resolve([]string{value})...)
	}
	for _, variable := range wholeVariables(arguments) {
		if _, isSet := s.variables[variable]; !isSet {
			s.inherited = append(s.inherited, variable)
		}
	}
}

// asPattern lets each variable in a name stand for anything.
func asPattern(name string) string {
	parts := strings.Split(name, "${")
	for i, part := range parts[1:] {
		parts[i+1] = part[strings.LastIndexByte(part, '}')+1:]
	}
	return strings.Join(parts, "*")
}

func (s *scope) add(variable string, values []string) {
	s.variables[variable] = append(s.variables[variable], values...)
	if len(s.variables[variable]) > script.MostWords {
		s.variables[variable] = s.budget.Take(s.variables[variable])
	}
}

// assigned returns the variable that a command gives values to, and where they start.
func (c *command) assigned() (variable string, first int) {
	switch {
	case c.name == "set" && len(c.arguments) > 0:
		return c.argument(0), 1
	case (c.name == "list" || c.name == "string") && len(c.arguments) > 1 && (c.argument(0) == "APPEND" || c.argument(0) == "PREPEND"):
		return c.argument(1), 2
	}
	return "", 0
}

func (c *command) isGlob() bool {
	return c.name == "file" && strings.HasPrefix(c.argument(0), "GLOB") && len(c.arguments) > 2
}

// globbed returns the sources that file(GLOB) finds.
func (s *scope) globbed(c *command) []string {
	patterns := s.expandAll(c.arguments[2:])
	if c.argument(0) == "GLOB" {
		return s.resolve(patterns)
	}
	var files []string
	for _, pattern := range patterns {
		for _, file := range s.tree.Under(path.Join(s.dir, path.Dir(pattern))) {
			if matches, _ := path.Match(path.Base(pattern), path.Base(file)); matches && script.IsUnit(file) {
				files = append(files, file)
			}
		}
	}
	return files
}

func (s *scope) resolve(names []string) []string {
	var files []string
	for _, name := range names {
		if script.IsUnit(name) {
			files = append(files, s.tree.Glob(s.dir, name)...)
		}
	}
	return files
}

func (s *scope) expandAll(words []script.Word) []string {
	var values []string
	for _, word := range words {
		text, _ := unquote(word.Text)
		if name, ok := soleVariable(text); !ok {
			values = append(values, s.expand(text))
		} else if len(values) <= script.MostWords && s.budget.Spend(len(s.variables[name])) {
			values = append(values, s.variables[name]...)
		}
	}
	return s.budget.Take(values)
}

// soleVariable reads `${name}`.
func soleVariable(text string) (string, bool) {
	name, starts := strings.CutPrefix(text, "${")
	name, ends := strings.CutSuffix(name, "}")
	return name, starts && ends && !strings.ContainsAny(name, "${}")
}

// expand gives each variable in a text its last value. One that is unknown stays as it is written.
func (s *scope) expand(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var expanded strings.Builder
	for expanded.Len() < 4096 {
		end := strings.IndexByte(text, '}') + 1
		start := strings.LastIndexByte(text[:end], '$')
		if start < 0 {
			break
		}
		_, name, _ := strings.Cut(text[start:end-1], "{")
		value := text[start:end]
		if values := s.variables[name]; len(values) > 0 {
			value = values[len(values)-1]
		} else if nvcc.NamesToolkit(name) {
			value = nvcc.ToolkitRoot
		}
		expanded.WriteString(text[:start] + value)
		text = text[end:]
	}
	return expanded.String() + text[:min(len(text), 4096)]
}

func (f *file) has(names ...string) bool {
	return slices.ContainsFunc(f.commands, func(c *command) bool { return slices.Contains(names, c.name) })
}

// lendsSources reports whether a directory's sources go into targets that its parent makes.
func (f *file) lendsSources() bool {
	return !f.has("add_executable", "add_library", "cuda_add_executable", "cuda_add_library") &&
		slices.ContainsFunc(f.commands, func(c *command) bool {
			return c.name == "target_sources" || c.find("PARENT_SCOPE") >= 0 || c.find("INTERNAL") >= 0 || c.find("GLOBAL") >= 0
		})
}
