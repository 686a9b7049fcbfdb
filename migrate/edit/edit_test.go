package edit_test

import (
	"testing"

	"syclify/migrate/edit"
	"syclify/migrate/syntax"
)

func at(start, end int32) syntax.Span { return syntax.Span{Start: start, End: end} }

func over(span syntax.Span, parts ...edit.Part) edit.Edit {
	return edit.Edit{Span: span, Side: edit.Over, Parts: parts}
}

func insert(offset int32, side edit.Side, s string) edit.Edit {
	return edit.Edit{Span: at(offset, offset), Side: side, Parts: []edit.Part{text(s)}}
}

func text(s string) edit.Part          { return edit.Part{Text: s} }
func copied(s, e int32) edit.Part      { return edit.Part{Span: at(s, e)} }
func edits(e ...edit.Edit) []edit.Edit { return e }

func TestRender(t *testing.T) {
	const source = "f(a, b)"
	for _, c := range []struct {
		name, want string
		edits      []edit.Edit
		clashes    int
	}{
		{"moved arguments keep their edits", "g(b, A)", edits(over(at(2, 3), text("A")), over(at(0, 7), text("g("), copied(5, 6), text(", "), copied(2, 3), text(")"))), 0},
		{"a wrapper holds an edit of the same span", "f(v(A), b)", edits(over(at(2, 3), text("A")), over(at(2, 3), text("v("), copied(2, 3), text(")"))), 0},
		{"insertions nest", "f([(a)], b)", edits(insert(2, edit.Before, "["), insert(3, edit.After, "]"), insert(2, edit.Before, "("), insert(3, edit.After, ")")), 0},
		{"an insertion at an edit's end is written once", "f(v(a)!, b)", edits(insert(3, edit.After, "!"), over(at(2, 3), text("v("), copied(2, 3), text(")"))), 0},
		{"identical edits fold", "f(!a, b)", edits(insert(2, edit.Before, "!"), insert(2, edit.Before, "!")), 0},
		{"overlapping edits clash", "X, b)", edits(over(at(0, 3), text("X")), over(at(2, 6), text("Y"))), 1},
	} {
		script := edit.Script{Source: source, Edits: c.edits}
		if clashes, got := script.Settle(), script.Render(); got != c.want || len(clashes) != c.clashes {
			t.Errorf("%s: got %q with %d clashes, want %q with %d", c.name, got, len(clashes), c.want, c.clashes)
		}
	}
}

func TestIndentSkipsBlankLinesAndDirectives(t *testing.T) {
	script := edit.Script{Source: "{\r\na\r\n\r\n#if\r\nb\r\n}", Edits: edits(over(at(3, 4), text("A"))), Indents: []edit.Indentation{{Span: at(1, 15), Prefix: "  "}}}
	script.Settle()
	if got, want := script.Render(), "{\r\n  A\r\n\r\n#if\r\n  b\r\n}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
