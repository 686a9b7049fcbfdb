package syntax_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"syclify/migrate/syntax"
)

// outline lists what a text declares, as `kind name`, and what could not be read.
func outline(t *testing.T, text string) string {
	file, err := syntax.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	kinds := strings.Fields("var param func class alias enumerator tparam namespace nsalias using usingns")
	var found []string
	for _, u := range file.Units {
		for _, d := range u.Decls {
			if d.Name != syntax.NoPos && !u.Tokens[d.Name].Is(syntax.Repeated) {
				found = append(found, kinds[d.Kind]+" "+u.Text(d.Name))
			}
		}
		for range u.Unparsed {
			found = append(found, "unparsed")
		}
	}
	return strings.Join(found, ", ")
}

var declarations = map[string]string{
	"int a, *b = f(1, 2), c[3];":                                                 "var a, var b, var c",
	"template <class T, int N = (1 > 2)> __global__ void k(T *p);":               "tparam T, tparam N, func k, param p",
	"struct __align__(8) P : B<int, 2> { int x; P() : x{1} {} } p;":              "class P, var x, func P, var p",
	"namespace a::b { enum E { X, Y = 2 }; } namespace c = a::b;":                "namespace a, namespace b, class E, enumerator X, enumerator Y, nsalias c",
	"void f() { a * b; c(d); for (int i = 0;;) { T<U> v(1); } }":                 "func f, var b, var i, var v",
	"auto f = [n = 1] __device__ (int i) { float x; };":                          "var f, var n, param i, var x",
	"typedef void (*fn)(int x); typedef void (APIENTRYP gl)(int);":               "alias fn, param x, alias gl",
	"#if A\nvoid f(int x) {\n#else\nvoid f(long y) {\n#endif\nint z; }":          "func f, param x, var z, func f, param y",
	"#if 0\nit's prose {\n#endif\nint a;":                                        "var a",
	"#define K(n) __global__ void n##Kernel(int *p) { int i; }":                  "func n##Kernel, param p, var i",
	"int f(a, b) int a; char *(*b)(); { int c; }":                                "func f, var c",
	"API int f(int a) DEFINED_IF_HOST\nAPI int g();":                             "func f, param a, func g",
	"TABLE(t, 2) 1, -2, END() int a;":                                            "var a",
	"struct S { unsigned : 1; friend T; int (S::*m)() const; };":                 "class S, var m",
	"for (int i = 0; i < n; i++) k<<<1, 1>>>(i);":                                "var i",
	"int a; ) ? ; int b;":                                                        "var a, var b, unparsed, unparsed",
	"\xef\xbb\xbfint a; // \xe9\r\nchar *s = R\"x(int b;)\")x\"; int c = 1'000;": "var a, var s, var c",
}

func TestDeclarations(t *testing.T) {
	for text, want := range declarations {
		if got := outline(t, text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("(", 1e6):                              "nest deeper",
		"void f() {" + strings.Repeat("if (a) ", 1e5) + "; }": "nest deeper",
		"\xff\xfei\x00n\x00t\x00":                             "UTF-16",
		"int\x00":                                             "NUL",
	} {
		if _, err := syntax.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

// checkLossless shows that tokens, directives and comments hold every byte but white space, each once.
func checkLossless(file *syntax.File) error {
	spans := slices.Clone(file.Comments)
	for _, d := range file.Directives {
		spans = append(spans, d.Span)
	}
	for _, u := range file.Units {
		for _, token := range u.Tokens {
			if u.Directive == nil {
				spans = append(spans, token.Span())
			}
		}
	}
	slices.SortFunc(spans, func(a, b syntax.Span) int { return int(a.Start - b.Start) })
	var joined strings.Builder
	for _, span := range append(slices.Compact(spans), syntax.Span{Start: int32(len(file.Text)), End: int32(len(file.Text))}) {
		if int(span.End) <= joined.Len() { // a comment within a directive
			continue
		}
		if int(span.Start) < joined.Len() {
			return fmt.Errorf("tokens overlap at %d", span.Start)
		}
		gap := file.Text[joined.Len():span.Start]
		if strings.Trim(strings.TrimPrefix(gap, syntax.BOM), " \t\r\n\f\v\x1a\\") != "" {
			return fmt.Errorf("no token holds %q", gap)
		}
		joined.WriteString(gap + file.Slice(span))
	}
	if joined.String() != file.Text {
		return fmt.Errorf("the tokens do not rejoin")
	}
	return nil
}

// walk parses the sources under dir.
func walk(t testing.TB, dir string, visit func(path string, file *syntax.File)) {
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains(strings.Fields(".cu .cuh .c .cc .cpp .h .hpp .inl"), filepath.Ext(path)) {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := syntax.Parse(string(text))
		if err == nil {
			visit(path, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// TestTrees reads the project's own programs, and any other directories listed in SYCLIFY_CORPUS.
func TestTrees(t *testing.T) {
	for _, dir := range append(filepath.SplitList(os.Getenv("SYCLIFY_CORPUS")), "../../testdata/programs") {
		lines, unparsed := 0, 0
		walk(t, dir, func(path string, file *syntax.File) {
			if err := checkLossless(file); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			lines += strings.Count(file.Text, "\n")
			for _, u := range file.Units {
				for _, r := range u.Unparsed {
					for p := r.First; p < r.End; p++ {
						if p == r.First || u.Tokens[p].Is(syntax.LineStart) {
							unparsed++
						}
					}
				}
			}
		})
		if t.Logf("%s: %d of %d lines unparsed", dir, unparsed, lines); unparsed*1000 >= lines {
			t.Errorf("%s: 0.1%% of lines or more are unparsed", dir)
		}
	}
}

func TestDamagedTextIsLossless(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	splinters := []string{"{", "}", "(", ")", "<", ">", "<<<", "\"", "'", "/*", "\\\n", "\r", "\n#if A\n", "\n#else\n", "\n#endif\n", "\n#define M(", "##", "template", "R\"(", "::"}
	walk(t, "../../testdata/programs/core", func(path string, file *syntax.File) {
		for range 20 {
			text := file.Text
			for range 1 + random.IntN(8) {
				at := random.IntN(len(text))
				text = text[:at] + splinters[random.IntN(len(splinters))] + text[min(len(text), at+random.IntN(20)):]
			}
			damaged, err := syntax.Parse(text)
			if err == nil {
				err = checkLossless(damaged)
			}
			if err != nil {
				t.Fatalf("%s: %v in\n%s", path, err, text)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for text := range declarations {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := syntax.Parse(text); err == nil {
			if err := checkLossless(file); err != nil {
				t.Fatal(err)
			}
		}
	})
}
