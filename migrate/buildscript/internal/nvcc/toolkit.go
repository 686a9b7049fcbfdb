package nvcc

import (
	"path"
	"slices"
	"strings"
)

// ToolkitReason says why a library or a directory of the toolkit is dropped.
const ToolkitReason = "migrated code does not use the CUDA toolkit, and is given the libraries that it needs"

var (
	unreplaced = strings.Fields(`cufftMp cusparseLt cusolverMg cudnn nccl cutensor cufile cupti cufilt nvrtc nvrtc-builtins nvJitLink nvfatbin
		nvptxcompiler nvidia-ml nvblas nvjpeg nvgraph nppc nppial nppicc nppicom nppidei nppif nppig nppim nppist nppisu nppitc npps`)
	libraries = append(strings.Fields(`cuda cudart cudadevrt culibos cublas cublasLt cufft cufftw curand cusparse cusolver nvToolsExt nvtx3interop`), unreplaced...)
)

// LibraryReason says why a word that names one of CUDA's libraries or directories, in any form, is dropped.
func LibraryReason(word string) string {
	if IsReplaced(word) {
		return ToolkitReason
	}
	return "the library works only with CUDA, and no other takes its place"
}

// IsReplaced reports whether migrated code has a stand-in for the part of CUDA that a word names. A search for such a part should succeed.
func IsReplaced(word string) bool {
	word = strings.ToLower(path.Base(word))
	return !slices.ContainsFunc(unreplaced, func(name string) bool { return strings.Contains(word, strings.ToLower(name)) })
}

// VersionLine is what scripts look for in the output of `nvcc --version`, for the toolkit whose behaviour the migration follows.
const VersionLine = "Cuda compilation tools, release 12.9, V12.9.86"

// AsksVersion reports whether an argument has nvcc print its version.
func AsksVersion(word string) bool { return word == "--version" || word == "-V" }

// IsLibrary reports whether a name, as it follows -l, is one of the toolkit's libraries.
func IsLibrary(name string) bool {
	if file, exact := strings.CutPrefix(name, ":"); exact {
		return isLibraryFile(file)
	}
	name, _, _ = strings.Cut(name, "_static")
	return slices.Contains(libraries, name)
}

// isLibraryFile reports whether a word is the path of one of the toolkit's libraries.
func isLibraryFile(word string) bool {
	name, suffix, _ := strings.Cut(path.Base(word), ".")
	name, prefixed := strings.CutPrefix(name, "lib")
	return prefixed && (suffix == "a" || strings.HasPrefix(suffix, "so")) && IsLibrary(name)
}

// IsToolkitDir reports whether an absolute path is one of the toolkit's directories of headers or libraries.
// Its samples are not, since a program may still need their headers.
func IsToolkitDir(dir string) bool { return depthInToolkit(dir) > 0 }

// IsToolkitPart reports whether an absolute path is the toolkit, or one of its directories of programs, headers or libraries.
func IsToolkitPart(dir string) bool {
	return depthInToolkit(strings.TrimSuffix(path.Clean(dir), "/bin")) >= 0
}

// depthInToolkit returns how far below the toolkit's root a directory of headers or libraries is, or -1 for any other.
func depthInToolkit(dir string) int {
	if !path.IsAbs(dir) {
		return -1
	}
	parts := strings.Split(path.Clean(strings.ToLower(dir)), "/")
	for i := len(parts) - 1; i >= 0; i-- {
		version, isCUDA := strings.CutPrefix(parts[i], "cuda")
		switch {
		case isCUDA && strings.Trim(version, "-.0123456789") == "":
			return len(parts) - 1 - i
		case strings.Trim(parts[i], ".0123456789") == "" || strings.HasSuffix(parts[i], "-linux"):
		case !slices.Contains([]string{"include", "lib", "stubs", "targets", "cccl", "lib64", "x64"}, parts[i]):
			return -1
		}
	}
	return -1
}

// ToolkitRoot stands for the toolkit's directory, where a script leaves that to the environment.
const ToolkitRoot = "/usr/local/cuda"

// NamesToolkit reports whether a variable conventionally holds the toolkit's directory.
func NamesToolkit(variable string) bool {
	rest, isCUDA := strings.CutPrefix(strings.ReplaceAll(variable, "_", ""), "CUDA")
	return isCUDA && slices.Contains([]string{"HOME", "PATH", "ROOT", "DIR", "INSTALLPATH", "TOOLKITROOTDIR", "TOOLKIT", "ROOTDIR"}, rest)
}
