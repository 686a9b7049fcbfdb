package rewrite

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var unreadPaste = finding.Define(finding.Kind{
	ID: "pasted-name", Severity: finding.Blocker, Title: "a CUDA name made by ## cannot be mapped",
	Meaning: "A macro that pastes CUDA names together is given a table of the names that it makes. Here not all of them are known, or one needs more than a new name.",
	Fix:     "Write the CUDA name out where the macro is used, or give the macro only literal words.",
})

func init() {
	engine.Pass("pasted-name", rewritePastes)
	index.FindEffects(func(r *index.Routine) (effects rules.Effect) {
		if r == r.Unit.Body {
			for _, table := range pasteTables(r.Unit.In.Program)[r.Unit] {
				effects |= table.effects
			}
		}
		return effects
	})
}

// pasteTable maps the words that one token of a macro's body becomes, of which some are CUDA's.
// The token then pastes the table's prefix instead: `cuda##name` becomes `SYCLIFY_GPU_##name`.
type pasteTable struct {
	token  syntax.Sym
	pieces []syntax.Token
	prefix string
	// words holds each word that is made, by the arguments that make it.
	words map[string]string
	// firstCUDA is a word that is CUDA's.
	firstCUDA  string
	incomplete bool
	effects    rules.Effect
}

func hasPaste(u *index.Unit) bool {
	return u.Macro() != nil && slices.ContainsFunc(u.Tokens, func(t syntax.Token) bool { return t.Is(syntax.Pasted) })
}

// pastingExpansions is nil for a program that pastes nothing.
var pastingExpansions = index.PerProgram(func(p *index.Program) *expansions {
	if !slices.ContainsFunc(p.Files, func(f *index.File) bool { return slices.ContainsFunc(f.Units, hasPaste) }) {
		return nil
	}
	return newExpansions(p)
})

var pasteTables = index.PerProgram(func(p *index.Program) map[*index.Unit][]*pasteTable {
	tables, prefixes := map[*index.Unit][]*pasteTable{}, map[string]int{}
	e := pastingExpansions(p)
	if e == nil {
		return tables
	}
	for _, file := range p.Files {
		for _, u := range file.Units {
			if u.Macro() == nil || file.LivenessAt(u.Directive.Span.Start) == index.Dead {
				continue
			}
			var seen []syntax.Sym
			for at, token := range u.Tokens {
				pieces := piecesAt(u, syntax.Pos(at))
				if pieces == nil || slices.Contains(seen, token.Sym) {
					continue
				}
				seen = append(seen, token.Sym)
				if table := newPasteTable(u, token.Sym, pieces, e.argumentLists(u)); table.firstCUDA != "" {
					table.prefix = "SYCLIFY_" + u.Body.Name
					if prefixes[u.Body.Name]++; prefixes[u.Body.Name] > 1 {
						table.prefix += strconv.Itoa(prefixes[u.Body.Name])
					}
					tables[u] = append(tables[u], table)
				}
			}
		}
	}
	return tables
})

// piecesAt returns what the token at p is made of, if it needs a table to be renamed. That includes a
// parameter that is pasted elsewhere, since its argument then keeps its CUDA name.
func piecesAt(macro *index.Unit, p syntax.Pos) []syntax.Token {
	token := macro.Tokens[p]
	position := macro.Macro().Param(token.Sym)
	switch {
	case !token.Is(syntax.Pasted) && position < 0, macro.IsMember(p), macro.Sym(p-1) == syntax.Hash, macro.Sym(p-1) == syntax.HashHash,
		macro.Sym(p-1) == syntax.Scoped && macro.Sym(p-2).IsName():
		return nil
	case !token.Is(syntax.Pasted) && !keepsArgument(macro, macro.Body.Name, position):
		return nil
	}
	if name, inner := enclosingMacroCall(macro, p); keepsArgument(macro, name, inner) || isOnlyQuoted(macro.In, name, inner) {
		return nil // that macro's table maps it, or it is only text
	}
	if token.Is(syntax.Pasted) {
		return macro.Directive.Pieces(token)
	}
	return []syntax.Token{token}
}

