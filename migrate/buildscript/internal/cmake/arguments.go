package cmake

import (
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// content says what a list of arguments may hold.
type content uint8

const (
	// names are left where they are, since their places matter.
	names content = iota
	// values may be anything, and lose what is surely CUDA's.
	values
	libraries
	flags
	definitions
)

// maxDepth bounds the nesting of generator expressions that is followed.
const maxDepth = 16

// between stands between the words of a replacement until it is known whether they are inside quotes.
const between = "\x00"

// list migrates some arguments, with a separator for any that become several.
func (r *rewriter) list(words []script.Word, holds content, separator string) {
	if holds == names {
		for i := range words {
			words[i].Text = r.rename(words[i].Text)
		}
		return
	}
	quoted, kept := make([]bool, len(words)), make([]bool, len(words))
	for i, word := range words {
		if bare, isQuoted := unquote(word.Text); isQuoted && bare != "" && !strings.ContainsAny(bare, " \t\n;") {
			words[i].Text, quoted[i] = bare, true
			words[i].Offset++
		}
	}
	translator := nvcc.Translator{
		Reporter: &r.Reporter, Certain: holds >= flags, Shared: true, Separator: between, Expand: r.expand,
		Defer: func(name string) string { r.macros = append(r.macros, name); return "" },
	}
	if separator != " " || r.depth == 0 {
		translator.Spread = func(variable string) string { return "SHELL:" + variable }
	}
	translator.Translate(words, func(i int) {
		inner := separator
		if quoted[i] {
			inner = ";"
		}
		words[i].Text, kept[i] = r.value(words[i], holds, inner), true
	})
	for i, word := range words {
		if !kept[i] {
			word.Text = renameVariables(word.Text)
		}
		if quoted[i] && word.Text != "" {
			word.Text = `"` + strings.ReplaceAll(word.Text, between, ";") + `"`
		}
		words[i].Text = strings.ReplaceAll(word.Text, between, separator)
	}
}

// value migrates one argument that is no option of nvcc's.
func (r *rewriter) value(word script.Word, holds content, separator string) string {
	if bare, quoted := unquote(word.Text); quoted {
		if holds == definitions && stringSeparator(bare) == " " && !strings.HasPrefix(bare, "-D") {
			return `"` + r.definition(bare) + `"`
		}
		return r.inside(`"`, bare, `"`, word.Offset, holds, stringSeparator(bare))
	}
	if guard, body, ok := splitGuard(word.Text); ok {
		return r.inside(renameVariables(guard), body, ">", word.Offset+len(guard)-len(renameVariables(guard)), holds, separator)
	}
	if parts := splitExpression(word.Text, ','); len(parts) == 3 && strings.HasPrefix(word.Text, "$<IF:") {
		offset := word.Offset + len("$<,") + len(parts[0])
		yes, no := r.inside("", parts[1], "", offset, holds, separator), r.inside("", parts[2], "", offset+len(parts[1])+1, holds, separator)
		if yes+no == "" {
			return ""
		}
		return "$<" + renameVariables(parts[0]) + "," + yes + "," + no + ">"
	}
	if shell, ok := strings.CutPrefix(word.Text, "SHELL:"); ok {
		return r.inside("SHELL:", shell, "", word.Offset, holds, " ")
	}
	switch {
	case namesToolkit(word.Text) || nvcc.IsToolkitDir(r.expand(word.Text)) || holds == libraries && nvcc.IsLibrary(word.Text) && !r.targets[word.Text]:
		r.Drop(word, word.Text, nvcc.LibraryReason(word.Text))
		return ""
	case holds == definitions:
		return r.definition(word.Text)
	}
	return r.rename(word.Text)
}

// definition migrates `NAME` or `NAME=value`.
func (r *rewriter) definition(text string) string {
	if name, _, _ := strings.Cut(text, "="); script.Clashes(name) {
		r.macros, text = append(r.macros, name), script.MacroPrefix+text
	}
	return r.rename(text)
}

// stringSeparator tells a quoted list from a quoted command line.
func stringSeparator(text string) string {
	if strings.Contains(text, ";") || strings.HasPrefix(text, "$<") && !strings.Contains(text, "SHELL:") {
		return ";"
	}
	return " "
}

// inside migrates the list between two delimiters, which go too if nothing is left of it.
func (r *rewriter) inside(opening, text, closing string, offset int, holds content, separator string) string {
	if shell, ok := strings.CutPrefix(text, "SHELL:"); ok {
		opening, text, separator = opening+"SHELL:", shell, " "
	}
	words, rest := pieces(text, offset+len(opening))
	if len(words) == 0 || r.depth == maxDepth {
		return opening + renameVariables(text) + closing
	}
	r.depth++
	r.list(words, holds, separator)
	r.depth--
	if text = script.Join(words); text == "" {
		return ""
	}
	return opening + text + rest + closing
}
