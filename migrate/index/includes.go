package index

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// Include is one #include with a literal path.
type Include struct {
	Directive *syntax.Directive
	Path      string
	Angled    bool
	// Target is the file in the tree, or nil.
	Target *File
	// Dir is the include directory through which Target is found, or empty if it is beside the includer.
	Dir string
	// Rule is set for one of CUDA's headers.
	Rule *rules.Rule
}

// IncludeKey names an #include by the file that holds it and its path as written.
type IncludeKey struct{ From, Path string }

// OutsideHeader is an included file beyond the tree's root.
type OutsideHeader struct {
	// Path is relative to the root, unless it is included by an absolute one.
	Path      string
	HoldsCUDA bool
	// Relative says that the tree itself finds it by a relative path, in the #include or in a build script.
	Relative bool
}

// IsStandardHeader reports whether a path names one of the C library's headers.
func IsStandardHeader(name string) bool { return slices.Contains(standardHeaders, name) }

// standardHeaders are names that `<...>` never finds in the tree unless an include directory says so.
var standardHeaders = strings.Fields(`assert.h complex.h ctype.h endian.h errno.h error.h fcntl.h features.h fenv.h float.h
	getopt.h inttypes.h limits.h locale.h malloc.h math.h memory.h omp.h pthread.h search.h signal.h stdarg.h stdbool.h
	stddef.h stdint.h stdio.h stdlib.h string.h strings.h sys/time.h sys/types.h time.h unistd.h wchar.h windows.h`)

type includeResolver struct {
	config *Config
	byPath map[string]*File
	// beneath maps a directory and the tail of a path to the shallowest such file under that directory.
	beneath map[[2]string]*File
}

func (p *Project) resolveIncludes(config *Config) {
	r := includeResolver{config: config, byPath: make(map[string]*File, len(p.Files)), beneath: map[[2]string]*File{}}
	for _, file := range p.Files {
		r.byPath[file.Path] = file
	}
	for alias, own := range config.Aliases {
		r.byPath[alias] = r.byPath[own]
	}
	parallel.Each(p.Files, func(_ int, file *File) {
		for _, directive := range file.Syntax.Directives {
			if name, angled := file.Syntax.IncludePath(directive); name != "" {
				file.Includes = append(file.Includes, r.direct(file, Include{Directive: directive, Path: name, Angled: angled}))
			}
		}
	})
	wanted := map[string]bool{}
	for _, file := range p.Files {
		for i := range file.Includes {
			if file.Includes[i].searchable() {
				wanted[cleanInclude(file.Includes[i].Path)] = true
			}
		}
	}
	r.indexTails(p.Files, wanted)
	for _, file := range p.Files {
		for i := range file.Includes {
			include := &file.Includes[i]
			if include.searchable() {
				r.search(file, include)
			}
			if include.Target != nil && include.Target != file {
				include.Target.Includers = append(include.Target.Includers, file)
			}
		}
	}
}

func cleanInclude(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

func (i *Include) searchable() bool {
	return i.Target == nil && (i.Rule == nil || i.Rule.Borrowed) && strings.Contains(i.Path, ".") && !IsStandardHeader(i.Path)
}

// direct looks where a compiler is known to: beside the includer, and in the configured directories.
func (r *includeResolver) direct(from *File, include Include) Include {
	name := cleanInclude(include.Path)
	rule := r.config.Rules.Header(name)
	if rule != nil && rule.User != nil {
		include.Rule = rule
		return include
	}
	if !include.Angled {
		if include.Target = r.byPath[path.Join(path.Dir(from.Path), name)]; include.Target != nil {
			return include
		}
	}
	for _, dir := range r.config.IncludeDirs {
		if include.Target = r.byPath[path.Join(dir, name)]; include.Target != nil {
			include.Dir = dir
			return include
		}
	}
	if include.Rule = rule; (rule == nil || rule.Borrowed) && !IsStandardHeader(name) {
		if include.Target, include.Dir = r.local(from, name); include.Target != nil {
			include.Rule = nil
		}
	}
	return include
}

// local looks in the directories that the nearest build scripts give.
func (r *includeResolver) local(from *File, name string) (*File, string) {
	for owner := from.Path; owner != "." && len(r.config.LocalIncludeDirs) > 0; {
		owner = path.Dir(owner)
		for _, dir := range r.config.LocalIncludeDirs[owner] {
			if target := r.byPath[path.Join(dir, name)]; target != nil {
				return target, dir
			}
		}
	}
	return nil, ""
}

func (r *includeResolver) indexTails(files []*File, wanted map[string]bool) {
	for _, file := range files {
		for tail, more := file.Path, true; more; _, tail, more = strings.Cut(tail, "/") {
			if !wanted[tail] {
				continue
			}
			for dir := file.Path[:len(file.Path)-len(tail)] + "x"; dir != "."; {
				dir = path.Dir(dir)
				key := [2]string{dir, tail}
				if known := r.beneath[key]; known == nil || strings.Count(file.Path, "/") < strings.Count(known.Path, "/") {
					r.beneath[key] = file
				}
			}
		}
	}
}

// search stands in for include directories that only the build knows: it takes the nearest file whose path ends as written.
func (r *includeResolver) search(from *File, include *Include) {
	tail := cleanInclude(include.Path)
	for dir := from.Path; dir != "."; {
		dir = path.Dir(dir)
		if target := r.beneath[[2]string{dir, tail}]; target != nil {
			include.Target, include.Dir, include.Rule = target, path.Clean(strings.TrimSuffix(target.Path, tail)), nil
			return
		}
	}
}

// groupPrograms joins files that include each other or share a directory, which usually link together.
func (p *Project) groupPrograms(config *Config) {
	leaders := map[string]string{}
	var leader func(dir string) string
	leader = func(dir string) string {
		if next, ok := leaders[dir]; ok {
			leaders[dir] = leader(next)
			return leaders[dir]
		}
		return dir
	}
	for _, file := range p.Files {
		for _, includer := range file.Includers {
			if a, b := leader(path.Dir(file.Path)), leader(path.Dir(includer.Path)); a != b {
				leaders[b] = a
			}
		}
	}
	programs := map[string]*Program{}
	for _, file := range p.Files {
		key := leader(path.Dir(file.Path))
		if programs[key] == nil {
			programs[key] = &Program{Config: config}
			p.Programs = append(p.Programs, programs[key])
		}
		file.Program = programs[key]
		file.Program.Files = append(file.Program.Files, file)
	}
}

// CUDAElsewhere reports whether another program of the tree has CUDA source, which this one may load as a module.
func (p *Program) CUDAElsewhere() bool { return p.Config.CUDASources > cudaSources(p) }

var cudaSources = PerProgram(func(p *Program) (count int) {
	for _, file := range p.Files {
		if file.Language == CUDA {
			count++
		}
	}
	return count
})
