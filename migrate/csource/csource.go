// Package csource turns a .c file that calls CUDA into C++ with C's meaning and linkage, since the helpers are C++.
package csource

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

const header = "from_c.hpp"

func init() { engine.Pass("c-source", convert) }

// conversion is what a program's C becomes.
type conversion struct {
	// units holds the translation units that become C++, each with all that it includes.
	units map[*index.File][]*index.File
	// files holds those of their files that only C includes. The others are valid C++ already.
	files map[*index.File]*findings
}

var conversions = index.PerProgram(func(p *index.Program) conversion {
	found := conversion{map[*index.File][]*index.File{}, map[*index.File]*findings{}}
	// A header that has to change takes with it every C file that includes it.
	becomesCpp := func(file *index.File) bool {
		return needsHelpers(file) || found.files[file] != nil && (len(found.files[file].wrappers) > 0 || hasReservedWord(file))
	}
	for count := -1; count < len(found.units); {
		count = len(found.units)
		for _, root := range p.Files {
			if root.Language != index.C || len(root.Includers) > 0 || root.Nvcc || found.units[root] != nil {
				continue
			}
			if files := closure(root); slices.ContainsFunc(files, becomesCpp) {
				found.add(files)
			}
		}
	}
	return found
})

func (c conversion) add(files []*index.File) {
	c.units[files[0]] = files
	for _, file := range files {
		if c.files[file] == nil && !isSeenByCpp(file) {
			c.files[file] = &findings{wrappers: map[int32]string{}}
		}
	}
	check(files, c.files)
}

// closure returns a file, and then all that it includes when it is compiled as C.
func closure(root *index.File) []*index.File {
	files := []*index.File{root}
	for i := 0; i < len(files); i++ {
		for _, include := range files[i].Includes {
			if include.Target != nil && !slices.Contains(files, include.Target) && isCompiledAsC(files[i], include.Directive.Span.Start) {
				files = append(files, include.Target)
			}
		}
	}
	return files
}

// isCompiledAsC reports whether a C compiler may see the code at an offset. Any of a .c file's own code counts,
// since the helpers that it needs are included at its top.
func isCompiledAsC(file *index.File, offset int32) bool {
	return file.LivenessAt(offset) != index.Dead && (file.Language == index.C || !isForCpp(file.Syntax, offset))
}

func isSeenByCpp(file *index.File) bool {
	return slices.ContainsFunc(file.Program.Files, func(root *index.File) bool {
		return (root.Language == index.Cpp || root.Language == index.CUDA) && root.Sees(file)
	})
}

func needsHelpers(file *index.File) bool {
	for _, include := range file.Includes {
		if rule := include.Rule; include.Target == nil && rule != nil && rule.Include != "" && isCompiledAsC(file, include.Directive.Span.Start) {
			return true
		}
	}
	return slices.ContainsFunc(file.Units, func(u *index.Unit) bool {
		return slices.ContainsFunc(u.Refs, func(ref index.Ref) bool {
			return (ref.Rule == nil || ref.Rule.Include != "") && isCompiledAsC(file, u.Tokens[ref.Name.First].Start)
		})
	})
}

// OutputPath returns the name that an analysed file has after migration. A .c file that holds kernels is C++ already, and only renamed.
func OutputPath(file *index.File) string {
	if file.Language != index.C || len(file.Includers) > 0 || !file.Nvcc && conversions(file.Program).units[file] == nil {
		return index.OutputPath(file.Path)
	}
	asCUDA := strings.TrimSuffix(file.Path, path.Ext(file.Path)) + ".cu"
	if slices.ContainsFunc(file.Program.Files, func(other *index.File) bool { return other.Path == asCUDA }) {
		asCUDA = file.Path + ".cu"
	}
	return index.OutputPath(asCUDA)
}

func convert(c *engine.Context) {
	if c.In.Language == index.CUDA || c.In.Language == index.Cpp {
		return
	}
	all := conversions(c.In.Program)
	found := all.files[c.In]
	if found == nil {
		return
	}
	if c.Unit == c.In.Units[0] {
		if all.units[c.In] != nil {
			keepLinkage(c)
		}
		found.apply(c)
	}
	if c.Kind != syntax.Condition && len(c.Tokens) > 0 {
		respell(c)
		splitSkippedInitializers(c)
		keepConstantsExternal(c)
	}
}

// keepLinkage puts the whole file, with its own headers, in `extern "C"`.
func keepLinkage(c *engine.Context) {
	newline, text := c.File.Newline(), c.File.Text
	live := slices.IndexFunc(c.Tokens, func(t syntax.Token) bool { return c.In.LivenessAt(t.Start) != index.Dead })
	if live < 0 {
		return
	}
	c.Need(syntax.Pos(live), header)
	c.Preamble(`extern "C" {`)
	// The brace goes on a line of its own after the last code, before any closing comment.
	last := c.Tokens[len(c.Tokens)-1].End()
	if directives := c.File.Directives; len(directives) > 0 {
		last = max(last, directives[len(directives)-1].Span.End)
	}
	for _, comment := range c.File.Comments {
		if comment.Start >= last && !strings.ContainsAny(text[last:comment.Start], "\r\n") {
			last = comment.End
		}
	}
	c.ReplaceSpan(syntax.Span{Start: last, End: last}, newline+`} // extern "C"`)
}
