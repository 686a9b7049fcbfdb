package cmake

import (
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// rewriter migrates one script.
type rewriter struct {
	script.Reporter
	*scope
	sources *script.Sources
	targets map[string]bool
	uses    uses
	// isLists tells a directory's CMakeLists.txt from a module.
	isLists bool
	// units are the sources that the script's own targets may hold.
	units []string
	// keepArchitectures and testsFound say that some script reads those variables.
	keepArchitectures, testsFound bool
	// buildsSYCL says that the script's own targets hold migrated code, and governsSYCL that those below it may.
	buildsSYCL, governsSYCL bool
	// converts says that some source is renamed although its suffix is not CUDA's.
	converts bool
	// compilers holds the variables that have been set to nvcc.
	compilers []string
	// macros are those that must be defined late.
	macros []string
	depth  int
}

func (r *rewriter) run() script.Output {
	if lower := strings.ToLower(r.text); !r.governsSYCL && !strings.Contains(lower, "cu") && !strings.Contains(lower, "nvcc") {
		return script.Output{}
	}
	for _, c := range r.commands {
		r.command(c)
	}
	removeEmptiedBlocks(r.commands)
	text := r.render(nil)
	if r.macros != nil || r.isLists && (r.governsSYCL || text != r.text) {
		text = r.render(r.prelude())
	}
	if text == r.text {
		return script.Output{}
	}
	if !r.isComplete() {
		at := script.Word{Offset: skipGap(r.text, len(r.text)-len(r.rest))}
		r.Report(script.UnmigratedScript, at, path.Base(r.path), "this is not CMake's syntax, so the rest of the script is copied unchanged")
	}
	output := script.Output{Files: []script.File{{Path: r.path, Text: text}}, Findings: r.Findings}
	if r.macros != nil {
		output.Files = append(output.Files, r.sources.MacroHeader(r.path, r.macros, slices.Concat(r.units, r.tree.Under(r.dir))))
	}
	return output
}

// prelude returns the commands that choose the compiler and give this directory's targets their flags.
func (r *rewriter) prelude() []string {
	lines := []string{`include("${CMAKE_CURRENT_LIST_DIR}/` + script.Relative(r.dir, path.Join(script.SupportDir, SupportFile)) + `")`}
	if r.buildsSYCL {
		flags, arguments := r.sources.LibraryFlags(r.units), ""
		if len(flags.Compile) > 0 {
			arguments += " COMPILE " + quote(strings.Join(flags.Compile, " "))
		}
		if len(flags.Link) > 0 {
			arguments += " LINK " + quote(strings.Join(flags.Link, " "))
		}
		lines = append(lines, "syclify_directory("+strings.TrimSpace(arguments)+")")
	}
	if r.macros != nil {
		lines = append(lines, "add_compile_options("+r.macroOption()+")")
	}
	return lines
}

func (r *rewriter) macroOption() string {
	return `"$<$<COMPILE_LANGUAGE:C,CXX>:-include${SYCL_DIR}/` + script.MacroHeaderPath(r.path) + `>"`
}

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, ";", `\;`).Replace

func quote(text string) string { return `"` + escape(text) + `"` }

// render puts the prelude first, since the compiler is chosen by project(), but after a leading cmake_minimum_required().
func (r *rewriter) render(prelude []string) string {
	var text strings.Builder
	newline, commands := script.LineEnd(r.text), r.commands
	if len(commands) > 0 && commands[0].name == "cmake_minimum_required" {
		first := *commands[0]
		first.followers, commands = prelude, commands[1:]
		first.render(&text, newline)
	} else if len(prelude) > 0 {
		text.WriteString(strings.Join(prelude, newline) + newline + newline)
	}
	for i, c := range commands {
		spaced := *c
		if i > 0 && commands[i-1].removed && strings.HasSuffix(text.String(), newline+newline) {
			spaced.before = strings.TrimPrefix(c.before, newline) // The paragraph that has gone takes its blank line.
		}
		spaced.render(&text, newline)
	}
	rendered := text.String() + r.rest
	if strings.HasPrefix(r.text, script.ByteOrderMark) {
		return script.ByteOrderMark + strings.Replace(rendered, script.ByteOrderMark, "", 1)
	}
	return rendered
}

// removeEmptiedBlocks removes each if() that the migration has left with no command or comment in any arm.
func removeEmptiedBlocks(commands []*command) {
	type block struct {
		keywords      []*command
		emptied, kept bool
	}
	open := []block{{}}
	for _, c := range commands {
		top := &open[len(open)-1]
		top.kept = top.kept || strings.Contains(c.before, "#")
		switch {
		case c.name == "if":
			open = append(open, block{keywords: []*command{c}})
		case len(open) > 1 && (c.name == "else" || c.name == "elseif"):
			top.keywords = append(top.keywords, c)
		case len(open) > 1 && c.name == "endif":
			closed := *top
			open = open[:len(open)-1]
			removed := closed.emptied && !closed.kept
			for _, keyword := range append(closed.keywords, c) {
				keyword.removed = removed
			}
			top = &open[len(open)-1]
			fallthrough
		default:
			top.emptied, top.kept = top.emptied || c.removed, top.kept || !c.removed
		}
	}
}
