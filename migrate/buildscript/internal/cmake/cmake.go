package cmake

import (
	"maps"
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/internal/parallel"
)

// SupportFile defines, below script.SupportDir, what migrated scripts use.
const SupportFile = "sycl.cmake"

const listsName = "CMakeLists.txt"

// isScript leaves out what CMake itself generates, and copies of its own modules for CUDA, which nothing will load.
func isScript(file string) bool {
	name := path.Base(file)
	isModule := strings.HasSuffix(name, ".cmake") || strings.HasSuffix(name, ".cmake.in")
	return name == listsName || isModule && !strings.Contains(file, "CMakeFiles/") && !strings.Contains(file, "FindCUDA")
}

// Scripts are the CMake scripts of a tree.
type Scripts struct {
	scopes []*scope
	// lists holds the CMakeLists.txt of each directory that has one.
	lists map[string]*scope
	// targets holds the names of the tree's own libraries, which may be those of CUDA's.
	targets map[string]bool
}

// Read parses the CMake scripts of a tree.
func Read(tree *script.Tree) *Scripts {
	paths := slices.DeleteFunc(slices.Clone(tree.Paths()), func(path string) bool { return !isScript(path) })
	files := make([]*file, len(paths))
	parallel.Each(paths, func(i int, path string) { files[i] = parse(path, tree.Read(path)) })
	s := &Scripts{scopes: make([]*scope, len(files)), lists: map[string]*scope{}, targets: map[string]bool{}}
	projects := map[string]bool{}
	for _, f := range files {
		if path.Base(f.path) == listsName && f.has("project") {
			projects[path.Dir(f.path)] = true
		}
		for _, c := range f.commands {
			if strings.HasSuffix(c.name, "add_library") && (c.find("IMPORTED") < 0 || strings.Contains(c.argument(0), "::")) {
				s.targets[c.argument(0)] = true
			}
		}
	}
	parallel.Each(files, func(i int, f *file) { s.scopes[i] = newScope(tree, f, projectDir(f.path, projects)) })
	for _, scope := range s.scopes {
		if path.Base(scope.path) == listsName {
			s.lists[scope.dir] = scope
		}
	}
	return s
}

// projectDir returns the nearest directory above a file that starts a project.
func projectDir(file string, projects map[string]bool) string {
	dir := path.Dir(file)
	for dir != "." && !projects[dir] {
		dir = path.Dir(dir)
	}
	return dir
}

// Hints returns what each script reveals of its sources.
func (s *Scripts) Hints() []script.Hints {
	hints := make([]script.Hints, len(s.scopes))
	for i, scope := range s.scopes {
		hints[i] = scope.hints
	}
	return hints
}

// Migrate returns the scripts that change. It can be called once, as it works on the parsed commands.
func (s *Scripts) Migrate(sources *script.Sources) script.Output {
	owned := s.owners(sources.Tree)
	modulesReadArchitectures := slices.ContainsFunc(s.scopes, func(scope *scope) bool { return s.lists[scope.dir] != scope && scope.readsArchitectures() })
	testsFound := slices.ContainsFunc(s.scopes, func(scope *scope) bool { return scope.testsFound() })
	converts := len(s.scopes) > 0 && slices.ContainsFunc(sources.Paths(), sources.Converted)
	uses, byName := findUses(s.scopes), map[string][]string{}
	for _, file := range sources.Paths() {
		if len(s.scopes) > 0 && strings.HasSuffix(file, ".cu") {
			byName[path.Base(file)] = append(byName[path.Base(file)], file)
		}
	}
	rewriters := make([]*rewriter, len(s.scopes))
	parallel.Each(s.scopes, func(i int, scope *scope) {
		r := &rewriter{
			Reporter: script.Reporter{Path: scope.path, Text: scope.text}, scope: scope, sources: sources, targets: s.targets,
			isLists: s.lists[scope.dir] == scope, units: slices.Concat(owned[scope.dir], scope.named, s.borrowed(scope, byName)),
			keepArchitectures: modulesReadArchitectures || scope.readsArchitectures(), testsFound: testsFound, uses: uses, converts: converts,
		}
		r.buildsSYCL = r.isLists && !r.lendsSources() && sources.NeedSYCL(r.units...)
		r.governsSYCL = r.buildsSYCL || r.isLists && sources.NeedSYCL(sources.Under(r.dir)...)
		rewriters[i] = r
	})
	governModules(rewriters)
	outputs := make([]script.Output, len(rewriters))
	parallel.Each(rewriters, func(i int, r *rewriter) {
		outputs[i] = r.run()
		outputs[i].Findings = append(outputs[i].Findings, r.budget.Findings(r.path)...)
	})
	var output script.Output
	for _, each := range outputs {
		output.Add(each)
	}
	return output
}

// governModules marks the modules that a script includes where its settings may reach migrated code.
func governModules(rewriters []*rewriter) {
	nameOf := func(file string) string { return strings.TrimSuffix(path.Base(file), ".cmake") }
	modules := map[string][]*rewriter{}
	var pending []*rewriter
	for _, r := range rewriters {
		if r.governsSYCL {
			pending = append(pending, r)
		} else if !r.isLists {
			modules[nameOf(r.path)] = append(modules[nameOf(r.path)], r)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, c := range pending[0].commands {
			if name := nameOf(c.argument(0)); c.name == "include" {
				for _, module := range modules[name] {
					module.governsSYCL, pending = true, append(pending, module)
				}
				delete(modules, name)
			}
		}
	}
}

// SourceLibraries returns the commands of SupportFile that say which libraries each source is linked with.
func SourceLibraries(sources *script.Sources) string {
	users := map[string][]string{}
	for _, file := range sources.Paths() {
		if !script.IsUnit(file) {
			continue
		}
		if link := sources.LibraryFlags([]string{file}).Link; len(link) > 0 {
			flags := strings.Join(link, " ")
			users[flags] = append(users[flags], "\n    "+quote(sources.OutputPath(file)))
		}
	}
	var commands strings.Builder
	for _, link := range slices.Sorted(maps.Keys(users)) {
		commands.WriteString("  _syclify_link(" + quote(link) + strings.Join(users[link], "") + ")\n")
	}
	return commands.String()
}

// readsArchitectures reports whether a script works with the list of architectures, beyond giving it a default.
func (f *file) readsArchitectures() bool {
	return slices.ContainsFunc(f.commands, func(c *command) bool {
		variable, first := c.assigned()
		if variable == architectures || c.find("DEFINED") >= 0 || c.name == "message" || strings.HasPrefix(c.name, "set_") {
			return false
		}
		return slices.ContainsFunc(c.arguments[first:], func(word script.Word) bool { return strings.Contains(word.Text, architectures) })
	})
}
