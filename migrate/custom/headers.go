// Package custom holds the passes that depend on a project's configuration:
// users' rules, hand-written SYCL, and headers that the tree lacks.
package custom

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

const bringItIn = "Migrate a directory that holds it too (--include narrows what else is read), copy it into the tree, " +
	"or name its SYCL counterpart in a rule file."

var (
	outsideHeader = finding.Define(finding.Kind{
		ID: "outside-header", Severity: finding.Blocker, Title: "a header outside the tree holds CUDA",
		Meaning: "Only files under the source directory are migrated, so the output would include this header's CUDA as it is.",
		Fix:     bringItIn,
	})
	missingHeader = finding.Define(finding.Kind{
		ID: "missing-header", Severity: finding.Blocker, Title: "a CUDA header is not in the tree",
		Meaning: "The file's name says that it holds CUDA, and it is not under the source directory, so it is not migrated.",
		Fix:     "If the build generates or downloads it, do that first. " + bringItIn,
	})
	strandedHeader = finding.Define(finding.Kind{
		ID: "stranded-header", Severity: finding.Warning, Title: "an #include leads out of the tree",
		Meaning: "The header holds no CUDA, but it is not copied, so its relative path works only if the output is beside the source.",
		Fix:     "Write the output beside the source directory, or migrate a directory that holds the header too.",
	})
)

func init() { engine.Pass("absent-headers", reportAbsentHeaders) }

func reportAbsentHeaders(c *engine.Context) {
	if c.Unit != c.In.Units[0] {
		return
	}
	for _, include := range c.In.Includes {
		if include.Target != nil || include.Rule != nil {
			continue
		}
		operand, problem := include.Directive.Operands[0].Span(), engine.Problem{Subject: include.Path, Undeclared: true}
		header, found := c.Config().Outside[index.IncludeKey{From: c.In.Path, Path: include.Path}]
		switch language := index.LanguageOf(include.Path); {
		case header.HoldsCUDA:
			problem.Message = header.Path + " holds CUDA and is outside the tree"
			c.BlockSpan(outsideHeader, operand, problem)
		case !found && (language == index.CUDA || language == index.CUDAHeader):
			problem.Message = include.Path + " is not in the tree"
			c.BlockSpan(missingHeader, operand, problem)
		case header.Relative:
			problem.Message = header.Path + " is outside the tree, and is not copied"
			c.ReportSpan(strandedHeader, operand, problem)
		}
	}
}

func init() { engine.Pass("user-includes", addUserIncludes) }

// addUserIncludes does what a rule from SYCLomatic's format asks for beyond a built-in rule's fields.
func addUserIncludes(c *engine.Context) {
	for _, ref := range c.Refs {
		if ref.Rule != nil && ref.Rule.User != nil {
			for _, header := range ref.Rule.User.Includes {
				c.Need(ref.Name.First, header)
			}
		}
	}
	if c.Unit != c.In.Units[0] {
		return
	}
	for _, include := range c.In.Includes {
		if include.Rule == nil || include.Rule.User == nil {
			continue
		}
		user, line, newline := include.Rule.User, include.Directive.Span, c.File.Newline()
		var before string
		if user.Prefix != "" {
			before = inNewlinesOf(c.File, strings.TrimSpace(user.Prefix)) + newline
		}
		for _, header := range user.Includes {
			before += "#include " + header + newline
		}
		if before != "" {
			c.ReplaceSpan(syntax.Span{Start: line.Start, End: line.Start}, before)
		}
		if user.Postfix != "" && !include.Rule.Drop {
			c.ReplaceSpan(syntax.Span{Start: line.End, End: line.End}, newline+inNewlinesOf(c.File, strings.TrimSpace(user.Postfix)))
		} else if user.Postfix != "" {
			c.ReplaceSpan(syntax.Span{Start: line.Start, End: line.Start}, inNewlinesOf(c.File, strings.TrimSpace(user.Postfix))+newline)
		}
	}
}

func inNewlinesOf(file *syntax.File, text string) string {
	newline := file.Newline()
	return strings.NewReplacer("\r\n", newline, "\r", newline, "\n", newline).Replace(text)
}
