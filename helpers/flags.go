package helpers

import (
	"slices"
	"strings"
)

// Flags are arguments for the compiler. Compile is for every step, and Link for the last.
type Flags struct{ Compile, Link []string }

// PreciseMath keeps the compiler from reordering floating-point arithmetic, as nvcc does unless asked for fast math.
const PreciseMath = "-fp-model=precise"

// baseFlags are those on which the meaning and the speed of all migrated code depend.
var baseFlags = []string{
	"-fsycl",
	PreciseMath,
	// Warp operations with a partial mask are wrong in unoptimised device code.
	"-Xsycl-target-frontend=spir64", "-Xclang=-O2", // DPC++ 2025.1 does not take -O2 after -Xarch_device
	// CUDA code reads memory through other types, as in loading four floats as a uint4, and nvcc lets it.
	"-fno-strict-aliasing",
	// It also shuffles a variable that only one lane has set, which Clang would take for proof that all have.
	"-Xclang=-no-enable-noundef-analysis",
	// nvcc lets a function end without its result, and does not optimise host code unasked, so sums there wrap.
	"-fno-strict-return", "-Xarch_host", "-fwrapv",
	// Intel's own loop optimiser fuses a loop that stores `v[i]` with the next, which reads `v[(i + 1) & mask]`.
	"-Xarch_host", "-mllvm=-loopopt=0",
	// CUDA's conversions from float to integer saturate. This makes them calls, which backend/conversions.hpp defines.
	"-Xarch_device", "-fno-strict-float-cast-overflow",
	// CUDA code counts on large functions being inlined, which also lets __restrict__ reach into them.
	// A header's -inline-threshold overrides this wherever it stands.
	"-Xarch_device", "-mllvm=-inlinedefault-threshold=2500",
}

// Flags returns what code that uses the library must be built with, apart from the include directory.
func (l Library) Flags() Flags {
	flags := Flags{Compile: slices.Clone(baseFlags)}
	seen := map[string]bool{}
	for _, path := range l.Paths() {
		for _, match := range headerAt(path).flags {
			switch {
			case seen[match[0]]:
			case match[1] == "compile":
				flags.Compile = append(flags.Compile, strings.Fields(match[2])...)
			default:
				flags.Link = append(flags.Link, strings.Fields(match[2])...)
			}
			seen[match[0]] = true
		}
	}
	return flags
}
