package cmake

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

const (
	architectures = "CMAKE_CUDA_ARCHITECTURES"
	// found is set where the script looked for CUDA, which it may do only under an option.
	found = "SYCL_FOUND"
)

// counterparts gives the variables that stand in for CUDA's. Those that start with SYCL_ belong to the support file.
var counterparts = map[string]string{
	"CUDA_FOUND": found, "CUDAToolkit_FOUND": found, "CUDATOOLKIT_FOUND": found, "CCCL_FOUND": found, "Thrust_FOUND": found,
	"CMAKE_CUDA_COMPILER": "CMAKE_CXX_COMPILER", "CUDA_NVCC_EXECUTABLE": "CMAKE_CXX_COMPILER", "CUDAToolkit_NVCC_EXECUTABLE": "CMAKE_CXX_COMPILER",
	"CMAKE_CUDA_COMPILER_LOADED": found, "CMAKE_CUDA_COMPILER_ID": "SYCL_CUDA_COMPILER_ID",
	"CMAKE_CUDA_STANDARD": "SYCL_STANDARD", "CUDA_STANDARD": "SYCL_STANDARD",
	"CMAKE_CUDA_COMPILER_VERSION": "SYCL_CUDA_VERSION", "CUDAToolkit_VERSION": "SYCL_CUDA_VERSION", "CUDA_VERSION_STRING": "SYCL_CUDA_VERSION",
	"CUDAToolkit_VERSION_MAJOR": "SYCL_CUDA_VERSION_MAJOR", "CUDA_VERSION_MAJOR": "SYCL_CUDA_VERSION_MAJOR",
	"CUDAToolkit_VERSION_MINOR": "SYCL_CUDA_VERSION_MINOR", "CUDA_VERSION_MINOR": "SYCL_CUDA_VERSION_MINOR",
	"CUDA_VERSION": "SYCL_CUDA_VERSION",
}

func counterpart(variable string) string {
	for _, flags := range []string{"CMAKE_CUDA_FLAGS", "CUDA_NVCC_FLAGS"} {
		if configuration, ok := strings.CutPrefix(variable, flags); ok && (configuration == "" || configuration[0] == '_') {
			return "SYCL_FLAGS" + strings.TrimSuffix(configuration, "_INIT")
		}
	}
	if name, ok := counterparts[variable]; ok {
		return name
	}
	return variable
}

// testsFound reports whether a script asks if CUDA is there.
func (f *file) testsFound() bool {
	return slices.ContainsFunc(f.commands, func(c *command) bool {
		return c.enabledTest() >= 0 || slices.ContainsFunc(c.arguments, func(word script.Word) bool {
			return c.tested(word.Text) == found || strings.Contains(renameVariables(word.Text), found)
		})
	})
}

// tested returns the counterpart of a variable that a command names. A condition on a part of the toolkit asks whether it is there.
func (c *command) tested(variable string) string {
	if strings.HasSuffix(c.name, "if") && strings.Contains(variable, "CUDA") &&
		(variable == "CMAKE_CUDA_COMPILER" || locatesToolkit(variable)) {
		return found
	}
	return counterpart(variable)
}

var languageConditions = strings.NewReplacer(
	"$<NOT:$<COMPILE_LANGUAGE:CUDA>>", "$<COMPILE_LANGUAGE:C,CXX>",
	"COMPILE_LANG_AND_ID:CUDA,NVIDIA>", "COMPILE_LANGUAGE:CXX>", "$<CUDA_COMPILER_ID:NVIDIA>", "$<BOOL:TRUE>",
	"_LANGUAGE:CUDA,CXX", "_LANGUAGE:CXX", "_LANGUAGE:CXX,CUDA", "_LANGUAGE:CXX", "_LANGUAGE:C,CXX,CUDA", "_LANGUAGE:C,CXX",
	"_LANGUAGE:CUDA", "_LANGUAGE:CXX", "_LANGUAGE:C,CUDA", "_LANGUAGE:C,CXX", "_LANGUAGE>,CUDA>", "_LANGUAGE>,CXX>",
	"OpenMP_CUDA", "OpenMP_CXX",
)

