// Package nvcc translates the arguments of nvcc, and those that other compilers are given for CUDA's sake.
package nvcc

import (
	"path"
	"slices"
	"strings"

	"syclify/helpers"
)

// action says what becomes of an option.
type action uint8

const (
	drop action = iota
	// replace writes the option's `to`.
	replace
	// oneDash marks an option that other compilers have too, though only with one dash.
	oneDash
	// prefix writes `to` before each of the option's comma-separated values.
	prefix
	// unsupported marks a mode with no counterpart.
	unsupported
	// step marks a mode that the whole command is rewritten for.
	step
	// The rest have code of their own.
	hostCompiler
	hostOptions
	linkerOptions
	language
	standard
	optimisation
	contraction
	warningsAsErrors
	define
	directory
	library
)

// option is one option of nvcc's, under all its spellings.
type option struct {
	// names have no leading dashes: nvcc takes one or two before most.
	names  string
	action action
	// valued options are followed by `=value` or by another word.
	valued bool
	// shared options mean something else to other programs, so they are changed only where nvcc is known to get them.
	shared bool
	// to is the replacement, or the reason why there is none.
	to string
}

// Why options are dropped or refused.
const (
	ArchitectureReason = "SYCL kernels are compiled for the device that runs them"
	tunesNVIDIA        = "it controls NVIDIA's own tools"
	tunesGCC           = "it controls GCC, and the SYCL compiler refuses it"
	alwaysOn           = "a SYCL compiler does this without being asked"
	ImageReason        = "writes device code for NVIDIA GPUs to a file of its own"
)

// FastMath relaxes floating-point arithmetic in device code alone, as nvcc's option does.
const FastMath = "-Xarch_device -ffp-model=fast -Wno-overriding-option"

// PreciseKernels, last in a command, keeps the host compiler's fast math from device code, which it never reached.
const PreciseKernels = "-Xarch_device " + helpers.PreciseMath + " -Wno-overriding-option"

// gccOptions start the options for tuning and inspection that only GCC has.
var gccOptions = strings.Fields(`fipa- ftree-loop ftree-parallelize ftree-vectorizer fopt-info fgraphite floop- fsched- fsel-sched fira- fdump- fvect-cost-model
	fsimd-cost-model fgnu-unique fsplit-loops fsplit-paths fpredictive-commoning faggressive-loop fconcepts flifetime-dse
	fuse-linker-plugin fvar-tracking- fcrossjumping mavx256-split mfused-madd`)

func isGCCOption(name string) bool {
	name = strings.Replace(name, "no-", "", 1)
	return slices.ContainsFunc(gccOptions, func(start string) bool { return strings.HasPrefix(name, start) })
}

