package makefile

import (
	"strings"
	"testing"

	"syclify/migrate/buildscript/internal/script"
)

func FuzzParseIsLossless(f *testing.F) {
	const seed = "A := b \\\r\n c # d\nx: y ; z\n\t@-$(CC) 'a b'\ndefine D\n\tq\nendef\nifeq (a,b)\nt: V += $(a:b=c)\nendif"
	for cut := range len(seed) {
		f.Add(seed[:cut])
		f.Add(seed[cut:])
	}
	f.Fuzz(func(t *testing.T, text string) {
		var again strings.Builder
		for _, s := range parse("Makefile", text).statements {
			words, rest := split(s.body, 0)
			body := mapReferences(script.Join(words), func(text string, _ int) string { return parseReference(text).String() })
			again.WriteString(s.head + body + rest + s.tail)
		}
		if again.String() != text {
			t.Errorf("%q became %q", text, again.String())
		}
	})
}
