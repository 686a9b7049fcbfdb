package makefile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// Migrated sources end in `.cpp` like the project's other C++, so whatever
// selects `.cpp` files must be kept from selecting them too.
const withoutMigrated = "$(filter-out %%" + script.SourceSuffix + ",%s)"

func (r *rewriter) isMigrated(file string) bool { return r.sources.OutputPath(file) != file }

// rename gives a word the names that its files have now.
func (r *rewriter) rename(word string) string {
	bare := nvcc.Unquote(word)
	switch {
	case !script.IsUnit(bare) || strings.HasSuffix(bare, ".cu") || strings.HasSuffix(bare, script.SourceSuffix):
		return script.RenameCUDA(word)
	case strings.Contains(word, "%") || strings.Contains(word, "$*"):
		return word
	case strings.Contains(word, "*"):
		if r.depth > 0 || bare != word {
			return word
		}
		return r.selection("$(wildcard "+word+")", word, word)
	case !r.any(func(p *plan) bool { return len(p.converted) > 0 }):
		return word
	}
	return r.sources.Rename(word, r.files(word))
}

// selection corrects an expression that finds files by some patterns, so that it finds the same ones as it did.
// It returns unchanged where nothing needs correcting.
func (r *rewriter) selection(expression, patterns, unchanged string) string {
	corrected := expression
	if strings.Contains(patterns, ".cpp") && !strings.Contains(script.RenameCUDA(patterns), script.SourceSuffix) && slices.ContainsFunc(r.units(), r.isMigrated) {
		corrected = fmt.Sprintf(withoutMigrated, corrected)
	}
	p := r.plans[0]
	for _, file := range p.resolve(p.expand(expression)...) {
		if r.sources.Converted(file) {
			corrected += " " + escape(script.Relative(p.dir, r.sources.OutputPath(file)))
		}
	}
	if corrected == expression {
		return unchanged
	}
	return corrected
}

// reference migrates the inside of a reference, and corrects it where the new names would change its value.
func (r *rewriter) reference(text string, offset int, m mode) string {
	old := parseReference(text)
	d, decorates := decorationOf(old)
	if decorates && m.flags {
		if migrated, ok := r.decorated(d, script.Word{Text: text, Offset: offset}, m); ok {
			return migrated
		}
	}
	if r.asksIfNvcc(old) {
		return answerIfNvcc(old)
	}
	if r.findsToolkit(old, false) {
		return strings.TrimSpace(old.arguments[0])
	}
	if old.substitutes {
		old.from, old.to = bareSuffix(old.from), bareSuffix(old.to)
		text = old.String()
		from, to := asPatterns(old.from, old.to)
		return r.substitution(text, from, to, "$("+old.name+")")
	}
	if old.function == "" || slices.Contains([]string{"info", "warning", "error"}, old.function) {
		return text
	}
	if old.function == "shell" {
		text = r.nestedProbes(text, 0)
		return r.selection(text, text, text)
	}
	changed := old
	changed.arguments, offset = slices.Clone(old.arguments), offset+len(old.opening)
	m.flags = m.flags && !slices.Contains([]string{"filter", "filter-out", "findstring", "subst", "patsubst", "wildcard"}, old.function)
	m.command = m.command || old.function != "if" && old.function != "or" && old.function != "eval"
	m.libraries = m.libraries && m.flags || decorates && d.linksEach()
	for i, argument := range old.arguments {
		changed.arguments[i] = r.list(argument, offset, m)
		offset += len(argument) + 1
	}
	text = changed.String()
	first, last := strings.TrimSpace(old.arguments[0]), old.arguments[len(old.arguments)-1]
	switch {
	case old.function == "wildcard":
		return r.wildcard(text, first)
	case old.function == "patsubst" && len(old.arguments) == 3:
		return r.substitution(text, first, strings.TrimSpace(old.arguments[1]), last)
	case old.function == "subst" && len(old.arguments) == 3:
		return r.substitution(text, "%"+first, "%"+strings.TrimSpace(old.arguments[1]), last)
	case old.function == "filter" && first == "%.cpp" && slices.ContainsFunc(r.files(last), r.isMigrated):
		return fmt.Sprintf(withoutMigrated, text)
	case old.function == "filter" && first == "%.c" && slices.ContainsFunc(r.files(last), r.sources.Converted):
		return text + " $(filter " + r.convertedNames(last) + "," + last + ")"
	case old.function == "basename" && (slices.ContainsFunc(r.files(last), r.isMigrated) || strings.Contains(last, "<") || len(r.expand(last)) == 0):
		return "$(patsubst %.sycl,%," + text + ")"
	}
	return text
}

// bareSuffix renames a side of `$(SOURCES:cu=o)`.
func bareSuffix(suffix string) string {
	if suffix == "cu" || suffix == "%cu" {
		return strings.TrimSuffix(suffix, "cu") + script.SourceSuffix[1:]
	}
	return suffix
}

func (r *rewriter) convertedNames(list string) string {
	converted := slices.DeleteFunc(r.files(list), func(file string) bool { return !r.sources.Converted(file) })
	return strings.Join(script.MapWords(converted, func(file string) string { return "%" + escape(path.Base(r.sources.OutputPath(file))) }), " ")
}

// wildcard keeps a search for both `*.cu` and `*.cpp` from finding migrated files twice.
func (r *rewriter) wildcard(text, patterns string) string {
	if !strings.Contains(patterns, "*") {
		return text
	}
	if strings.Contains(patterns, ".cpp") && script.RenameCUDA(patterns) != patterns {
		return "$(sort " + text + ")"
	}
	return r.selection(text, patterns, text)
}

// substitution corrects the replacement of one suffix by another in a list that holds migrated files.
func (r *rewriter) substitution(text, from, to, list string) string {
	prefix, suffix, _ := strings.Cut(from, "%")
	if suffix == ".cu" || !script.IsUnit(suffix) || !strings.Contains(to, "%") {
		return text
	}
	files := r.files(list)
	switch {
	case suffix == ".cpp" && slices.ContainsFunc(files, func(file string) bool { return r.isMigrated(file) && path.Ext(file) != suffix }):
		return fmt.Sprintf("$(patsubst %s,%s%%%s,%s)", strings.Replace(to, "%", "%.sycl", 1), prefix, script.SourceSuffix, text)
	case slices.ContainsFunc(files, func(file string) bool { return r.sources.Converted(file) && path.Ext(file) == suffix }):
		return fmt.Sprintf("$(patsubst %s%%%s,%s,%s)", prefix, script.SourceSuffix, to, text)
	}
	return text
}
