package cmake

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
	"syclify/rules"
)

// Scripts look for the toolkit, and stop or build without CUDA if it is missing. Those searches must still succeed.

var toolkitPackages = strings.Fields("cuda cudatoolkit cccl thrust cub libcudacxx")

// languages puts C++ in CUDA's place.
func (r *rewriter) languages(c *command) {
	first := strings.Count(c.name, "project")
	at := -1
	hasCpp, hasC := false, false
	for i := first; i < len(c.arguments); i++ {
		if hasCpp, hasC = hasCpp || c.argument(i) == "CXX", hasC || c.argument(i) == "C"; c.argument(i) == "CUDA" {
			at = i
		}
	}
	if at >= 0 && r.testsFound {
		c.followers = append(c.followers, "set("+found+" TRUE)")
	}
	if at >= 0 && r.keepArchitectures && c.name != "check_language" && !r.sets(architectures) { // CMake gave it a value here
		c.followers = append(c.followers, "if(NOT "+architectures+")", "  set("+architectures+" 80)", "endif()")
	}
	switch {
	case at >= 0 && hasCpp:
		c.arguments[at].Text = ""
	case at >= 0:
		c.arguments[at].Text = "CXX"
	case first == 1 && hasC && !hasCpp && r.governsSYCL:
		c.followers = append(c.followers, "enable_language(CXX)")
	}
}

// languageList puts C++ in CUDA's place among the values of a variable that names a project's languages.
func (r *rewriter) languageList(c *command, items []script.Word) {
	for i, item := range items {
		if bare, _ := unquote(item.Text); slices.Contains(strings.Split(bare, ";"), "CUDA") {
			if items[i].Text = strings.Replace(item.Text, "CUDA", "CXX", 1); r.testsFound {
				c.followers = append(c.followers, "set("+found+" TRUE)")
			}
		}
	}
}

// sought returns the first name that a search is for.
func (c *command) sought() string {
	if strings.HasPrefix(c.argument(1), "NAME") {
		return c.argument(2)
	}
	return c.argument(1)
}

// findPackage makes the search for the toolkit succeed, and that for a library that is installed apart from it fail.
func (r *rewriter) findPackage(c *command, name string) {
	inToolkit := slices.Contains(toolkitPackages, strings.ToLower(name))
	if !inToolkit && !nvcc.IsLibrary(strings.ToLower(name)) {
		return
	}
	r.remove(c, "find_package("+name+")", nvcc.LibraryReason(name))
	if inToolkit && r.testsFound {
		c.removed = false
		c.become("set", found, "TRUE")
	}
}

// process migrates the command lines that run nvcc.
func (r *rewriter) process(c *command) {
	for _, section := range c.sections() {
		if len(section) < 2 || section[0].Text != "COMMAND" || !r.runsNvcc(section[1]) {
			r.list(section, names, " ")
			continue
		}
		if len(section) == 3 && nvcc.AsksVersion(nvcc.Unquote(section[2].Text)) {
			section[1].Text, section[2].Text = "${CMAKE_COMMAND} -E echo", quote(nvcc.VersionLine)
			continue
		}
		r.list(section[2:], flags, " ")
		if _, isVariable := soleVariable(nvcc.Unquote(section[1].Text)); !isVariable {
			section[1].Text = "${CMAKE_CXX_COMPILER}"
		}
		if section[1].Text = renameVariables(section[1].Text); c.name != "execute_process" {
			section[1].Text += " ${SYCL_ARGUMENTS}"
		}
	}
}

func (r *rewriter) runsNvcc(word script.Word) bool {
	return slices.ContainsFunc(append(r.expandAll([]script.Word{word}), word.Text), func(program string) bool {
		return nvcc.IsCompiler(program) || renameVariables(program) != program && strings.Contains(renameVariables(program), "${CMAKE_CXX_COMPILER}")
	}) || slices.Contains(r.compilers, nvcc.Unquote(word.Text))
}

// standIn is an empty target of the support file, for the places where one of the toolkit's cannot just be dropped.
const standIn = "SYCL::toolkit"

// findLibrary gives a search for one of the toolkit's libraries a result that links nothing.
func (r *rewriter) findLibrary(c *command) {
	r.Drop(c.word, "find_library("+c.argument(0)+")", nvcc.LibraryReason(c.sought()))
	value := `""`
	if nvcc.IsReplaced(c.sought()) && r.uses.tested[c.argument(0)] {
		value = standIn
	}
	c.become("set", c.arguments[0].Text, value)
}

// isMappedHeader reports whether migrated code has a counterpart for one of the toolkit's headers.
func isMappedHeader(name string) bool {
	rule := rules.Builtin().Header(name)
	return rule != nil && !rule.Blocks() && !rule.Borrowed && !rule.Keep
}

// replaceTargets puts the stand-in for each of the toolkit's targets that a word still names.
func (r *rewriter) replaceTargets(word string) string {
	parts := strings.Split(word, "CUDA::")
	for i, part := range parts[1:] {
		rest := strings.TrimLeftFunc(part, func(r rune) bool { return r < 127 && script.IsNameByte(byte(r)) })
		name, before := "CUDA::"+part[:len(part)-len(rest)], parts[i]
		if parts[i+1] = name + rest; nvcc.IsReplaced(name) && rest != part && !r.targets[name] && (before == "" || !script.IsNameByte(before[len(before)-1])) {
			parts[i+1] = standIn + rest
		}
	}
	return strings.Join(parts, "")
}

func (c *command) isCondition() bool { return c.name == "if" || c.name == "elseif" }

// enabledTest returns where a condition asks if CUDA is in a list of enabled languages, or -1.
func (c *command) enabledTest() int {
	at := c.find("IN_LIST") - 1
	if !c.isCondition() || at < 0 || c.argument(at) != "CUDA" || !strings.Contains(strings.ToUpper(c.argument(at+2)), "LANG") {
		return -1
	}
	return at
}

func (s *scope) sets(variable string) bool {
	return slices.ContainsFunc(s.commands, func(c *command) bool { return c.name == "set" && c.argument(0) == variable })
}
