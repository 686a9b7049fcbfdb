package script

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"syclify/helpers"
	"syclify/migrate"
	"syclify/migrate/index"
)

// Sources is a tree whose sources have been migrated.
type Sources struct {
	*Tree
	files map[string]*migrate.File
	// base holds the flags of a program that uses no library.
	base  helpers.Flags
	extra sync.Map
}

// NewSources joins a tree to its migration.
func NewSources(t *Tree, result *migrate.Result) *Sources {
	s := &Sources{Tree: t, files: make(map[string]*migrate.File, len(result.Files)), base: flagsOf([]string{runtimeHeader})}
	for _, file := range result.Files {
		s.files[file.Path] = file
	}
	return s
}

// OutputPath returns the name that a file has in the output.
func (s *Sources) OutputPath(file string) string {
	if source := s.files[file]; source != nil {
		return source.OutputPath
	}
	return file
}

// IsSource reports whether a file was migrated as C++ or CUDA.
func (s *Sources) IsSource(file string) bool { return s.files[file] != nil }

// IsUnit reports whether a file's name says that it is compiled by itself.
func IsUnit(file string) bool {
	language := index.LanguageOf(file)
	return language == index.CUDA || language == index.Cpp || language == index.C
}

// IsIncluded reports whether another source includes a file.
func (s *Sources) IsIncluded(file string) bool {
	source := s.files[file]
	return source != nil && source.Index != nil && len(source.Index.Includers) > 0
}

// Converted reports whether a file is renamed although its suffix is not CUDA's, as C that has become C++ is.
func (s *Sources) Converted(file string) bool { return s.OutputPath(file) != index.OutputPath(file) }

// StaysC reports whether a file is still C.
func (s *Sources) StaysC(file string) bool {
	source := s.files[file]
	return index.LanguageOf(file) == index.C && !s.Converted(file) && (source == nil || source.Index == nil || !source.Index.Nvcc)
}

// visit calls do for some files and all that they include, until it returns false.
func (s *Sources) visit(files []string, do func(*migrate.File) bool) {
	seen := map[string]bool{}
	for pending := slices.Clone(files); len(pending) > 0; pending = pending[1:] {
		source := s.files[pending[0]]
		if source == nil || seen[source.Path] {
			continue
		}
		if seen[source.Path] = true; !do(source) {
			return
		}
		if source.Index == nil {
			continue
		}
		for _, include := range source.Index.Includes {
			if include.Target != nil {
				pending = append(pending, include.Target.Path)
			}
		}
	}
}

// NeedSYCL reports whether any of some files can be compiled only by a SYCL compiler.
func (s *Sources) NeedSYCL(files ...string) bool {
	needed := false
	s.visit(slices.DeleteFunc(slices.Clone(files), s.StaysC), func(source *migrate.File) bool {
		needed = len(source.Needs) > 0 || source.OutputPath != source.Path
		return !needed
	})
	return needed
}

// Headers returns the headers that the migration has added to some files and to what they include.
func (s *Sources) Headers(files []string) []string {
	headers := map[string]bool{}
	s.visit(files, func(source *migrate.File) bool {
		for _, header := range source.Needs {
			headers[header] = true
		}
		return true
	})
	return slices.Sorted(maps.Keys(headers))
}

// BaseFlags returns what every migrated source is compiled and linked with.
func (s *Sources) BaseFlags() helpers.Flags { return s.base }

// LibraryFlags returns what some files need beyond BaseFlags, for the libraries that they use.
func (s *Sources) LibraryFlags(files []string) helpers.Flags {
	// Few headers need anything, so few different sets are left.
	return s.extraFlags(slices.DeleteFunc(helperHeaders(s.Headers(files)), func(header string) bool {
		flags := s.extraFlags([]string{header})
		return len(flags.Compile)+len(flags.Link) == 0
	}))
}

func (s *Sources) extraFlags(headers []string) helpers.Flags {
	key := strings.Join(headers, " ")
	if known, ok := s.extra.Load(key); ok {
		return known.(helpers.Flags)
	}
	all := flagsOf(append(headers, runtimeHeader))
	flags := helpers.Flags{Compile: without(all.Compile, s.base.Compile), Link: without(all.Link, s.base.Link)}
	s.extra.Store(key, flags)
	return flags
}

// runtimeHeader is part of nearly every program, so its flags are given to all.
const runtimeHeader = "detail/runtime.hpp"

func flagsOf(headers []string) helpers.Flags {
	library, _ := helpers.Select(headers) // A header that is missing has already stopped the plan.
	return library.Flags()
}

// without removes from a list another that runs through it in order.
func without(all, part []string) []string {
	return slices.DeleteFunc(all, func(flag string) bool {
		if len(part) == 0 || flag != part[0] {
			return false
		}
		part = part[1:]
		return true
	})
}

// DefinesMain reports whether a source starts a program.
func (s *Sources) DefinesMain(file string) bool {
	found := false
	s.visit([]string{file}, func(source *migrate.File) bool {
		found = source.Index != nil && source.Index.HasMain
		return !found
	})
	return found
}

// Related reports whether includes or directories tie two sources together.
func (s *Sources) Related(a, b string) bool {
	first, second := s.files[a], s.files[b]
	return first != nil && second != nil && first.Index != nil && second.Index != nil && first.Index.Program == second.Index.Program
}

// IncludeDirs returns the directories through which some sources find their includes.
func (s *Sources) IncludeDirs(files []string) []string {
	var dirs []string
	s.visit(files, func(source *migrate.File) bool {
		for i := 0; source.Index != nil && i < len(source.Index.Includes); i++ {
			if dir := source.Index.Includes[i].Dir; dir != "" && !slices.Contains(dirs, dir) {
				dirs = append(dirs, dir)
			}
		}
		return true
	})
	return dirs
}
