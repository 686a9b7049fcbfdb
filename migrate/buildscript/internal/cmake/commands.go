package cmake

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// listCommands take a list, after a target if their names start so. Without any item they do nothing.
var listCommands = map[string]content{
	"link_libraries": libraries, "link_directories": values, "include_directories": values, "link_options": flags, "compile_options": flags,
	"compile_definitions": definitions, "definitions": flags, "compile_features": values,
}

func (c *command) listContent() (holds content, isList bool) {
	holds, isList = listCommands[strings.TrimPrefix(strings.TrimPrefix(c.name, "target_"), "add_")]
	return holds, isList
}

// namingCommands are CMake's own whose arguments must keep their places.
var namingCommands = strings.Fields(`message option file list string math foreach function macro include add_subdirectory install add_test
	configure_file get_filename_component cmake_path cmake_parse_arguments source_group get_target_property get_property separate_arguments
	add_executable add_library target_sources find_path find_file find_program mark_as_advanced add_dependencies try_compile try_run
	externalproject_add fetchcontent_declare unset`)

// variableCommands take the names of variables, and not only their values.
var variableCommands = strings.Fields("if elseif else endif while set unset list string foreach separate_arguments mark_as_advanced")

func (r *rewriter) command(c *command) {
	r.findCUDA(c)
	variable, first := c.assigned()
	holds, isList := c.listContent()
	switch {
	case c.removed:
	case c.name == "aux_source_directory" && r.governsSYCL:
		c.followers = append(c.followers, withoutMigrated(c.argument(1)))
	case variable != "":
		r.assignment(c, variable, first)
	case isList:
		r.listCommand(c, holds)
	case c.name == "project" || c.name == "enable_language" || c.name == "check_language":
		r.languages(c)
	case strings.HasPrefix(c.name, "check_") && c.argument(0) == "CUDA":
		c.arguments[0].Text = "CXX"
	case c.name == "find_package" || c.name == "find_dependency":
		r.findPackage(c, c.argument(0))
	case c.name == "include" && strings.HasPrefix(c.argument(0), "FindCUDA"):
		r.findPackage(c, "CUDA")
	case c.name == "unset" && isSetting(c.argument(0)):
		r.remove(c, c.argument(0), settingReason)
	case c.name == "find_program" && nvcc.IsCompiler(c.sought()):
		r.compilers = append(r.compilers, "${"+c.argument(0)+"}")
		c.become("set", c.arguments[0].Text, "${CMAKE_CXX_COMPILER}")
	case c.name == "find_library" && nvcc.IsLibrary(c.sought()):
		r.findLibrary(c)
	case c.name == "find_path" && isMappedHeader(c.sought()):
		c.become("set", c.arguments[0].Text, `"${SYCL_DIR}/include"`)
	case c.name == "set_property" || strings.HasPrefix(c.name, "set_") && c.find("PROPERTIES") >= 0:
		r.properties(c)
	case c.isGlob():
		r.glob(c)
	case c.name == "execute_process" || strings.HasPrefix(c.name, "add_custom_"):
		r.process(c)
	case slices.Contains(namingCommands, c.name) || slices.Contains(variableCommands, c.name):
		r.naming(c)
	default:
		r.ownCommand(c)
	}
	if at := c.enabledTest(); at >= 0 {
		c.arguments[at].Text, c.arguments[at+1].Text, c.arguments[at+2].Text = found, "", ""
	}
	if slices.Contains(variableCommands, c.name) {
		for i := range c.arguments {
			c.arguments[i].Text = c.tested(c.arguments[i].Text)
		}
	}
}

func (r *rewriter) remove(c *command, subject, why string) {
	r.Drop(c.word, subject, why)
	c.removed = true
}

// become gives a command another name, in the script's own case, and other arguments if any are given.
func (c *command) become(name string, arguments ...string) {
	if c.name = name; c.word.Text == strings.ToUpper(c.word.Text) {
		name = strings.ToUpper(name)
	}
	if c.word.Text = name; len(arguments) > 0 {
		c.arguments, c.closing = nil, ")"
		for i, argument := range arguments {
			c.arguments = append(c.arguments, script.Word{Gap: " "[:min(i, 1)], Text: argument})
		}
	}
}

// remaining returns the arguments that have not been dropped.
func remaining(words []script.Word) []string {
	var texts []string
	for _, word := range words {
		if word.Text != "" {
			texts = append(texts, word.Text)
		}
	}
	return texts
}

// contentOf guesses from its name what a variable, a property or a keyword introduces.
func (r *rewriter) contentOf(name string) content {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToUpper(name), part) })
	}
	isCUDA := has("CUDA", "NVCC")
	switch {
	case has("FLAGS", "COMPILE_OPTIONS", "LINK_OPTIONS") && (isCUDA || r.governsSYCL) && !isOtherLanguages(name) && !has("CMAKE_FLAGS", "CMAKE_REQUIRED"):
		return flags
	case has("COMPILE_DEFINITIONS") && r.governsSYCL:
		return definitions
	case has("LIBS", "LIBRARIES") || slices.Contains([]string{"DEPS", "DEPENDS", "DEPENDENCIES", "LINK"}, name):
		return libraries
	case isCUDA && has("OPT", "ARGS"):
		return flags
	}
	return values
}

