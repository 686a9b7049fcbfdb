package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// unknownArgument stands for an argument that is not one word, or whose value cannot be told.
const unknownArgument = "?"

// mostExpansions bounds the argument lists that are worked out for one macro.
const mostExpansions = 4096

// longestWord bounds a pasted word, which can double at each macro that it passes.
const longestWord = 1024

// expansions finds the words with which a program's function-like macros are used.
type expansions struct {
	mentions syntax.Dictionary[[]place]
	// passed holds the macros that are named without being called.
	passed syntax.WordSet
	lists  map[*index.Unit][][]string
}

func newExpansions(p *index.Program) *expansions {
	e := &expansions{lists: map[*index.Unit][][]string{}}
	macros := new(syntax.WordSet)
	for _, file := range p.Files {
		for _, u := range file.Units {
			if u.Macro() != nil && u.Macro().FunctionLike {
				macros.Add(u.File.WordOf(u.Macro().Name))
			}
		}
	}
	for _, file := range p.Files {
		marks := file.Syntax.Marks(macros)
		for _, u := range file.Units {
			for at := range u.Marked(marks) {
				if token := u.Tokens[at]; !token.Is(syntax.Repeated) && u.Kind != syntax.Condition && file.LivenessAt(token.Start) != index.Dead {
					places := e.mentions.At(u.Word(at))
					if *places = append(*places, place{u, at}); !u.Opens(at+1, syntax.LParen) {
						e.passed.Add(u.Word(at))
					}
				}
			}
		}
	}
	return e
}

// calls returns the `(` of each call of a macro, also where it is passed to a list macro that calls it.
// It reports whether those are all its uses.
func (e *expansions) calls(macro *index.Unit) (opens []place, complete bool) {
	complete = true
	for _, mention := range e.mentions.Get(macro.File.WordOf(macro.Macro().Name)) {
		u := mention.unit
		switch {
		case !u.In.Sees(macro.In) || u == macro:
		case u.Opens(mention.at+1, syntax.LParen):
			opens = append(opens, place{u, mention.at + 1})
		default:
			before := len(opens)
			name, position := enclosingMacroCall(u, mention.at)
			for list := range u.In.Macros(name) {
				if params := list.Macro().Params; position < len(params) {
					for p := range occurrences(list, params[position]) {
						if list.Opens(p+1, syntax.LParen) {
							opens = append(opens, place{list, p + 1})
						}
					}
				}
			}
			complete = complete && len(opens) > before
		}
	}
	return opens, complete
}

// enclosingMacroCall returns the callee's name and the argument's position, if the token at p is a whole argument.
func enclosingMacroCall(u *index.Unit, p syntax.Pos) (name string, position int) {
	return enclosingCall(u, one(p))
}

// enclosingCall is enclosingMacroCall for an argument of several tokens.
func enclosingCall(u *index.Unit, argument syntax.Range) (name string, position int) {
	p := argument.First
	// No macro has more parameters, and the bound keeps a long table from being read for each entry.
	const mostParameters = 256
	if before, after := u.Sym(p-1), u.Sym(argument.End); before != syntax.Comma && before != syntax.LParen || after != syntax.Comma && after != syntax.RParen {
		return "", 0
	}
	for p--; p >= 0 && position < mostParameters && u.Sym(p) != syntax.Semicolon; p-- {
		switch u.Sym(p) {
		case syntax.Comma:
			position++
		case syntax.RParen:
			p = u.Tokens[p].Match
		case syntax.LParen:
			if u.Opens(p, syntax.LParen) {
				return u.Text(p - 1), position
			}
			return "", 0
		}
	}
	return "", 0
}

