package buildscript

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/finding"
)

func isOtherScript(file string) bool {
	return slices.Contains([]string{"meson.build", "setup.py", "BUILD", "SConstruct", "SConscript", "configure.ac", "xmake.lua", "premake5.lua", "build.rs"}, path.Base(file)) ||
		slices.Contains([]string{".bazel", ".bzl", ".vcxproj", ".ninja", ".pro", ".sh", ".bat"}, path.Ext(file))
}

// otherScripts reports the first line that builds CUDA in each script that is neither Make's nor CMake's.
func otherScripts(tree *script.Tree) []finding.Finding {
	var findings []finding.Finding
	for _, file := range tree.Paths() {
		if !isOtherScript(file) {
			continue
		}
		reporter, offset := script.Reporter{Path: file, Text: tree.Peek(file)}, 0
		for line := range strings.Lines(reporter.Text) {
			if !strings.HasPrefix(strings.TrimSpace(line), "#") && (strings.Contains(line, "nvcc") || script.RenameCUDA(line) != line) {
				name := path.Base(file)
				reporter.Report(script.UnmigratedScript, script.Word{Offset: offset}, name, "%s names nvcc or CUDA's files, and is copied unchanged", name)
				break
			}
			offset += len(line)
		}
		findings = append(findings, reporter.Findings...)
	}
	return findings
}
