package verify

import (
	"slices"
	"strings"
)

// libraries holds what to do about each library that helpers rest on, by signs that a build could not find it.
var libraries = []struct {
	signs  []string
	advice string
}{
	{[]string{"'oneapi/mkl/", "find -lmkl_"}, "oneMKL is missing. Install it with Intel's oneAPI Base Toolkit and source its setvars.sh, " +
		"or put the directories of the PyPI packages mkl-devel-dpcpp and onemkl-sycl-include on CPATH and LIBRARY_PATH."},
	{[]string{"'oneapi/dpl/"}, "oneDPL is missing. Install it with Intel's oneAPI Base Toolkit and source its setvars.sh, " +
		"or put the include directory of the PyPI package onedpl-devel on CPATH."},
}

// Advice says how to get each library that the build could not find.
func (b *Build) Advice() (advice []string) {
	printed := strings.Join(b.Tail, "\n")
	for _, e := range b.Errors {
		if strings.HasSuffix(e.Message, "file not found") {
			printed += e.Message
		}
	}
	for _, library := range libraries {
		if containsAny(printed, library.signs) {
			advice = append(advice, library.advice)
		}
	}
	return advice
}

func containsAny(text string, signs []string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}
