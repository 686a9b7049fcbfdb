package makefile

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/internal/parallel"
)

// SupportFile defines, below script.SupportDir, the variables that migrated scripts use.
const SupportFile = "sycl.mk"

// entryNames are the files that make reads without being told to.
var entryNames = []string{"GNUmakefile", "makefile", "Makefile"}

func isEntry(file string) bool { return slices.Contains(entryNames, path.Base(file)) }

// isScript reports whether a file's name says that it is for make.
func isScript(file string) bool {
	name, extension := strings.ToLower(path.Base(file)), path.Ext(file)
	if script.IsUnit(file) || slices.Contains([]string{".md", ".txt", ".py", ".sh", ".cmake", ".h", ".m4"}, extension) {
		return false
	}
	return extension == ".mk" || extension == ".mak" || extension == ".make" || extension == ".makefile" ||
		strings.HasPrefix(name, "makefile") || name == "gnumakefile" || strings.HasPrefix(name, "make.")
}

// Scripts are the makefiles of a tree.
type Scripts struct {
	builds []*build
}

// Read parses the makefiles of a tree, and the fragments that they include.
func Read(tree *script.Tree) *Scripts {
	var parsed sync.Map
	load := func(path string) *file {
		once, _ := parsed.LoadOrStore(path, sync.OnceValue(func() *file { return parse(path, tree.Read(path)) }))
		return once.(func() *file)()
	}
	paths := slices.DeleteFunc(slices.Clone(tree.Paths()), func(path string) bool { return !isScript(path) })
	// A build needs its parent, and any goroutine may be the first to ask for that.
	starts := map[string]func() *build{}
	for _, root := range paths {
		starts[root] = sync.OnceValue(func() *build { return newBuild(tree, load(root), parentOf(root, starts), load) })
	}
	builds := make([]*build, len(paths))
	parallel.Each(paths, func(i int, path string) { builds[i] = starts[path]() })
	fragments := map[*file]bool{}
	for _, b := range builds {
		for _, f := range b.files[1:] {
			fragments[f] = !isEntry(f.path)
		}
	}
	return &Scripts{builds: slices.DeleteFunc(builds, func(b *build) bool { return fragments[b.files[0]] })}
}

// parentOf returns the nearest build above a script, if it passes anything down.
func parentOf(root string, starts map[string]func() *build) *build {
	for dir := path.Dir(root); dir != "."; {
		dir = path.Dir(dir)
		for _, name := range entryNames {
			if start := starts[path.Join(dir, name)]; start != nil && len(start().exports) > 0 {
				return start()
			}
		}
	}
	return nil
}

// Hints returns what each script reveals of its sources.
func (s *Scripts) Hints() []script.Hints {
	hints := make([]script.Hints, len(s.builds))
	for i, b := range s.builds {
		hints[i] = b.hints()
	}
	return hints
}

// Migrate returns the scripts that change.
func (s *Scripts) Migrate(sources *script.Sources) script.Output {
	rewriters := map[string]*rewriter{}
	for _, p := range s.plans(sources) {
		for _, f := range p.files {
			if rewriters[f.path] == nil {
				rewriters[f.path] = newRewriter(f, sources)
			}
			rewriters[f.path].plans = append(rewriters[f.path].plans, p)
		}
	}
	// A build's environment caches what it expands, so only scripts that share none are rewritten at the same time.
	order := slices.Sorted(maps.Keys(rewriters))
	outputs := make([]script.Output, len(order))
	parallel.Each(order, func(i int, path string) {
		if rewriters[path].standsAlone() {
			outputs[i] = rewriters[path].run()
		}
	})
	var output script.Output
	for i, path := range order {
		if !rewriters[path].standsAlone() {
			outputs[i] = rewriters[path].run()
		}
		output.Add(outputs[i])
	}
	for _, b := range s.builds {
		output.Findings = append(output.Findings, b.budget.Findings(b.files[0].path)...)
	}
	return output
}

// plans returns one for each build that has anything of CUDA's, or that passes variables to one which has.
func (s *Scripts) plans(sources *script.Sources) []*plan {
	plans, places := make([]*plan, len(s.builds)), make(map[*build]int, len(s.builds))
	parallel.Each(s.builds, func(i int, b *build) {
		if b.needsPlan(sources) {
			plans[i] = newPlan(b, sources)
		}
	})
	for i, b := range s.builds {
		places[b] = i
	}
	for _, p := range slices.Clone(plans) {
		for ; p != nil && p.parent != nil; p = plans[places[p.parent]] {
			if plans[places[p.parent]] == nil {
				plans[places[p.parent]] = newPlan(p.parent, sources)
			}
			p.passUp(plans[places[p.parent]])
		}
	}
	return slices.DeleteFunc(plans, func(p *plan) bool { return p == nil })
}
