package tree

import (
	"maps"
	"path"
	"path/filepath"
	"slices"

	"syclify/migrate"
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/rules"
)

// Header is an included file beyond the tree's root.
type Header = index.OutsideHeader

// OutsideThrough returns Outside, with the headers that build scripts reach through include directories beyond the root.
// Those directories are given by the directory of their script, and all are relative to the root.
func (t *Tree) OutsideThrough(scriptDirs map[string][]string) map[index.IncludeKey]Header {
	outside, holdsCUDA := map[index.IncludeKey]Header{}, map[string]bool{}
	root, _ := RealPath(t.Root)
	for _, source := range t.Sources {
		var dirs []string
		for owner := source.Path; owner != "."; {
			owner = path.Dir(owner)
			for _, dir := range scriptDirs[owner] {
				if !filepath.IsLocal(dir) {
					dirs = append(dirs, filepath.Join(root, dir))
				}
			}
		}
		if len(dirs) == 0 {
			continue
		}
		for m := range mentions(source.Text) {
			file := find(m, dirs)
			if file == "" {
				continue
			}
			if _, known := holdsCUDA[file]; !known {
				holdsCUDA[file] = inspect(file, dirs)
			}
			relative, _ := Relative(root, file)
			outside[index.IncludeKey{From: source.Path, Path: m.name}] = Header{Path: relative, HoldsCUDA: holdsCUDA[file], Relative: true}
		}
	}
	maps.Copy(outside, t.Outside)
	return outside
}

// find returns the first file that an #include names in some absolute directories, or an empty string.
func find(m mention, dirs []string) string {
	for _, dir := range dirs {
		if file := filepath.Join(dir, m.clean()); isRegular(file) {
			return file
		}
	}
	return ""
}

// inspect reports whether a header outside the tree, with those that it includes, holds CUDA that a SYCL
// compiler is sure to meet. CUDA behind `#ifdef __CUDACC__`, which many libraries have, does no harm.
func inspect(header string, dirs []string) bool {
	const mostFiles = 64 // a large library is judged by what is nearest
	var sources []migrate.Source
	for files := []string{header}; len(sources) < min(len(files), mostFiles); {
		file := files[len(sources)]
		text, _ := ReadText(file)
		sources = append(sources, migrate.Source{Path: filepath.ToSlash(file[len(filepath.VolumeName(file))+1:]), Text: text})
		for m := range mentions(text) {
			found := find(m, append([]string{filepath.Dir(file)}, dirs...))
			if found != "" && rules.Builtin().Header(m.clean()) == nil && !slices.Contains(files, found) {
				files = append(files, found)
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
