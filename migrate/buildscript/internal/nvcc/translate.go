package nvcc

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/script"
)

// Translator rewrites lists of arguments for the SYCL compiler.
type Translator struct {
	*script.Reporter
	// Certain says that the list goes to the SYCL compiler. Otherwise only what is surely CUDA's is changed.
	Certain bool
	// Shared says that another compiler gets the list too.
	Shared bool
	// Separator goes between the words of a replacement.
	Separator string
	// Expand gives the value of a text that may refer to the script's variables.
	Expand func(text string) string
	// Spread, if set, makes a variable that holds several of the host compiler's options give several arguments.
	Spread func(variable string) string
	// WithHostCompiler, if set, returns the arguments that a wrapper such as mpicxx added as the host compiler.
	WithHostCompiler func(name string) string
	// Defer records a macro that must be defined late, and returns any argument that has it defined.
	Defer func(name string) string
}

// Translate changes words in place, emptying those that are dropped. It calls
// other for each word that it leaves, with the word's index.
func (t *Translator) Translate(words []script.Word, other func(i int)) {
	if !t.Certain && slices.ContainsFunc(words, func(word script.Word) bool { return Parse(word.Text, "").IsOwn() }) {
		certain := *t
		certain.Certain, t = true, &certain
	}
	for i := 0; i < len(words); {
		next := ""
		if i+1 < len(words) {
			next = words[i+1].Text
		}
		argument := Parse(words[i].Text, next)
		if argument.Name == "Werror" && argument.Value == "" && isWarningKind(next) {
			argument.Value, argument.Words = next, 2
		}
		own := words[i : i+argument.Words]
		if text, changed := t.translate(argument, own); changed {
			if text == "-c" && slices.ContainsFunc(words, func(word script.Word) bool { return word.Text == text }) {
				text = ""
			}
			own[len(own)-1].Text = ""
			own[0].Text = text
		} else {
			for j := range own {
				other(i + j)
			}
		}
		i += len(own)
	}
}

func (t *Translator) drop(words []script.Word, why string) (string, bool) {
	subject := words[0].Text
	if len(words) > 1 {
		subject += " " + words[1].Text
	}
	t.Drop(words[0], subject, why)
	return "", true
}

// spell separates the words of a fixed replacement as the script does.
func (t *Translator) spell(text string) string { return strings.ReplaceAll(text, " ", t.Separator) }

func (t *Translator) translate(a Argument, words []script.Word) (string, bool) {
	if a.option == nil {
		if rpath, ok := strings.CutPrefix(words[0].Text, "-Wl,-rpath"); isLibraryFile(a.Value) || ok && t.inToolkit(strings.TrimLeft(rpath, ",=")) {
			return t.drop(words, LibraryReason(a.Value))
		}
		if t.Certain && isGCCOption(a.Name) {
			return t.drop(words, tunesGCC)
		}
		return "", false
	}
	if a.option.shared && !t.Certain && !a.ForcesCUDA() && !t.namesGPU(a) {
		return "", false
	}
	switch a.option.action {
	case drop:
		return t.drop(words, a.option.to)
	case replace:
		return t.spell(a.option.to), true
	case hostCompiler:
		if t.WithHostCompiler != nil && t.WithHostCompiler(a.Value) != "" {
			return t.WithHostCompiler(a.Value), true
		}
		return t.drop(words, a.option.to)
	case oneDash:
		return "-" + a.Name, true
	case prefix:
		return t.each(a.Value, func(value string) string { return t.spell(a.option.to) + value }), a.Value != ""
	case unsupported:
		t.Report(script.UnsupportedStep, words[0], words[0].Text, "%s %s", words[0].Text, a.option.to)
	case hostOptions:
		return t.hostOptions(a.Value, words[0]), true
	case linkerOptions:
		return t.linkerOptions(a, words)
	case language:
		return t.language(a)
	case standard:
		return t.standard(a)
	case optimisation:
		return t.optimisation(a)
	case contraction:
		if a.Value == "false" {
			return "-Xclang=-ffp-contract=off", true // this form wins wherever it stands
		}
		return t.drop(words, alwaysOn)
	case warningsAsErrors:
		if isWarningKind(a.Value) {
			return t.drop(words, "it names warnings of nvcc's")
		}
		if a.Value == "" {
			return t.drop(words, "the SYCL compiler has other warnings than the one that the code was kept clean for")
		}
	case define:
		return t.define(a)
	case directory:
		return t.list(a, words, a.option.to, t.inToolkit)
	case library:
		return t.list(a, words, "-l", func(name string) bool { return IsLibrary(t.Expand(name)) })
	}
	return "", false
}

func (t *Translator) namesGPU(a Argument) bool {
	if a.option.to != ArchitectureReason {
		return false
	}
	a.Value = t.Expand(a.Value)
	return a.NamesArchitecture()
}

func (t *Translator) inToolkit(dir string) bool { return IsToolkitDir(Unquote(t.Expand(dir))) }

