package tree

import (
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/rules"
)

// Header is an included file beyond the tree's root.
type Header = index.OutsideHeader

// inspect reports whether a header outside the tree, with those that it includes, holds CUDA that a SYCL
// compiler is sure to meet. CUDA behind `#ifdef __CUDACC__`, which many libraries have, does no harm.
func inspect(header string, dirs []string) bool {
	const mostFiles = 64 // a large library is judged by what is nearest
	var sources []migrate.Source
	for files := []string{header}; len(sources) < min(len(files), mostFiles); {
		file := files[len(sources)]
		text, _ := readText(file)
		sources = append(sources, migrate.Source{Path: filepath.ToSlash(file[len(filepath.VolumeName(file))+1:]), Text: text})
		for m := range mentions(text) {
			for _, dir := range append([]string{filepath.Dir(file)}, dirs...) {
				if found := filepath.Join(dir, m.clean()); rules.Builtin().Header(m.clean()) == nil && !slices.Contains(files, found) && isRegular(found) {
					files = append(files, found)
					break
				}
			}
		}
	}
	var options migrate.Options
	options.Undefines = map[string]bool{"__CUDACC__": true, "__NVCC__": true}
	return isCUDA(header) || slices.ContainsFunc(migrate.Run(sources, options).Files, func(file *migrate.File) bool {
		return slices.ContainsFunc(file.Constructs, func(c engine.Construct) bool {
			return file.Index.LivenessAt(c.Span.Start) == index.Live && Foreign(file, c)
		})
	})
}

// Foreign reports whether a construct is one that a SYCL compiler does not know. A macro that `#if` tests is not.
func Foreign(file *migrate.File, c engine.Construct) bool {
	rule := rules.Builtin().Lookup(c.Name)
	if rule == nil || rule.Keep || rule.Plain {
		return false
	}
	return !file.Index.InCondition(c.Span.Start)
}