func (r *rewriter) assignment(c *command, variable string, first int) {
	switch {
	case variable == architectures && r.keepArchitectures:
		r.Report(script.DroppedFlag, c.word, variable, "%s has no effect: %s", variable, nvcc.ArchitectureReason)
		return
	case variable == architectures:
		r.remove(c, variable, nvcc.ArchitectureReason)
		return
	case variable == "CMAKE_CXX_COMPILER" && r.governsSYCL:
		r.remove(c, variable, "migrated code needs the SYCL compiler")
		return
	case isSetting(variable):
		r.remove(c, variable, settingReason)
		return
	case variable == "CMAKE_CUDA_STANDARD" && isImplied(c.argument(first)):
		c.removed = true
		return
	}
	if first < len(c.arguments) && r.runsNvcc(c.arguments[first]) {
		r.compilers = append(r.compilers, "${"+variable+"}")
	}
	end := len(c.arguments)
	for _, keyword := range []string{"CACHE", "PARENT_SCOPE"} {
		if at := c.find(keyword); at >= first && c.name == "set" {
			end = min(end, at)
		}
	}
	items, before := c.arguments[first:end], script.Join(c.arguments[first:end])
	r.list(items, max(r.contentOf(variable), r.usedAs(variable)), " ")
	if r.uses.languages[variable] {
		r.languageList(c, items)
	}
	left, self := remaining(items), "${"+counterpart(variable)+"}"
	switch {
	case script.Join(items) == renameVariables(before):
	case c.name != "set" && len(left) == 0, len(left) == 1 && end == len(c.arguments) && strings.Trim(left[0], `" `) == self:
		c.removed = true
	case len(left) == 0:
		items[0].Text = `""`
	}
}

const settingReason = "it tells CMake how to run nvcc"

// isImplied reports whether a standard is no newer than the one that SYCL needs anyway.
func isImplied(standard string) bool { return standard == "17" || nvcc.IsOldStandard(standard) }

var listKeywords = []string{"PRIVATE", "PUBLIC", "INTERFACE", "SYSTEM", "BEFORE", "AFTER", "debug", "optimized", "general"}

func (r *rewriter) listCommand(c *command, holds content) {
	items := c.arguments
	if strings.HasPrefix(c.name, "target_") && len(items) > 0 {
		items = items[1:]
	}
	if holds >= flags && !r.governsSYCL && !strings.Contains(script.Join(items), "CUDA") {
		holds = values
	}
	count, macros := len(items), len(r.macros)
	r.list(items, holds, " ")
	for i, item := range items {
		if year, ok := strings.CutPrefix(item.Text, "cuda_std_"); ok {
			if items[i].Text = ""; c.find("cxx_std_"+year) < 0 {
				items[i].Text = "cxx_std_" + year
			}
		}
		if i > 0 && item.Text == "" && slices.Contains([]string{"debug", "optimized", "general"}, items[i-1].Text) {
			items[i-1].Text = ""
		}
	}
	left := remaining(items)
	c.removed = len(left) < count && !slices.ContainsFunc(left, func(text string) bool { return !slices.Contains(listKeywords, text) })
	if len(r.macros) > macros && (c.find("PUBLIC") > 0 || c.find("INTERFACE") > 0) {
		c.followers = append(c.followers, "target_compile_options("+c.arguments[0].Text+" INTERFACE "+r.macroOption()+")")
	}
}

func (r *rewriter) naming(c *command) {
	r.list(c.arguments, names, " ")
	for i := range c.arguments {
		if variable, ok := soleVariable(c.argument(i)); ok && locatesToolkit(variable) && (c.name == "get_filename_component" || i > 0 && c.argument(i-1) == "EXISTS") {
			c.arguments[i].Text = `"${SYCL_DIR}"` // these need a path that exists
		}
	}
	// The last extension of x.sycl.cpp leaves x.sycl.
	stem := ""
	switch {
	case c.name == "get_filename_component" && c.argument(2) == "NAME_WLE":
		stem = c.argument(0)
	case c.name == "cmake_path" && c.argument(2) == "STEM" && c.argument(3) == "LAST_ONLY":
		stem = c.argument(4)
	}
	if stem != "" && r.governsSYCL {
		c.followers = append(c.followers, `string(REGEX REPLACE "\\.sycl$" "" `+stem+` "${`+stem+`}")`)
	}
}

// glob keeps a search finding the files that it found, now that migrated ones end in .cpp too.
func (r *rewriter) glob(c *command) {
	files, patterns := r.globbed(c), script.Join(c.arguments[2:])
	r.list(c.arguments, names, " ")
	if strings.Contains(patterns, "*.cpp") && script.RenameCUDA(patterns) == patterns && r.governsSYCL {
		c.followers = append(c.followers, withoutMigrated(c.argument(1)))
	}
	for _, file := range files {
		if r.sources.Converted(file) {
			c.followers = append(c.followers, "list(APPEND "+c.argument(1)+` "${CMAKE_CURRENT_SOURCE_DIR}/`+escape(script.Relative(r.dir, r.sources.OutputPath(file)))+`")`)
		}
	}
}

func withoutMigrated(variable string) string {
	return "list(FILTER " + variable + ` EXCLUDE REGEX "\\.sycl\\.cpp$")`
}

func isKeyword(word string) bool {
	return len(word) > 3 && strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == ""
}

// sections cuts a command's arguments before each keyword.
func (c *command) sections() [][]script.Word {
	var sections [][]script.Word
	start := 0
	for i, word := range c.arguments {
		if i > 0 && isKeyword(word.Text) {
			sections, start = append(sections, c.arguments[start:i]), i
		}
	}
	return append(sections, c.arguments[start:])
}

// ownCommand migrates a call of the project's own function, going by the keywords among its arguments.
func (r *rewriter) ownCommand(c *command) {
	for _, section := range c.sections() {
		holds := names
		if len(section) > 1 && isKeyword(section[0].Text) && r.contentOf(section[0].Text) != values {
			holds = r.contentOf(section[0].Text)
		}
		r.list(section, holds, " ")
	}
}