var options = []option{
	{names: "gencode generate-code gpu-architecture gpu-code cuda-gpu-arch", valued: true, to: ArchitectureReason},
	{names: "arch code gpu offload-arch", valued: true, shared: true, to: ArchitectureReason},
	{names: "Wno-deprecated-gpu-targets", to: ArchitectureReason},
	{names: "Xptxas ptxas-options Xnvlink nvlink-options Xcudafe Xfatbin fatbin-options Xcicc Xnvvm Xarchive archive-options Xcuda-ptxas " +
		"maxrregcount compress-mode split-compile split-compile-extended Ofast-compile Ofc keep-dir optimization-info opt-info " +
		"diag-suppress diag-warn diag-error dopt device-entity-has-hidden-visibility static-global-template-stub " +
		"brief-diagnostics brief-diag device-stack-protector fdevice-time-trace archiver-binary arbin " +
		"jump-table-density jtd target-directory target-dir libdevice-directory ldir", valued: true, to: tunesNVIDIA},
	{names: "threads t time", valued: true, shared: true, to: tunesNVIDIA},
	{names: "lineinfo generate-line-info src-in-ptx source-in-ptx res-usage resource-usage extra-device-vectorization dlto lto " +
		"dlink-time-opt gen-opt-lto dont-use-profile noprof relocatable-ptx reloc-ptx " +
		"no-compress display-error-number err-no no-display-error-number no-err-no " +
		"Wdefault-stream-launch Wext-lambda-captures-this Wmissing-launch-bounds no-host-device-initializer-list nohdinitlist " +
		"no-host-device-move-forward nohdmoveforward keep-device-functions use-local-env no-align-double objdir-as-tempdir objtemp", to: tunesNVIDIA},
	{names: "keep restrict", shared: true, to: tunesNVIDIA},
	{names: "G device-debug", shared: true, to: "device code stays optimised, because warp operations depend on it"},
	{names: "extended-lambda expt-extended-lambda expt-relaxed-constexpr relaxed-constexpr forward-unknown-to-host-compiler " +
		"forward-unknown-to-host-linker forward-unknown-opts allow-unsupported-compiler link no-device-link nodlink " +
		"extensible-whole-program ewp", to: alwaysOn},
	{names: "rdc relocatable-device-code", valued: true, to: alwaysOn},
	{names: "ccbin compiler-bindir", valued: true, action: hostCompiler, to: "the SYCL compiler compiles host code too"},
	{names: "cudart cudadevrt cuda-path cudalib", valued: true, to: ToolkitReason},
	{names: "stdpar", to: "the standard library's parallel algorithms run on the host"},
	{names: "default-stream", valued: true, to: "all threads share one default stream, which orders more work and never less"},
	{names: "ftz prec-div prec-sqrt", valued: true, to: "the device's own treatment of denormals, division and square roots applies"},
	{names: "no-exceptions noeh fno-exceptions", shared: true, to: "SYCL reports errors by exceptions"},
	{names: "flto", shared: true, to: "the SYCL compiler cannot link what GCC leaves for link-time optimisation"},
	{names: "ansi", shared: true, to: "SYCL needs C++17"},

	{names: "Wno-deprecated-declarations Wreorder m64", shared: true, action: oneDash},
	{names: "ftemplate-depth", valued: true, shared: true, action: prefix, to: "-ftemplate-depth="},
	{names: "ftemplate-backtrace-limit", valued: true, shared: true, action: prefix, to: "-ftemplate-backtrace-limit="},
	{names: "lib dlink device-link", action: step},
	{names: "use_fast_math use-fast-math", action: replace, to: FastMath},
	{names: "dc device-c dw device-w compile", shared: true, action: replace, to: "-c"},
	// The driver API loads a migrated module as a shared library.
	{names: "ptx cubin fatbin", action: replace, to: "-shared -fPIC"},
	{names: "V", shared: true, action: replace, to: "--version"},
	{names: "debug", shared: true, action: replace, to: "-g"},
	{names: "profile", shared: true, action: replace, to: "-pg"},
	{names: "disable-warnings", shared: true, action: replace, to: "-w"},
	{names: "preprocess", shared: true, action: replace, to: "-E"},
	{names: "generate-dependencies", action: replace, to: "-M"},
	{names: "generate-nonsystem-dependencies", action: replace, to: "-MM"},
	{names: "generate-dependencies-with-compile", action: replace, to: "-MD"},
	{names: "generate-nonsystem-dependencies-with-compile", action: replace, to: "-MMD"},
	{names: "generate-dependency-targets", action: replace, to: "-MP"},
	{names: "dependency-output", valued: true, action: prefix, to: "-MF "},
	{names: "dependency-target-name", valued: true, action: prefix, to: "-MT "},
	{names: "output-file", valued: true, shared: true, action: prefix, to: "-o "},
	{names: "pre-include", valued: true, action: prefix, to: "-include "},
	{names: "undefine-macro", valued: true, action: prefix, to: "-U"},
	{names: "machine m", valued: true, shared: true, action: prefix, to: "-m"},
	{names: "options-file optf", valued: true, action: unsupported, to: "reads more of nvcc's options from a file, which is not migrated"},
	{names: "optix-ir ltoir", action: unsupported, to: ImageReason},
	{names: "run", shared: true, action: unsupported, to: "runs the program after building it"},
	{names: "odir output-directory", valued: true, shared: true, action: unsupported, to: "names a directory for the output, where -o must name the file"},

	{names: "Xcompiler compiler-options", valued: true, action: hostOptions},
	{names: "Xlinker linker-options", valued: true, shared: true, action: linkerOptions},
	{names: "x", valued: true, shared: true, action: language},
	{names: "std", valued: true, shared: true, action: standard},
	{names: "O optimize", valued: true, shared: true, action: optimisation},
	{names: "fmad", valued: true, action: contraction},
	{names: "Werror", shared: true, action: warningsAsErrors},
	{names: "D define-macro", valued: true, shared: true, action: define},
	{names: "I include-path", valued: true, action: directory, to: "-I"},
	{names: "isystem system-include", valued: true, action: directory, to: "-isystem "},
	{names: "L library-path", valued: true, action: directory, to: "-L"},
	{names: "l library", valued: true, action: library},
}

