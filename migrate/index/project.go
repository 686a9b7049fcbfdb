// Package index answers what rules ask of a project: whether a name is CUDA's or
// the user's, whether code runs on the device, whether an arm can be compiled,
// and what a kernel reaches.
//
// One tree can hold many unrelated programs, so a definition counts only in the
// files that share a translation unit with it. The index changes no syntax tree.
package index

import (
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
	"syclify/rules"
)

// Config is what is known of how the project is built. All but Rules is optional.
type Config struct {
	Rules *rules.Set
	// IncludeDirs are relative to the tree's root.
	IncludeDirs []string
	// LocalIncludeDirs holds, by directory, more of them for the files under that directory.
	LocalIncludeDirs map[string][]string
	// Defines and Undefines hold for every build, so they can rule an arm out.
	Defines   map[string]string
	Undefines map[string]bool
	// CUDAFiles are compiled as CUDA whatever their names.
	CUDAFiles map[string]bool
	// CUDASources counts the tree's .cu files. A migration fills it in.
	CUDASources int
	// Architecture is the value of __CUDA_ARCH__ in device code, such as 800.
	Architecture int
	// Aliases maps another path of a file, such as one through a linked directory, to its own.
	Aliases map[string]string
	// Outside holds the included headers that were found beyond the tree's root.
	Outside map[IncludeKey]OutsideHeader
	// Replacements holds the user's own SYCL for definitions in the tree.
	Replacements []*rules.Replacement
}

// Language is what a file's name says it holds.
type Language uint8

// The languages. A fragment such as `.inc` is a Header.
const (
	NotSource Language = iota
	CUDA
	CUDAHeader
	Cpp
	C
	Header
)

var languages = map[string]Language{
	".cu": CUDA, ".cuh": CUDAHeader, ".c": C,
	".cpp": Cpp, ".cc": Cpp, ".cxx": Cpp, ".c++": Cpp, ".C": Cpp,
	".h": Header, ".hpp": Header, ".hh": Header, ".hxx": Header, ".h++": Header, ".H": Header,
	".inc": Header, ".inl": Header, ".ipp": Header, ".tpp": Header, ".tcc": Header, ".cuinc": Header,
}

// LanguageOf classifies a path by its extension.
func LanguageOf(file string) Language { return languages[path.Ext(file)] }

// File is a source file and what the index knows of it.
type File struct {
	// Path is relative to the tree's root, with forward slashes.
	Path     string
	Syntax   *syntax.File
	Language Language
	Program  *Program
	Includes []Include
	// Includers are the files that include this one.
	Includers []*File
	// Nvcc says that a translation unit holding the file is compiled as CUDA.
	Nvcc bool
	// HasMain says that the file has a function named main.
	HasMain bool
	// Units parallels Syntax.Units.
	Units []*Unit

	roots    rootSet
	liveness Liveness
	arms     []Liveness
	ruled    *ruledWords
	lookups  atomic.Int64
}

// IsRoot reports whether the file is a translation unit, or a header that nothing includes.
func (f *File) IsRoot() bool {
	return f.Language == CUDA || f.Language == Cpp || f.Language == C || len(f.Includers) == 0
}

// Sees reports whether some translation unit holds both files.
func (f *File) Sees(other *File) bool {
	return f == other || f.Program == other.Program && f.roots.meets(other.roots)
}

// Unit is a run of tokens and what the index knows of it.
type Unit struct {
	*syntax.Unit
	In *File
	// Refs lists, in order, the names that have a rule or are device variables.
	Refs []Ref
	// Routines parallels Functions. Body is set for a macro's body, and for a reading of a file of statements.
	Routines   []*Routine
	Body       *Routine
	Inclusions []Inclusion
	// Arguments holds, in order, the routines for which IsArgument holds.
	Arguments []*Routine
}

// Program is a set of files that are tied by includes or by a directory. Nothing outside it affects its migration.
type Program struct {
	Files  []*File
	Config *Config

	names     syntax.Dictionary[name]
	undefined map[string]bool
	// maySpecify says that a macro may stand for a specifier such as __device__.
	maySpecify  bool
	facts       sync.Map
	lookupsLeft atomic.Int64
}

// Project is an indexed tree.
type Project struct {
	Files    []*File
	Programs []*Program
}

// Link resolves includes and groups files into programs, each still to be analysed.
func Link(paths []string, parsed []*syntax.File, config *Config) *Project {
	project := &Project{Files: make([]*File, len(paths))}
	for i, file := range paths {
		project.Files[i] = &File{Path: file, Syntax: parsed[i], Language: LanguageOf(file)}
	}
	project.resolveIncludes(config)
	project.groupPrograms(config)
	return project
}

// Analyse finds the program's definitions, live arms, references and calls.
// Until LiftLimit, it and any later look-up may panic with a LimitError.
func (p *Program) Analyse() {
	p.limitLookups()
	p.readStatementFiles()
	p.findRoots()
	p.collectDefinitions()
	p.findCrowds()
	p.markNvcc((*File).namedCUDA)
	p.findLiveness()
	p.findSpaces()
	p.markNvcc((*File).holdsDeviceCode)
	p.findDeviceArguments()
	parallel.Each(p.Files, func(_ int, file *File) { file.findCallees() })
	p.linkRoutines()
	parallel.Each(p.Files, func(_ int, file *File) { file.findRefs() })
	p.spreadEffects()
}

// OutputPath returns the name that a file has after migration.
func OutputPath(file string) string {
	switch LanguageOf(file) {
	case CUDA:
		return strings.TrimSuffix(file, ".cu") + ".sycl.cpp"
	case CUDAHeader:
		return strings.TrimSuffix(file, ".cuh") + ".sycl.hpp"
	default:
		return file
	}
}

// Release frees the program's syntax and all that was found in it. Its files keep their paths, languages and includes.
func (p *Program) Release() {
	for _, file := range p.Files {
		file.Syntax, file.Units, file.ruled = nil, nil, nil
		for i := range file.Includes {
			file.Includes[i].Directive = nil
		}
	}
	p.names = syntax.Dictionary[name]{}
	p.facts.Clear()
}