func isWarningKind(value string) bool {
	kind, _, _ := strings.Cut(value, ",")
	return slices.Contains([]string{"all-warnings", "cross-execution-space-call", "default-stream-launch", "missing-launch-bounds", "ext-lambda-captures-this"}, kind)
}

// splitList cuts a value at its commas, as nvcc does, but not at those that are escaped, quoted or bracketed.
func splitList(value string) []string {
	var values []string
	depth, start, quoted := 0, 0, false
	for i := 0; i < len(value); i++ {
		switch value[i] {
		case '\\':
			for i++; i+1 < len(value) && value[i] == '\\'; {
				i++
			}
			quoted = quoted != (i < len(value) && value[i] == '"')
		case '"':
			quoted = !quoted
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		case ',':
			if depth == 0 && !quoted {
				values, start = append(values, value[start:i]), i+1
			}
		}
	}
	return append(values, value[start:])
}

// each joins the translations of a list's values.
func (t *Translator) each(list string, translate func(string) string) string {
	var texts []string
	for _, value := range splitList(list) {
		if value == "" {
			continue
		}
		if text := translate(value); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, t.Separator)
}

var escapedCommas = strings.NewReplacer(`\\,`, ",", `\,`, ",")

// hostOptions gives the host compiler's options to the one compiler that there now is.
func (t *Translator) hostOptions(value string, at script.Word) string {
	value = Unquote(Unquote(strings.TrimPrefix(value, ",")))
	if t.Spread != nil && (strings.HasPrefix(value, "$") && !strings.ContainsAny(value, ", <") || strings.HasPrefix(value, "$(subst ") && len(splitList(value)) == 1) {
		return t.Spread(value)
	}
	var words []script.Word
	for _, item := range splitList(value) {
		last := len(words) - 1
		if last >= 0 && strings.HasPrefix(words[last].Text, "-Wl") && !strings.HasPrefix(item, "-f") && !strings.HasPrefix(item, "-W") {
			words[last].Text += "," + item
			continue
		}
		for field := range strings.FieldsSeq(Unquote(escapedCommas.Replace(item))) {
			words = append(words, script.Word{Gap: t.Separator, Text: field, Offset: at.Offset})
		}
	}
	if len(words) > 0 {
		words[0].Gap = ""
	}
	t.Translate(words, func(int) {})
	return script.Join(words)
}

func (t *Translator) linkerOptions(a Argument, words []script.Word) (string, bool) {
	value := Unquote(a.Value)
	if value == "" || a.Name == "Xlinker" && len(words) == 2 && !strings.ContainsAny(value, ", ") {
		return "", false
	}
	return "-Wl," + strings.Join(strings.Fields(value), ","), true
}

func (t *Translator) language(a Argument) (string, bool) {
	if a.ForcesCUDA() {
		return t.spell("-x c++"), true
	}
	return t.spell("-x ") + a.Value, a.Words == 1 && a.Value != ""
}

// standard raises the language standard to the oldest that SYCL allows.
func (t *Translator) standard(a Argument) (string, bool) {
	dialect, year, isCpp := strings.Cut(t.Expand(a.Value), "++")
	if isCpp && IsOldStandard(year) {
		return "-std=" + dialect + "++17", true
	}
	return "-std=" + a.Value, a.Words == 2
}

// IsOldStandard reports whether a year names a C++ standard from before SYCL's.
func IsOldStandard(year string) bool {
	return slices.Contains([]string{"98", "03", "0x", "11", "1y", "14"}, year)
}

// optimisation keeps device code optimised, since nvcc's -O is for the host alone.
func (t *Translator) optimisation(a Argument) (string, bool) {
	if a.Value == "0" && !t.Shared {
		return t.spell("-O0 -Xsycl-target-frontend=spir64 -Xclang=-O2"), true
	}
	return "-O" + a.Value, a.Name != "O"
}

func (t *Translator) define(a Argument) (string, bool) {
	changed := a.Name != "D"
	text := t.each(a.Value, func(definition string) string {
		name, _, _ := strings.Cut(definition, "=")
		changed = changed || definition != a.Value
		if !script.Clashes(name) {
			return "-D" + definition
		}
		changed = true
		return strings.TrimSuffix("-D"+script.MacroPrefix+definition+t.Separator+t.Defer(name), t.Separator)
	})
	return text, changed
}

// list drops the toolkit's directories or libraries, and gives each of the others an option of its own.
func (t *Translator) list(a Argument, words []script.Word, flag string, isCUDA func(string) bool) (string, bool) {
	if isCUDA(a.Value) && !strings.Contains(a.Value, ",") {
		return t.drop(words, LibraryReason(a.Value))
	}
	usual := strings.TrimSpace(flag)
	plain := strings.HasPrefix(words[0].Text, usual) && !strings.HasPrefix(words[0].Text, usual+"=")
	if !t.Certain || plain && len(splitList(a.Value)) == 1 {
		return "", false
	}
	return t.each(a.Value, func(value string) string {
		if isCUDA(value) {
			t.Drop(words[0], flag+value, LibraryReason(value))
			return ""
		}
		return t.spell(flag) + value
	}), true
}
