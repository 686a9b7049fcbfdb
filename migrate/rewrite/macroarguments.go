package rewrite

import (
	"slices"
	"sync"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// argumentSlot is a position among the arguments of a macro, or of a macro's parameter in the body of list.
type argumentSlot struct {
	list     *index.Unit
	name     string
	position int
}

// keptByLists holds the arguments that keep their CUDA names because a list such as `X(int2) X(float2)` is given
// a macro that pastes them. Every other macro that the list is given then needs a table too.
var keptByLists = index.PerProgram(func(p *index.Program) map[argumentSlot]bool {
	kept, members := map[argumentSlot]bool{}, map[argumentSlot][]argumentSlot{}
	e := pastingExpansions(p)
	for r := range p.Routines() {
		if r != r.Unit.Body || r.Unit.Macro() == nil || e == nil || !e.passed.Has(r.Unit.File.WordOf(r.Unit.Macro().Name)) {
			continue
		}
		opens, _ := e.calls(r.Unit)
		for _, open := range opens {
			for i := 0; i < len(r.Unit.Macro().Params) && open.unit.Text(open.at-1) != r.Name; i++ {
				slot := argumentSlot{open.unit, open.unit.Text(open.at - 1), i}
				members[slot] = append(members[slot], argumentSlot{nil, r.Name, i})
				kept[slot] = kept[slot] || isPasted(r.Unit.In, r.Name, i, 0)
			}
		}
	}
	for slot, macros := range members {
		for _, macro := range macros {
			kept[macro] = kept[macro] || kept[slot]
		}
	}
	return kept
})

// keepsArgument reports whether a call in u passes an argument on under its CUDA name.
func keepsArgument(u *index.Unit, name string, position int) bool {
	kept := keptByLists(u.In.Program)
	return name != "" && (kept[argumentSlot{u, name, position}] || kept[argumentSlot{nil, name, position}] || isPasted(u.In, name, position, 0))
}

// isPasted reports whether a macro, or one that it passes the argument to, pastes an argument.
func isPasted(file *index.File, name string, position, depth int) bool {
	if len(file.Program.Definitions(name)) == 0 {
		return false
	}
	type question struct {
		file            *index.File
		name            string
		position, depth int
	}
	answers, asked := pastedAnswers(file.Program), question{file, name, position, depth}
	answer, known := answers.Load(asked)
	if !known {
		answer = findPaste(file, name, position, depth)
		answers.Store(asked, answer)
	}
	return answer.(bool)
}

// pastedAnswers keeps macros that pass an argument on many times from multiplying the work.
var pastedAnswers = index.PerProgram(func(*index.Program) *sync.Map { return new(sync.Map) })

func findPaste(file *index.File, name string, position, depth int) bool {
	const deepest = 8
	for macro := range file.Macros(name) {
		params := macro.Macro().Params
		if position >= len(params) || depth > deepest {
			continue
		}
		for at, token := range macro.Tokens {
			if token.Is(syntax.Pasted) && slices.ContainsFunc(macro.Directive.Pieces(token), func(t syntax.Token) bool { return t.Sym == params[position] }) {
				return true
			}
			if token.Sym == params[position] {
				if inner, i := enclosingMacroCall(macro, syntax.Pos(at)); inner != name && isPasted(file, inner, i, depth+1) {
					return true
				}
			}
		}
	}
	return false
}

// keepPastedArguments leaves a CUDA name as it is where a macro pastes it, or only makes a string of it.
func keepPastedArguments(c *engine.Context) {
	for _, ref := range c.Refs {
		p := ref.Name.First
		if before := c.Sym(p - 1); ref.Name.End != p+1 || before != syntax.LParen && before != syntax.Comma {
			continue
		}
		if name, position := enclosingMacroCall(c.Unit, p); keepsArgument(c.Unit, name, position) || isOnlyQuoted(c.In, name, position) {
			c.Claim(ref.Name)
		}
	}
}

func isOnlyQuoted(file *index.File, name string, position int) bool {
	quoted := false
	for macro := range file.Macros(name) {
		if params := macro.Macro().Params; position < len(params) {
			for p := range occurrences(macro, params[position]) {
				if quoted = macro.Sym(p-1) == syntax.Hash; !quoted {
					return false
				}
			}
		}
	}
	return quoted
}
