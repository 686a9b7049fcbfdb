package cmake

import (
	"slices"
	"strings"

	"syclify/migrate/buildscript/internal/nvcc"
	"syclify/migrate/buildscript/internal/script"
)

// properties migrates set_property(), which sets one, and the commands that set pairs of names and values.
func (r *rewriter) properties(c *command) {
	at := max(c.find("PROPERTY"), c.find("PROPERTIES")) + 1
	r.list(c.arguments[:at], names, " ")
	settings := c.arguments[at:]
	if at == 0 || len(settings) == 0 {
		return
	}
	size := 2
	if c.name == "set_property" {
		size = len(settings)
	}
	for setting := range slices.Chunk(settings, size) {
		r.property(setting)
	}
	c.removed = len(remaining(settings)) == 0
}

// property migrates a name and its values.
func (r *rewriter) property(words []script.Word) {
	name, value := words[0].Text, nvcc.Unquote(words[len(words)-1].Text)
	switch {
	case len(words) == 1:
	case name == "CUDA_STANDARD" && !isImplied(value):
		words[0].Text, words[1].Text = counterpart(name), renameVariables(words[1].Text)
	case strings.HasPrefix(name, "CUDA_") && strings.HasSuffix(name, "_COMPILATION") && name != "CUDA_SEPARABLE_COMPILATION":
		r.Report(script.UnsupportedStep, words[0], name, "%s %s", name, nvcc.ImageReason)
	case strings.HasPrefix(name, "CUDA_"):
		r.Drop(words[0], name, settingReason)
		for i := range words {
			words[i].Text = ""
		}
	case strings.HasSuffix(name, "LANGUAGE") && value == "CUDA":
		words[len(words)-1].Text = "CXX"
	default:
		single := len(words) == 2 && !strings.HasPrefix(words[1].Text, `"`)
		r.list(words[1:], r.contentOf(name), " ")
		if len(remaining(words[1:])) == 0 || single && strings.Contains(words[1].Text, " ") {
			words[1].Text = `"` + words[1].Text + `"`
		}
	}
}
