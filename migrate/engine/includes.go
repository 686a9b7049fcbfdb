package engine

import (
	"path"
	"slices"
	"sort"
	"strings"

	"syclify/migrate/edit"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// CoreHeader brings in SYCL, and the standard headers that nvcc includes unasked.
const CoreHeader = "core.hpp"

// mapIncludes drops CUDA's headers, and follows files whose names change.
func (c *Context) mapIncludes() {
	if c.In.Language == index.CUDA {
		c.outcome.need(CoreHeader)
	}
	for _, include := range c.In.Includes {
		operand, rule := include.Directive.Operands[0].Span(), include.Rule
		c.rule = "#include"
		if include.Target != nil {
			if renamed := index.OutputPath(include.Path); renamed != include.Path {
				extension := int32(len(path.Ext(include.Path)))
				c.ReplaceSpan(syntax.Span{Start: operand.End - 1 - extension, End: operand.End - 1}, renamed[int32(len(include.Path))-extension:])
			}
			continue
		}
		if rule == nil || rule.Keep {
			continue
		}
		c.rule = rule.Name
		c.count(operand, rule)
		switch {
		case rule.Blocks():
			c.BlockSpan(unsupportedName, operand, Problem{Subject: include.Path, Message: include.Path + " cannot be migrated", Fix: rule.Blocker, Undeclared: true})
			continue
		case rule.To != "":
			c.ReplaceSpan(operand, includeOperand(rule.To))
		default:
			c.RemoveSpan(syntax.Span{Start: include.Directive.Span.Start, End: operand.End})
		}
		if c.In.LivenessAt(operand.Start) != index.Dead {
			c.outcome.need(rule.Include)
		}
	}
}

// IsHelper reports whether a needed header is one of the helper library's.
func IsHelper(header string) bool { return header[0] != '<' && header[0] != '"' }

func includeOperand(header string) string {
	if IsHelper(header) {
		return "<syclify/" + header + ">"
	}
	return header
}

// addIncludes puts what the file needs at its top. A translation unit also takes what its headers
// need, because SYCL's own headers break after a macro such as `#define N 4`.
func (o *Outcome) addIncludes(outcomes map[*index.File]*Outcome) {
	needs, preamble := slices.Clone(o.Needs), []string(nil)
	if staysC := isC(o.File) && len(needs) == 0; o.File.IsRoot() && !staysC {
		seen := map[*index.File]bool{}
		o.File.Walk(func(file *index.File) bool {
			if seen[file] {
				return false
			}
			seen[file] = true
			needs, preamble = append(needs, outcomes[file].Needs...), append(preamble, outcomes[file].preamble...)
			return true
		})
	}
	if slices.ContainsFunc(needs, func(header string) bool { return IsHelper(header) && header != CoreHeader }) {
		needs = slices.DeleteFunc(needs, func(header string) bool { return header == CoreHeader }) // every helper includes it
	}
	var helpers, others []string
	for _, header := range needs {
		if IsHelper(header) {
			helpers = append(helpers, "#include "+includeOperand(header))
		} else {
			others = append(others, "#include "+header)
		}
	}
	var text strings.Builder
	file := o.File.Syntax
	for _, group := range [][]string{helpers, others, preamble} {
		slices.Sort(group)
		for _, line := range slices.Compact(group) {
			if !o.startsWith(line) {
				text.WriteString(line + file.Newline())
			}
		}
	}
	if text.Len() > 0 {
		at, lead := topOf(file)
		lines := text.String()
		if !o.File.IsRoot() && slices.ContainsFunc(o.File.Program.Files, func(root *index.File) bool { return isC(root) && root.Sees(o.File) }) {
			lines = "#ifdef __cplusplus" + file.Newline() + lines + "#endif" + file.Newline()
		}
		o.Script.Edits = append(o.Script.Edits, edit.Edit{
			Span: syntax.Span{Start: at, End: at}, Side: edit.After, Parts: []edit.Part{{Text: lead + lines}}, Rule: "#include",
		})
	}
}

func isC(file *index.File) bool { return file.Language == index.C && !file.Nvcc }

// startsWith reports whether the file has the #include already, among those that it begins with.
func (o *Outcome) startsWith(line string) bool {
	file := o.File.Syntax
	at, _ := topOf(file)
	for _, d := range file.DirectivesIn(syntax.Span{Start: at, End: int32(len(file.Text))}) {
		if d.Kind != syntax.Include || strings.TrimSpace(file.Text[at:d.Span.Start]) != "" {
			return false
		}
		if at = d.Span.End; file.Slice(d.Span) == line {
			return true
		}
	}
	return false
}

// topOf returns the start of the first line after opening comments, an include guard, and macros that
// configure system headers. If that line cannot be split from what precedes it, lead is a newline.
func topOf(file *syntax.File) (at int32, lead string) {
	at = int32(len(file.Text))
	for _, unit := range file.Units {
		if len(unit.Tokens) > 0 && unit.Directive == nil {
			at = min(at, unit.Tokens[0].Start)
		}
	}
	before := file.DirectivesIn(syntax.Span{End: at})
	if isGuard(file, before) {
		before = before[2:]
	}
	for len(before) > 0 && precedesIncludes(file, before[0]) {
		before = before[1:]
	}
	if len(before) > 0 {
		at = before[0].Span.Start
	} else { // keep a comment, other than the file's first, with the code that it describes
		for i := sort.Search(len(file.Comments), func(i int) bool { return file.Comments[i].Start >= at }) - 1; i > 0; i-- {
			if gap := file.Text[file.Comments[i].End:at]; strings.TrimSpace(gap) != "" || strings.Count(gap, "\n") > 1 || !beginsLine(file, file.Comments[i].Start) {
				break
			}
			at = file.Comments[i].Start
		}
	}
	if beginsLine(file, at) {
		return file.LineStart(at), ""
	}
	return at, file.Newline()
}

func beginsLine(file *syntax.File, at int32) bool {
	return strings.TrimSpace(file.Text[file.LineStart(at):at]) == ""
}

// isGuard recognises `#ifndef X`, `#define X` around the whole file.
func isGuard(file *syntax.File, first []*syntax.Directive) bool {
	if len(first) < 2 || !file.IsDefault(first[0]) {
		return false
	}
	code := file.Units[0].Tokens
	return len(code) == 0 || code[len(code)-1].Start < file.Arms[0].Span.End
}

func precedesIncludes(file *syntax.File, d *syntax.Directive) bool {
	if d.Macro != nil {
		name := file.TokenText(d.Macro.Name)
		return strings.HasSuffix(name, "_SOURCE") || strings.HasPrefix(name, "__STDC_") || strings.HasPrefix(name, "_CRT_") ||
			slices.Contains([]string{"NDEBUG", "NOMINMAX", "_USE_MATH_DEFINES", "_FILE_OFFSET_BITS"}, name)
	}
	return d.Kind == syntax.Pragma && len(d.Operands) == 1 && file.TokenText(d.Operands[0]) == "once"
}