// argumentLists returns the distinct lists of words that a macro is called with.
func (e *expansions) argumentLists(macro *index.Unit) [][]string {
	if lists, done := e.lists[macro]; done {
		return lists
	}
	e.lists[macro] = nil // ends cycles
	count := len(macro.Macro().Params)
	if count == 0 {
		e.lists[macro] = [][]string{nil}
		return e.lists[macro]
	}
	opens, complete := e.calls(macro)
	var lists [][]string
	seen := map[string]bool{}
	add := func(list []string) {
		if key := strings.Join(list, ","); !seen[key] {
			seen[key], lists = true, append(lists, list)
		}
	}
	for _, open := range opens {
		outer := [][]string{nil}
		if open.unit.Macro() != nil && usesParameter(open.unit, open.unit.Inside(open.at)) {
			outer = e.argumentLists(open.unit)
		}
		arguments := open.unit.MacroArguments(open.at)
		for _, values := range outer {
			if complete = complete && len(lists) < mostExpansions; len(lists) < mostExpansions {
				for _, list := range combine(open.unit, arguments, count, values) {
					add(list)
				}
			}
		}
	}
	if !complete {
		add(slices.Repeat([]string{unknownArgument}, count))
	}
	e.lists[macro] = lists
	return lists
}

func usesParameter(macro *index.Unit, r syntax.Range) bool {
	return slices.ContainsFunc(macro.Tokens[r.First:r.End], func(t syntax.Token) bool { return t.Is(syntax.Pasted) || macro.Macro().Param(t.Sym) >= 0 })
}

// combine returns each list of count words that the arguments can be, given the values of the enclosing macro's parameters.
func combine(u *index.Unit, arguments []syntax.Range, count int, outer []string) [][]string {
	lists := [][]string{nil}
	for i := range count {
		words := []string{""}
		if i < len(arguments) && !arguments[i].Empty() {
			words = wordsOf(u, arguments[i], outer)
		}
		if len(lists)*len(words) > mostExpansions {
			words = []string{unknownArgument}
		}
		var longer [][]string
		for _, list := range lists {
			for _, word := range words {
				longer = append(longer, append(slices.Clip(list), word))
			}
		}
		lists = longer
	}
	return lists
}

func wordsOf(u *index.Unit, argument syntax.Range, outer []string) []string {
	token := u.Tokens[argument.First]
	switch text := u.Text(argument.First); {
	case argument.End > argument.First+1 || !token.Sym.IsWord() && (token.Sym != syntax.Number || strings.ContainsAny(text, ".'+-")):
		return []string{unknownArgument}
	case token.Is(syntax.Pasted):
		return []string{spell(u, u.Directive.Pieces(token), outer)}
	case u.MacroParam(token.Sym) >= 0:
		return expandWord(u.In, outer[u.Macro().Param(token.Sym)]) // an argument that is passed on is expanded first
	default:
		return []string{text}
	}
}

// expandWord returns what a word can be once object-like macros are expanded.
func expandWord(file *index.File, word string) (words []string) {
	// done is false for the macros that are being expanded.
	done := map[string]bool{}
	var expand func(word string)
	expand = func(word string) {
		if finished, seen := done[word]; finished {
			return
		} else if seen || word == "__LINE__" || word == "__COUNTER__" {
			words = append(words, unknownArgument)
			return
		}
		isMacro := false
		done[word] = false
		for _, d := range file.Program.Definitions(word) {
			body := d.Unit
			if d.Decl != nil || body.Macro().FunctionLike || d.Liveness() == index.Dead {
				continue
			}
			switch isMacro = true; {
			case len(body.Tokens) == 0:
				words = append(words, "")
			case len(body.Tokens) > 1 || len(body.Refs) > 0: // a CUDA name there is renamed, and no longer one word
				expand(unknownArgument)
			default:
				expand(wordsOf(body, body.All(), nil)[0])
			}
		}
		if done[word] = true; !isMacro {
			words = append(append(words, buildValues(file, word)...), word)
		}
	}
	expand(word)
	return words
}

// buildValues returns the types that the build may define a name as, with `-DREAL=double`, if the tree does not define it.
func buildValues(file *index.File, word string) []string {
	if len(word) < len("FP") || word != strings.ToUpper(word) || word[0] < 'A' || len(file.Program.Definitions(word)) > 0 {
		return nil
	}
	return []string{"double", "float", "int"}
}

// spell returns the word that pieces of a macro's body are pasted into.
func spell(macro *index.Unit, pieces []syntax.Token, arguments []string) string {
	var word strings.Builder
	for _, piece := range pieces {
		text := macro.File.TokenText(piece)
		if i := macro.Macro().Param(piece.Sym); i >= 0 {
			text = arguments[i]
		}
		if text == unknownArgument || word.Len()+len(text) > longestWord {
			return unknownArgument
		}
		word.WriteString(text)
	}
	return word.String()
}
