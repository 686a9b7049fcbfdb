package makefile

import (
	"path"
	"slices"
	"strings"

	"syclify/helpers"
	"syclify/migrate/buildscript/internal/script"
)

// frame puts what the migrated text needs before it, and the rules that were added after it.
func (r *rewriter) frame(text, added string) string {
	var prelude []string
	if at := slices.IndexFunc(r.plans, func(p *plan) bool { return p.files[0] == r.file }); at >= 0 {
		prelude = r.plans[at].prelude(r.sources)
	} else if !strings.Contains(text, "$(SYCL_") {
		return text
	}
	newline := script.LineEnd(r.text)
	if added != "" {
		text = strings.TrimRight(text, "\r\n") + newline + strings.ReplaceAll(added, "\n", newline)
	}
	body := strings.TrimPrefix(text, script.ByteOrderMark)
	start := len(text) - len(body)
	if strings.HasPrefix(body, "#!") {
		start += len(logicalLine(body))
	}
	return text[:start] + strings.Join(append(prelude, includeLine(r.path), "", ""), newline) + text[start:]
}

// includeLine reads the support file from a script, wherever make was started.
func includeLine(from string) string {
	return "include $(dir $(lastword $(MAKEFILE_LIST)))" + script.Relative(path.Dir(from), path.Join(script.SupportDir, SupportFile))
}

// prelude returns the settings that the support file needs for this build.
func (p *plan) prelude(sources *script.Sources) []string {
	lines := librarySettings(sources.LibraryFlags(p.units))
	if p.compilesC {
		lines = append(lines, compilesC)
	}
	if p.toSYCL["NVCC"] && p.definitions["NVCC"] == nil {
		lines = append(lines, "NVCC = "+compilerVariable)
	}
	return append(lines, p.toolkitDefaults()...)
}

func librarySettings(flags helpers.Flags) []string {
	var lines []string
	if len(flags.Compile) > 0 {
		lines = append(lines, "SYCL_LIBRARY_FLAGS = "+escape(strings.Join(flags.Compile, " ")))
	}
	if len(flags.Link) > 0 {
		lines = append(lines, "SYCL_LIBS = "+escape(strings.Join(flags.Link, " ")))
	}
	return lines
}

const compilesC = "SYCL_COMPILES_C = yes"

// CompilesC reports whether a migrated script gives C to the SYCL compiler's command.
func CompilesC(file script.File) bool { return strings.Contains(file.Text, compilesC) }
