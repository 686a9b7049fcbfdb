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
	word = strings.ToLower(path.Base(word))
	if slices.ContainsFunc(unreplaced, func(name string) bool { return strings.Contains(word, strings.ToLower(name)) }) {
		return "the library works only with CUDA, and no other takes its place"
	}
	return ToolkitReason
}

// IsLibrary reports whether a name, as it follows -l, is one of the toolkit's libraries.
func IsLibrary(name string) bool {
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
func IsToolkitDir(dir string) bool {
	if !path.IsAbs(dir) {
		return false
	}
	parts := strings.Split(path.Clean(strings.ToLower(dir)), "/")
	for i := len(parts) - 1; i >= 0; i-- {
		version, isCUDA := strings.CutPrefix(parts[i], "cuda")
		switch {
		case isCUDA && strings.Trim(version, "-.0123456789") == "":
			return i < len(parts)-1
		case strings.Trim(parts[i], ".0123456789") == "" || strings.HasSuffix(parts[i], "-linux"):
		case !slices.Contains([]string{"include", "lib", "stubs", "targets", "cccl", "lib64", "x64"}, parts[i]):
			return false
		}
	}
	return false
}

// ToolkitRoot stands for the toolkit's directory, where a script leaves that to the environment.
const ToolkitRoot = "/usr/local/cuda"

// NamesToolkit reports whether a variable conventionally holds the toolkit's directory.
func NamesToolkit(variable string) bool {
	rest, isCUDA := strings.CutPrefix(strings.ReplaceAll(variable, "_", ""), "CUDA")
	return isCUDA && slices.Contains([]string{"HOME", "PATH", "ROOT", "DIR", "INSTALLPATH", "TOOLKITROOTDIR", "TOOLKIT", "ROOTDIR"}, rest)
}
