package csource

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w+`) })

var checkersWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, word := range wordPattern().FindAllString(library+builtinWords, -1) {
		words[word] = true
	}
	return words
})

// isPredefined reports whether the checker has a word before it reads any file.
func isPredefined(config *index.Config, word string) bool {
	_, configured := config.Defines[word]
	return configured || checkersWords()[word]
}

// prelude declares the library, and makes a type or a constant of each name that no file declares.
func (used *usage) prelude() string {
	config, declarations := used.files[0].Program.Config, map[string]string{}
	for name, value := range config.Defines {
		declarations[name] = "#define " + name + " " + value
	}
	for _, file := range used.files {
		for _, u := range file.Units {
			for p := syntax.Pos(0); int(p) < len(u.Tokens) && u.Kind != syntax.Condition; p++ {
				word, before := u.Text(p), u.Sym(p-1)
				switch {
				case !u.Sym(p).IsName() || !used.words[word] || u.IsMember(p) || isPredefined(config, word) || u.MacroParam(u.Sym(p)) >= 0:
				case file.HasMacro(word):
					if declarations[word] == "" && isSometimesNumber(file, word) {
						declarations[word] = unknownValue(word, false, len(declarations))
					}
				case before == syntax.KwStruct || before == syntax.KwUnion || before == syntax.KwEnum:
					if !isDeclared(file, word) && u.Sym(p+1) != syntax.LBrace {
						declarations[u.Text(p-1)+" "+word] = unknownTag(u.Text(p-1), word)
					}
				case u.LocalDecl(p) != nil || isDeclared(file, word) || u.Tokens[p].Is(syntax.Declares) || u.Tokens[p].Is(syntax.Pasted):
				case isDecoration(u, p) && declarations[word] == "":
					declarations[word] = "#define " + word
				case strings.HasPrefix(declarations[word], "#"):
				case isTypePosition(u, p):
					declarations[word] = "typedef int " + word + ";"
				case declarations[word] == "":
					declarations[word] = unknownValue(word, u.Sym(p+1) == syntax.LParen, len(declarations))
				}
			}
		}
	}
	lines := []string{library}
	for _, key := range slices.Sorted(maps.Keys(declarations)) {
		lines = append(lines, declarations[key]+"\n")
	}
	return strings.Join(lines, "")
}

func isDeclared(file *index.File, name string) bool {
	for range file.Visible(name) {
		return true
	}
	return false
}

// isSometimesNumber recognises a macro for a whole number that only some builds define. Where the choice of arms leaves it
// undefined, each use would cost a round of the checker.
func isSometimesNumber(file *index.File, name string) bool {
	for d := range file.Visible(name) {
		if u := d.Unit; d.Decl != nil || d.Liveness() == index.Live || u.Macro().FunctionLike || len(u.Decls) > 0 ||
			!slices.ContainsFunc(u.Tokens, func(t syntax.Token) bool { return t.Sym == syntax.Number }) ||
			slices.ContainsFunc(u.Tokens, func(t syntax.Token) bool {
				return t.Sym.IsWord() && !t.Sym.IsName() || strings.ContainsAny(u.File.TokenText(t), `."`)
			}) {
			return false
		}
	}
	return true
}

func unknownTag(key, name string) string {
	if key == "enum" {
		return "enum " + name + " { " + name + "_unknown };"
	}
	return key + " " + name + " { int unknown; };"
}

func unknownValue(name string, called bool, number int) string {
	switch {
	case slices.Contains(untypedResults, name):
		return "void *" + name + "();"
	case slices.Contains(constantStrippers, name):
		return "const char *" + name + "();"
	case slices.Contains(doubleFunctions, name):
		return "double " + name + "();"
	case called:
		return "int " + name + "();"
	}
	return fmt.Sprintf("enum { %s = %d };", name, number+1)
}

// isDecoration recognises the macro in `int API f()` and `void (API *f)()`.
func isDecoration(u *index.Unit, p syntax.Pos) bool {
	before, after := u.Sym(p-1), u.Sym(p+1)
	return (before.IsName() || before.IsTypeKeyword()) && !u.Tokens[p].Is(syntax.LineStart) && (after.IsName() || after == syntax.Star) ||
		before == syntax.LParen && after == syntax.Star && u.Sym(p+3) == syntax.RParen && u.Sym(p+4) == syntax.LParen
}

// isTypePosition recognises `T x`, `T *x;`, `(T *)` and `(T)x`.
func isTypePosition(u *index.Unit, p syntax.Pos) bool {
	next := p + 1
	for u.Sym(next) == syntax.Star {
		next++
	}
	switch sym := u.Sym(next); {
	case next == p+1 && sym == syntax.RParen:
		after := u.Sym(next + 1)
		return u.Sym(p-1) == syntax.LParen && !u.Sym(p-2).IsWord() && (after.IsName() || after.IsLiteral() || after == syntax.LBrace)
	case next == p+1 && u.MacroParam(sym) >= 0 && u.Sym(next+1) == syntax.Semicolon:
		return false // `printf arguments;` passes on a list in its parentheses
	case next == p+1:
		return sym.IsWord() || sym == syntax.LParen && u.Sym(next+1) == syntax.Star && u.Sym(u.Skip(next)) == syntax.LParen
	default:
		return sym == syntax.RParen || sym == syntax.Comma || sym.IsSpecifier() || sym.IsName() && u.Tokens[next].Is(syntax.Declares)
	}
}