// Argument is one option with its value, or one operand.
type Argument struct {
	option *option
	// Name is empty for an operand.
	Name, Value string
	// Words is how many words the argument takes.
	Words int
}

var optionsByName = indexOptions()

func indexOptions() map[string]*option {
	byName := make(map[string]*option, 192)
	for i := range options {
		for name := range strings.FieldsSeq(options[i].names) {
			byName[name] = &options[i]
		}
	}
	return byName
}

// Parse reads the argument that starts at a word. The next word is empty if there is none.
func Parse(word, next string) Argument {
	if len(word) < 2 || word[0] != '-' {
		return Argument{Value: word, Words: 1}
	}
	name, value, joined := strings.Cut(strings.TrimPrefix(word[1:], "-"), "=")
	known := optionsByName[name]
	if known == nil && strings.IndexByte("DILlO", word[1]) >= 0 {
		return Argument{option: optionsByName[word[1:2]], Name: word[1:2], Value: word[2:], Words: 1}
	}
	if known != nil && known.valued && !joined && next != "" && name != "O" {
		return Argument{option: known, Name: name, Value: next, Words: 2}
	}
	return Argument{option: known, Name: name, Value: value, Words: 1}
}

// Arguments reads a whole list.
func Arguments(words []string) []Argument {
	arguments := make([]Argument, 0, len(words))
	for i := 0; i < len(words); i += arguments[len(arguments)-1].Words {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		arguments = append(arguments, Parse(words[i], next))
	}
	return arguments
}

// IncludeDir returns the directory that an argument adds to the search for headers, if any.
func (a Argument) IncludeDir() string {
	if a.option != nil && a.option.action == directory && a.option.to != "-L" {
		return Unquote(a.Value)
	}
	return ""
}

// ForcesCUDA reports whether an argument has sources compiled as CUDA whatever their names.
func (a Argument) ForcesCUDA() bool { return a.Name == "x" && (a.Value == "cu" || a.Value == "cuda") }

// IsOwn reports whether an argument shows that its list is for nvcc.
func (a Argument) IsOwn() bool {
	return a.NamesArchitecture() || a.option != nil && (a.option.action == hostOptions || a.option.to == FastMath || a.Name == "Xptxas" || a.Name == "ptxas-options")
}

// NamesArchitecture reports whether an argument chooses among NVIDIA's GPUs.
func (a Argument) NamesArchitecture() bool {
	if a.option == nil || a.option.to != ArchitectureReason {
		return false
	}
	value := Unquote(a.Value)
	return !a.option.shared || strings.HasPrefix(value, "sm_") || strings.HasPrefix(value, "compute_") || a.Name == "arch" && (value == "native" || strings.HasPrefix(value, "all"))
}

// LinksToolkit reports whether an argument names one of the toolkit's libraries.
func (a Argument) LinksToolkit() bool {
	return a.Name == "" && isLibraryFile(a.Value) || a.option != nil && a.option.action == library && IsLibrary(a.Value)
}

// Compiles reports whether an argument stops the compiler before it links.
func (a Argument) Compiles() bool {
	return slices.Contains([]string{"c", "S", "E", "M", "MM"}, a.Name) || a.option != nil && a.option.action == replace && a.option.to == "-c"
}

// IsCompiler reports whether a command is one of NVIDIA's CUDA compilers.
func IsCompiler(command string) bool {
	name := strings.TrimSuffix(path.Base(Unquote(command)), ".exe")
	return name == "nvcc" || name == "nvc++" || name == "nvcc_wrapper"
}

// Unquote removes the quotes round a whole word.
func Unquote(word string) string {
	for _, quote := range []string{`\"`, `"`, `'`} {
		if len(word) >= 2*len(quote) && strings.HasPrefix(word, quote) && strings.HasSuffix(word, quote) {
			return word[len(quote) : len(word)-len(quote)]
		}
	}
	return word
}
