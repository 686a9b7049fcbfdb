package csource

import (
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// optional is a macro or a prototype, which matters to the checker only if other code names it.
type optional struct {
	file   int
	span   syntax.Span
	tokens []syntax.Token
}

// usage is what a translation unit uses of its files. Headers are mostly other things, which would cost the checker dear.
type usage struct {
	files []*index.File
	words map[string]bool
	// unused holds, by name, what nothing has named yet.
	unused map[string][]optional
	pastes bool
}

func findUsage(files []*index.File) *usage {
	used := &usage{files: files, words: map[string]bool{}, unused: map[string][]optional{}}
	var needed []optional
	for i, file := range files {
		for _, u := range file.Units {
			first := syntax.Pos(0)
			if u.Macro() != nil {
				used.offer(u.Body.Name, optional{i, u.Directive.Span, u.Tokens})
				continue
			}
			for _, r := range u.Routines {
				if d := r.Decl(); isPrototype(r) && d.Whole.First >= first {
					used.offer(r.Name, optional{i, u.Span(d.Whole), u.Tokens[d.Whole.First:d.Whole.End]})
					needed, first = append(needed, optional{file: i, tokens: u.Tokens[first:d.Whole.First]}), d.Whole.End
				}
			}
			needed = append(needed, optional{file: i, tokens: u.Tokens[first:]})
		}
	}
	for _, code := range needed {
		used.take(code)
	}
	for _, value := range files[0].Program.Config.Defines {
		for _, word := range wordPattern().FindAllString(value, -1) {
			used.name(word)
		}
	}
	if used.pastes { // any name may be made
		for name := range used.unused {
			used.name(name)
		}
	}
	return used
}

// isPrototype recognises a statement outside functions that declares one function and nothing else.
func isPrototype(r *index.Routine) bool {
	u, d := r.Unit, r.Decl()
	for macro := range u.In.Macros(r.Name) {
		if macro.Macro().FunctionLike && macro.In.LivenessAt(macro.Directive.Span.Start) == index.Live {
			return false
		}
	}
	return d != nil && d.Kind == syntax.FunctionDecl && d.Scope == 0 && u == u.In.Units[0] && r.Function.Body.Empty() &&
		d.Declarator.First == d.Specifiers.End && d.Whole.End == r.Function.Params.End+1 && u.Sym(d.Whole.End-1) == syntax.Semicolon &&
		u.Find(d.Whole, syntax.LBrace) == syntax.NoPos && len(u.File.DirectivesIn(u.Span(d.Whole))) == 0
}

func (u *usage) offer(name string, o optional) { u.unused[name] = append(u.unused[name], o) }

func (u *usage) take(code optional) {
	for _, token := range code.tokens {
		if u.pastes = u.pastes || token.Is(syntax.Pasted) || token.Sym == syntax.HashHash; token.Sym.IsWord() {
			u.name(u.files[code.file].Syntax.TokenText(token))
		}
	}
}

func (u *usage) name(word string) {
	if u.words[word] {
		return
	}
	named := u.unused[word]
	u.words[word] = true
	delete(u.unused, word)
	for _, code := range named {
		u.take(code)
	}
}
