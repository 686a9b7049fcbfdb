package cmake

import (
	"strings"
	"testing"

	"syclify/migrate/buildscript/internal/script"
)

func FuzzParseIsLossless(f *testing.F) {
	const seed = "# a\r\nif((A) OR \"b\\\"\" [=[c]=]) #[[d]] x($<$<a>:b #e\n c>;d)\nbroken("
	for cut := range len(seed) {
		f.Add(seed[:cut])
		f.Add(seed[cut:])
	}
	f.Fuzz(func(t *testing.T, text string) {
		var again strings.Builder
		parsed := parse("CMakeLists.txt", text)
		for _, c := range parsed.commands {
			c.render(&again, "\n")
		}
		again.WriteString(parsed.rest)
		if words, rest := pieces(text, 0); script.Join(words)+rest != text {
			t.Errorf("the pieces of %q do not make it up", text)
		}
		if again.String() != text {
			t.Errorf("%q became %q", text, again.String())
		}
	})
}