func newPasteTable(macro *index.Unit, token syntax.Sym, pieces []syntax.Token, lists [][]string) *pasteTable {
	table := &pasteTable{token: token, pieces: pieces, words: map[string]string{}}
	for _, arguments := range lists {
		word := spell(macro, pieces, arguments)
		if word == unknownArgument {
			table.incomplete = true
			if first := macro.File.TokenText(pieces[0]); table.firstCUDA == "" && len(pieces) > 1 && slices.Contains(cudaPrefixes, first) {
				table.firstCUDA = first + "..."
			}
			continue
		}
		var key string
		for _, piece := range pieces {
			if i := macro.Macro().Param(piece.Sym); i >= 0 {
				key += "_" + arguments[i]
			}
		}
		table.words[key] = word
		if rule, accessor := meaningOf(macro, word); (rule != nil || accessor != "") && (table.firstCUDA == "" || word < table.firstCUDA) {
			table.firstCUDA = word
		}
		if rule, _ := meaningOf(macro, word); rule != nil {
			table.effects |= rule.Effects
		}
	}
	return table
}

var cudaPrefixes = []string{"cuda", "cublas", "cufft", "curand", "cusparse", "cusolver", "cudnn", "nccl"}

// meaningOf returns the rule for a word that a macro makes, or the accessor if it is a device variable.
func meaningOf(macro *index.Unit, word string) (rule *rules.Rule, accessor string) {
	program := macro.In.Program
	for _, d := range program.Definitions(word) {
		if d.Space != 0 && !d.Space.Has(index.Shared) && (macro.Body.Space.OnDevice() || d.Space.Has(index.Managed) || len(macro.Functions) > 0) {
			return nil, variableAccessor(d)
		}
	}
	rule = program.Config.Rules.Lookup(word)
	if rule == nil || rule.Keep || rule.Undefined || rule.Namespace || rule.Device && !macro.Body.Space.OnDevice() && len(macro.Functions) == 0 {
		return nil, ""
	}
	for d := range macro.In.Visible(word) {
		if d.Routine == nil || d.Decl == nil || rule.Blocks() {
			return nil, "" // the user's own
		}
	}
	return rule, ""
}

func rewritePastes(c *engine.Context) {
	keepPastedArguments(c)
	if c.Macro() == nil {
		return
	}
	for _, table := range pasteTables(c.In.Program)[c.Unit] {
		c.Atomically(func() { table.write(c) })
	}
}

// write puts the table before the macro, and makes the macro use it.
func (t *pasteTable) write(c *engine.Context) {
	var uses []syntax.Pos
	for p := range occurrences(c.Unit, t.token) {
		if piecesAt(c.Unit, p) != nil {
			uses = append(uses, p)
		}
	}
	at := one(uses[0])
	if t.incomplete {
		c.Block(unreadPaste, at, engine.Problem{Message: fmt.Sprintf("%s makes %s, and other names that cannot be listed", c.Body.Name, t.firstCUDA)})
		return
	}
	var lines strings.Builder
	renames := false
	for _, key := range slices.Sorted(maps.Keys(t.words)) {
		definition := pastedDefinition(c, at, t.words[key])
		renames = renames || definition != " "+t.words[key]
		lines.WriteString("#define " + t.prefix + key + definition + c.File.Newline())
	}
	if !renames {
		return
	}
	start := c.Directive.Span.Start
	c.ReplaceSpan(syntax.Span{Start: start, End: start}, lines.String()+c.File.Indent(start))
	paste := t.prefix
	for _, piece := range t.pieces {
		if c.Macro().Param(piece.Sym) >= 0 {
			paste += "##_##" + c.File.TokenText(piece)
		}
	}
	for _, p := range uses {
		c.ReplaceToken(p, strings.Replace(paste, "##_", "_", 1))
	}
}

// pastedDefinition returns what follows the name in the #define that maps a word.
func pastedDefinition(c *engine.Context, at syntax.Range, word string) string {
	rule, accessor := meaningOf(c.Unit, word)
	switch {
	case accessor != "":
		c.Need(at.First, variableHeader)
		return " " + accessor + "<" + word + ">()"
	case rule == nil:
		return " " + word
	case rule.Blocks():
		c.BlockName(at, word, rule)
		return ""
	}
	c.Need(at.First, rule.Include)
	switch {
	case rule.Rewrite == "join-overloads":
		joinOverloads(c, index.Ref{Rule: rule})
		return " " + word
	case rule.To != "" || rule.Drop:
		return " " + rule.To
	case len(rule.Calls) == 1 && rule.Rewrite == "":
		for count, template := range rule.Calls {
			parameters := make([]string, count)
			for i := range parameters {
				parameters[i] = "a" + strconv.Itoa(i+1)
			}
			all := strings.Join(parameters, ", ")
			return "(" + all + ") " + rules.Placeholder.ReplaceAllString(strings.ReplaceAll(template, "$*", all), "(a$1)")
		}
	}
	c.Block(unreadPaste, at, engine.Problem{Subject: word, Message: c.Body.Name + " makes " + word + ", which needs more than a new name"})
	return ""
}
