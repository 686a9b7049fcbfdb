package buildscript

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
	"syclify/migrate/finding"
	"syclify/migrate/internal/textfile"
)

func isOtherScript(file string) bool {
	return slices.Contains([]string{"meson.build", "setup.py", "BUILD", "SConstruct", "SConscript", "configure.ac", "xmake.lua", "premake5.lua", "build.rs"}, path.Base(file)) ||
		slices.Contains([]string{".bazel", ".bzl", ".vcxproj", ".ninja", ".pro", ".sh", ".bat"}, path.Ext(file))
}

// unmigrated reports what builds CUDA and is copied as it is.
func unmigrated(sources *script.Sources) []finding.Finding {
	var findings []finding.Finding
	for _, file := range sources.Paths() {
		reporter, name := script.Reporter{Path: file}, path.Base(file)
		switch extension := path.Ext(name); {
		case script.IsTemplate(extension) && strings.HasPrefix(path.Ext(strings.TrimSuffix(name, extension)), ".cu") && !sources.IsSource(file):
			reporter.Report(script.UnmigratedScript, script.Word{}, name, "the build generates CUDA from %s, which is copied unchanged", name).Fix =
				"List it under cuda_files in syclify.yaml, if it reads as C++. Otherwise port it by hand."
		case isOtherScript(file):
			reporter.Text = string(textfile.Decode([]byte(sources.Peek(file))))
			if at := firstCUDA(reporter.Text); at >= 0 {
				reporter.Report(script.UnmigratedScript, script.Word{Offset: at}, name, "%s names nvcc or CUDA's files, and is copied unchanged", name)
			}
		case sources.IsWide(file):
			reporter.Report(script.UnmigratedScript, script.Word{}, name, "%s is saved as UTF-16, which neither make nor CMake reads, so it is copied unchanged", name).Fix =
				"Save it as UTF-8, and migrate again."
		}
		findings = append(findings, reporter.Findings...)
	}
	return findings
}

// firstCUDA returns where the first line starts that builds CUDA, or -1.
func firstCUDA(text string) int {
	offset := 0
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") && (strings.Contains(line, "nvcc") || script.RenameCUDA(line) != line) {
			return offset
		}
		offset += len(line)
	}
	return -1
}
