package rewrite

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/syntax"
)

var loadedLibrary = finding.Define(finding.Kind{
	ID: "cuda-loaded-by-name", Severity: finding.Blocker, Title: "one of CUDA's libraries is opened at run time",
	Meaning: "The functions that the program then finds by name are CUDA's own, and know nothing of SYCL's devices and memory.",
	Fix:     "Call the functions directly, with CUDA's headers, and migrate again.",
})

func init() { engine.Pass("loaded-libraries", blockLoadedLibraries) }

var (
	loaders     = []string{"dlopen", "dlmopen", "LoadLibrary", "LoadLibraryA", "LoadLibraryW", "LoadLibraryEx", "LoadLibraryExA", "LoadLibraryExW"}
	libraryFile = sync.OnceValue(func() *regexp.Regexp {
		const names = `cuda|cudart|cublas|cublasLt|cufft|curand|cusparse|cusolver|cudnn|nccl|nvrtc`
		return regexp.MustCompile(`["/\\](lib(?:` + names + `)\.(?:so|dylib)[.\d]*|(?:nvcuda|(?:` + names + `)64_[\d_]+)\.dll)"$`)
	})
)

// blockLoadedLibraries finds the names of CUDA's shared libraries in a file that opens libraries.
func blockLoadedLibraries(c *engine.Context) {
	if !slices.ContainsFunc(loaders, func(name string) bool { return c.File.Sym(name) != syntax.EOF }) {
		return
	}
	for p := range c.All().End {
		if c.Sym(p) != syntax.String || !strings.Contains(c.Text(p), ".") {
			continue
		}
		if match := libraryFile().FindStringSubmatch(c.Text(p)); match != nil {
			c.Block(loadedLibrary, syntax.Range{First: p, End: p + 1}, engine.Problem{Subject: match[1], Message: match[1] + " is opened by name"})
		}
	}
}
