package cmake

import (
	"strings"
	"unicode"

	"syclify/migrate/buildscript/internal/script"
)

// uses says what the project's own variables are for, by where the tree's scripts use them.
type uses struct {
	contents          map[string]content
	languages, tested map[string]bool
}

func findUses(scopes []*scope) uses {
	u := uses{contents: map[string]content{}, languages: map[string]bool{}, tested: map[string]bool{}}
	parts := map[string][]string{}
	var mark func(variables []string, holds content)
	mark = func(variables []string, holds content) {
		for _, variable := range variables {
			if u.contents[variable] < holds {
				u.contents[variable] = holds
				mark(parts[variable], holds)
			}
		}
	}
	for _, s := range scopes {
		for _, c := range s.commands {
			variable, first := c.assigned()
			switch holds, _ := c.listContent(); {
			case variable != "":
				items := wholeVariables(c.arguments[first:])
				if parts[variable] = append(parts[variable], items...); strings.HasPrefix(counterpart(variable), "SYCL_FLAGS") {
					mark(items, flags)
				}
				mark(items, u.contents[variable])
			case holds == flags || holds == libraries:
				mark(wholeVariables(c.arguments[min(len(c.arguments), strings.Count(c.name, "target_")):]), holds)
			case c.isCondition() || c.name == "find_package_handle_standard_args":
				for _, word := range c.arguments {
					u.tested[strings.Trim(word.Text, `"${}`)] = true
				}
			case c.name == "project" || c.name == "enable_language":
				for _, variable := range wholeVariables(c.arguments[min(len(c.arguments), strings.Count(c.name, "project")):]) {
					u.languages[variable] = true
				}
			}
		}
	}
	return u
}

// wholeVariables returns the variables that make up whole items of a list, and not parts of one as in `-DN=${N}`.
func wholeVariables(words []script.Word) (variables []string) {
	for _, word := range words {
		if !strings.Contains(word.Text, "${") {
			continue
		}
		text, _ := unquote(word.Text)
		if _, body, ok := splitGuard(text); ok {
			text = body
		}
		for item := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "SHELL:"), func(r rune) bool { return r == ';' || unicode.IsSpace(r) }) {
			if variable, ok := soleVariable(item); ok {
				variables = append(variables, variable)
			}
		}
	}
	return variables
}

// usedAs returns what a variable holds, going by its uses. Flags count only where they may reach the SYCL compiler.
func (r *rewriter) usedAs(variable string) content {
	if holds := r.uses.contents[variable]; holds != flags || r.governsSYCL && !isOtherLanguages(variable) {
		return holds
	}
	return values
}

func isOtherLanguages(variable string) bool {
	variable = "_" + strings.ToUpper(variable)
	return strings.Contains(variable, "_C_FLAGS") || strings.Contains(variable, "FORTRAN")
}
