package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/index"
)

// build is what make sees when it is started on one script.
type build struct {
	*environment
	// files holds the script, then the fragments that it includes.
	files       []*file
	invocations []*invocation
	// units are the sources that the build may compile.
	units []string
	// byName finds the units whose directories a script leaves to VPATH or to a function.
	byName map[string][]string
	// parent is the build that may start this one, and exports holds what this one passes on to those that it starts.
	parent  *build
	exports map[string]string
	// passed holds the exports that are given on a command line, as they are written.
	passed map[string]string
	// libraryLists are the variables whose words are each given to -l.
	libraryLists map[string]bool
}

func newBuild(tree *script.Tree, root *file, parent *build, load func(path string) *file) *build {
	b := &build{environment: newEnvironment(tree, root.path), byName: map[string][]string{}, parent: parent}
	b.inherit()
	b.read(root, load)
	b.findExports()
	b.findLibraryLists()
	b.findUnits()
	b.eachStatement(func(s *statement) {
		if s.kind == recipe {
			words, _ := split(s.body, s.bodyOffset())
			for _, command := range commands(words) {
				b.addInvocation(s, command)
			}
		}
	})
	return b
}

func (b *build) read(f *file, load func(path string) *file) {
	b.files = append(b.files, f)
	b.budget.Allow(f.text)
	for _, s := range f.statements {
		if s.variable != "" {
			b.assign(s)
		}
		if s.kind != include {
			continue
		}
		for _, name := range b.expand(s.body) {
			found := b.tree.Glob(b.dir, name)
			if found == nil {
				found = b.tree.Glob(path.Dir(f.path), name)
			}
			for _, included := range found {
				if !slices.ContainsFunc(b.files, func(f *file) bool { return f.path == included }) {
					b.read(load(included), load)
				}
			}
		}
	}
}

func (b *build) eachStatement(do func(*statement)) {
	for _, f := range b.files {
		for _, s := range f.statements {
			do(s)
		}
	}
}

// mentions saves expanding scripts that cannot hold what is looked for.
func (b *build) mentions(parts ...string) bool {
	return slices.ContainsFunc(b.files, func(f *file) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(f.text, part) })
	})
}

// findUnits takes the sources under the script's directory, and those elsewhere that it names.
func (b *build) findUnits() {
	files := slices.Clone(b.tree.Under(b.dir))
	looksElsewhere := b.mentions("..", "VPATH", "vpath")
	b.eachStatement(func(s *statement) {
		if !looksElsewhere || s.kind == blank || s.kind == conditional {
			return
		}
		for _, word := range b.expand(s.body) {
			switch {
			case s.variable == "VPATH" || strings.HasPrefix(s.body, "vpath"):
				for dir := range strings.SplitSeq(word, ":") {
					files = append(files, b.tree.Glob(b.dir, dir+"/*")...)
				}
			case strings.Contains(word, "../"):
				files = append(files, b.tree.Glob(b.dir, strings.Replace(word, "%", "*", 1))...)
			}
		}
	})
	b.units = slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(files, func(file string) bool { return !script.IsUnit(file) }))))
	for _, unit := range b.units {
		b.byName[path.Base(unit)] = append(b.byName[path.Base(unit)], unit)
	}
}

// resolve returns the sources that some expanded names or patterns stand for.
func (b *build) resolve(names ...string) []string {
	var files []string
	for _, name := range names {
		name = nvcc.Unquote(name)
		switch {
		case !script.IsUnit(name):
		case strings.Contains(name, "%") || strings.Contains(name, "$*"):
			files = append(files, b.matching(strings.Replace(name, "$*", "%", 1))...)
		default:
			found := b.tree.Glob(b.dir, name)
			if found == nil && !strings.Contains(name, "*") {
				found = b.byName[path.Base(name)]
			}
			files = append(files, found...)
		}
	}
	return files
}

func (b *build) matching(pattern string) []string {
	return slices.DeleteFunc(slices.Clone(b.units), func(unit string) bool {
		_, matches := stem(path.Clean(pattern), script.Relative(b.dir, unit))
		return !matches
	})
}

// suffixRule returns the suffixes in a target such as `.cu.o`.
func suffixRule(rule *statement) (from, to string, ok bool) {
	target := strings.TrimSpace(rule.targets())
	if !strings.HasPrefix(target, ".") || strings.ContainsAny(target, " /$%") {
		return "", "", false
	}
	if from, to = target, path.Ext(target[1:]); to != "" {
		from = strings.TrimSuffix(target, to)
	}
	return from, to, script.IsUnit(from)
}

// prerequisites returns the names and patterns that a rule makes its targets from.
func (b *build) prerequisites(rule *statement) []string {
	if from, _, ok := suffixRule(rule); ok {
		return []string{"%" + from}
	}
	return b.expand(rule.body[indexOutside(rule.body, ":")+1:])
}

// usesCUDA reports whether the build runs nvcc, names a CUDA source or links one of the toolkit's libraries.
func (b *build) usesCUDA() bool {
	if b.parent == nil && b.libraryLists == nil && !b.mentions(".cu", "nvc", "NVCC", "-lcu", "-ln", "/libcu") {
		return false
	}
	uses := slices.ContainsFunc(b.invocations, func(c *invocation) bool { return c.compiler == cudaCompiler })
	b.eachStatement(func(s *statement) {
		uses = uses || s.kind != blank && slices.ContainsFunc(b.expand(s.body), func(word string) bool {
			return nvcc.IsCompiler(word) || index.LanguageOf(word) == index.CUDA || nvcc.Parse(word, "").LinksToolkit()
		})
	})
	return uses
}

func (b *build) hints() script.Hints {
	hints := script.Hints{Dir: b.dir}
	for _, c := range b.invocations {
		for _, argument := range c.arguments {
			hints.AddIncludeDir(b.tree, argument.IncludeDir())
			if argument.ForcesCUDA() {
				hints.CUDAFiles = append(hints.CUDAFiles, c.inputs...)
			}
		}
	}
	return hints
}

// reach marks the variables that a text refers to, directly or not.
func (b *build) reach(text string, reached map[string]bool, depth int) {
	if depth == maxDepth {
		return
	}
	mapReferences(text, func(text string, _ int) string {
		r := parseReference(text)
		for _, argument := range r.arguments {
			b.reach(argument, reached, depth+1)
		}
		name := r.name
		if r.function == "call" {
			name = r.arguments[0]
		}
		if name = b.joined(name); name != "" && !reached[name] {
			reached[name] = true
			for _, definition := range b.definitions[name] {
				b.reach(definition, reached, depth+1)
			}
		}
		return ""
	})
}
