package output

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"syclify/migrate/edit"
	"syclify/migrate/syntax"
)

func mergeTexts(base, edited, generated string) string {
	return merge(splitLines(base).prints, edited, generated)
}

func TestMerge(t *testing.T) {
	// Each word is a line, and a final ! is a missing newline.
	text := func(words string) string {
		if words == "" {
			return ""
		}
		lines := strings.NewReplacer("<", conflictStart, "=", conflictMiddle, ">", conflictEnd, " ", "\n", "~", "\r").Replace(words)
		return strings.TrimSuffix(lines+"\n", "!\n")
	}
	for _, c := range []struct{ name, base, edited, generated, want string }{
		{"apart", "a b c d", "A b c d", "a b c D", "A b c D"},
		{"neighbours", "a b c", "a B c", "a b C", "a B C"},
		{"insertion beside a change", "a b c", "a x b c", "a B c", "a x B c"},
		{"same change", "a b c", "a B c", "a B c d", "a B c d"},
		{"same line", "a b c", "a X c", "a Y c", "a < X = Y > c"},
		{"same gap", "a b", "a x b", "a y b", "a < x = y > b"},
		{"insertion in deleted lines", "a b c d", "a b x c d", "a d", "a < b x c = > d"},
		{"deleted against changed", "a b c", "a c", "a B c", "a < = B > c"},
		{"partial overlap", "a b c d e", "a X d e", "a b Y e", "a < X d = b Y > e"},
		{"conflict after shifts", "a b c d", "x x a b C d", "b c2 d", "x x b < C = c2 > d"},
		{"shared ends stay outside", "a b", "a p x q b", "a p y q b", "a p < x = y > q b"},
		{"no base", "", "a x b", "a y b", "a < x = y > b"},
		{"no final newline", "a b!", "A b!", "a B!", "A B!"},
		{"conflict without a final newline", "a b!", "a X!", "a Y!", "a < X = Y >"},
		{"newline dropped and line added", "a b", "a b!", "a b c", "a b c"},
		{"output converted to CRLF", "a b c", "A~ b~ c~", "a b C", "A~ b~ C~"},
		{"source converted to CRLF", "a b c", "A b c", "a~ b~ C~", "A b C"},
		{"markers in CRLF", "a", "X~", "Y~", "<~ X~ =~ Y~ >~"},
		{"bytes that are not UTF-8", "\xe9 b c", "\xe9 b C", "\xe8 b c", "\xe8 b C"},
	} {
		if got := mergeTexts(text(c.base), text(c.edited), text(c.generated)); got != text(c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, text(c.want))
		}
	}
}

// mutate changes, deletes and inserts lines at the places that may allows, and returns the result by base line.
func mutate(random *rand.Rand, base []string, tag string, may func(line int) bool) []string {
	result := slices.Clone(base)
	for i := range base {
		if !may(i) || random.IntN(3) > 0 {
			continue
		}
		result[i] = []string{"", fmt.Sprintln(tag, i), base[i] + fmt.Sprintln(tag, i)}[random.IntN(3)]
	}
	return result
}

func TestMergeOfSeparateChangesIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		base := make([]string, random.IntN(400))
		for i := range base {
			base[i] = fmt.Sprintln("line", i)
		}
		ours := mutate(random, base, "hand", func(i int) bool { return i%8 < 3 })
		theirs := mutate(random, base, "new", func(i int) bool { return i%8 > 3 && i%8 < 7 })
		want := slices.Clone(ours)
		for i := range base {
			if theirs[i] != base[i] {
				want[i] = theirs[i]
			}
		}
		if got := mergeTexts(strings.Join(base, ""), strings.Join(ours, ""), strings.Join(theirs, "")); got != strings.Join(want, "") {
			t.Fatalf("got\n%swant\n%s", got, strings.Join(want, ""))
		}
	}
}

func TestMergeLosesNoNewLine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	anywhere := func(int) bool { return true }
	for range 2000 {
		base := make([]string, random.IntN(30))
		for i := range base {
			base[i] = fmt.Sprintln(random.IntN(4))
		}
		before := strings.Join(base, "")
		ours, theirs := strings.Join(mutate(random, base, "hand", anywhere), ""), strings.Join(mutate(random, base, "new", anywhere), "")
		merged := mergeTexts(before, ours, theirs)
		for line := range strings.Lines(ours + theirs) {
			if len(line) > 2 && strings.Count(merged, line) != 1 {
				t.Fatalf("%q is not once in the merge of %q and %q from %q:\n%s", line, ours, theirs, before, merged)
			}
		}
		if mergeTexts(before, ours, before) != ours || mergeTexts(before, before, theirs) != theirs || mergeTexts(before, ours, ours) != ours {
			t.Fatalf("a merge with one change is not that change: %q, %q, %q", before, ours, theirs)
		}
	}
}

func TestOrigins(t *testing.T) {
	script := &edit.Script{Source: "one\ntwo(\n  x)\nthree\nfour\n"}
	replace := func(start, end int32, text, rule string) {
		script.Edits = append(script.Edits, edit.Edit{Span: syntax.Span{Start: start, End: end}, Side: edit.Over, Parts: []edit.Part{{Text: text}}, Rule: rule})
	}
	replace(0, 3, "a\nb\nc", "grow")
	replace(4, 13, "joined", "shrink")
	script.Settle()
	generated := script.Render()
	out := t.TempDir()
	writeFiles(t, out, files{"x": "by hand\n" + strings.Replace(generated, "three", "changed", 1)})
	origins := &Origins{out: out, edits: map[string][]hunk{}, base: base{
		"x": {source: "x.cu", prints: fingerprintText(generated), origins: encodeOrigins(script, generated)},
	}}
	for i, want := range []string{"1 [] true", "1 [grow] false", "1 [grow] false", "1 [grow] false", "2 [shrink] false", "4 [] true", "5 [] false"} {
		if o := origins.Find("x", i+1); fmt.Sprint(o.Line, o.Rules, o.Edited) != want {
			t.Errorf("line %d: got %+v, want %s", i+1, o, want)
		}
	}
}