// renameVariables changes CUDA's variables and language conditions wherever an argument holds them.
func renameVariables(word string) string {
	if !strings.Contains(word, "CUDA") && !strings.Contains(word, "_FOUND") {
		return word
	}
	parts := strings.Split(languageConditions.Replace(word), "${")
	for i, part := range parts[1:] {
		if name, rest, closed := strings.Cut(part, "}"); closed {
			parts[i+1] = counterpart(name) + "}" + rest
		}
	}
	return strings.Join(parts, "${")
}

// isSetting reports whether a variable only tells CMake how to run nvcc.
func isSetting(variable string) bool {
	if strings.HasPrefix(variable, "CMAKE_CUDA_") {
		return !strings.HasPrefix(counterpart(variable), "SYCL_")
	}
	return slices.Contains([]string{
		"CUDA_PROPAGATE_HOST_FLAGS", "CUDA_SEPARABLE_COMPILATION", "CUDA_USE_STATIC_CUDA_RUNTIME", "CUDA_HOST_COMPILER",
		"CUDA_VERBOSE_BUILD", "CUDA_NVCC_EXECUTABLE", "CUDA_ATTACH_VS_BUILD_RULE_TO_CUDA_FILE", "CUDA_LINK_LIBRARIES_KEYWORD",
	}, variable)
}

// namesToolkit reports whether an argument is one of the toolkit's targets, or a variable for its libraries or directories.
func namesToolkit(word string) bool {
	for _, namespace := range []string{"CUDA::", "CCCL::", "CUB::", "Thrust::", "libcudacxx::", "NCCL::", "CUDNN::"} {
		if strings.HasPrefix(word, namespace) {
			return true
		}
	}
	variable, rest, _ := strings.Cut(strings.TrimPrefix(word, "${"), "}")
	if !strings.HasPrefix(word, "${") || strings.ContainsAny(rest, "$ ;") {
		return false
	}
	if library, ok := strings.CutPrefix(variable, "CUDA_"); ok {
		library, kind, _ := strings.Cut(strings.Replace(library, "_static", "", 1), "_LIBRAR")
		if kind != "" && (nvcc.IsLibrary(library) || nvcc.IsLibrary(strings.ToLower(library))) {
			return true
		}
	}
	return slices.Contains([]string{
		"CUDA_LIBRARIES", "CUDA_INCLUDE_DIRS", "CUDA_TOOLKIT_INCLUDE", "CUDAToolkit_INCLUDE_DIRS", "CUDAToolkit_LIBRARY_DIR",
		"CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES", "CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES", "CMAKE_CUDA_IMPLICIT_LINK_LIBRARIES",
	}, variable)
}

// locatesToolkit reports whether a search sets a variable to the place of something that migrated code can do without.
func locatesToolkit(variable string) bool {
	return slices.Contains([]string{"CUDA_TOOLKIT_ROOT_DIR", "CUDAToolkit_BIN_DIR", "CUDAToolkit_LIBRARY_ROOT", "CUDAToolkit_TARGET_DIR"}, variable) ||
		!strings.Contains(variable, "$") && namesToolkit("${"+variable+"}") && nvcc.IsReplaced(variable)
}

// rename gives an argument the names that its files and variables have now.
func (r *rewriter) rename(word string) string {
	bare, _ := unquote(word)
	var files []string
	if r.converts && script.IsUnit(bare) && !strings.ContainsAny(bare, "*?") {
		if files = r.resolve([]string{r.expand(bare)}); files == nil {
			files = slices.DeleteFunc(slices.Clone(r.units), func(unit string) bool {
				return !strings.HasSuffix(unit, "/"+strings.TrimLeft(bare[strings.LastIndexByte(bare, '}')+1:], "/"))
			})
		}
	}
	return r.replaceTargets(renameVariables(r.sources.Rename(word, files)))
}
