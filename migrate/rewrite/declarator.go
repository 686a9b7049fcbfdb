package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// declaration is a statement that declares variables in a memory space, taken apart so that
// each variable's type can become a template argument.
type declaration struct {
	variables []*syntax.Decl
	space     index.Space
	// kept holds the linkage keywords and attributes, and base the type that the variables share.
	kept, base []syntax.Range
	alignment  syntax.Range
}

// declarationsIn yields the unit's declarations of variables in any of the spaces.
func declarationsIn(u *index.Unit, spaces index.Space) func(yield func(*declaration) bool) {
	return func(yield func(*declaration) bool) {
		for i := range u.Decls {
			first := &u.Decls[i]
			if first.Kind != syntax.VariableDecl || first.Name == syntax.NoPos || first.Declarator.Empty() || isLaterDeclarator(first) {
				continue
			}
			if space := u.VariableSpace(first); space.Has(spaces) && !yield(readDeclaration(u, i, space)) {
				return
			}
		}
	}
}

func isLaterDeclarator(d *syntax.Decl) bool { return d.Declarator.First > d.Specifiers.End }

// readDeclaration takes apart the declaration whose first variable is Decls[first].
func readDeclaration(u *index.Unit, first int, space index.Space) *declaration {
	head := &u.Decls[first]
	d := &declaration{space: space}
	for i := first; i < len(u.Decls) && u.Decls[i].Whole.First < head.Whole.End; i++ {
		if v := &u.Decls[i]; v.Kind == syntax.VariableDecl && v.Specifiers == head.Specifiers && v.Name != syntax.NoPos {
			d.variables = append(d.variables, v)
		}
	}
	for p := head.Specifiers.First; p < head.Specifiers.End; {
		sym, end := u.Sym(p), u.Skip(p)
		if attribute := attributeEnd(u, p); attribute > p {
			end = attribute
		}
		r := syntax.Range{First: p, End: end}
		switch alignment := alignmentAt(u, p); {
		case isMemorySpace(sym):
		case withinClassHead(u, p, head.Specifiers):
			d.base = extend(d.base, r)
		case !alignment.Empty():
			d.alignment, end = alignment, max(end, u.Skip(p+1))
		case sym == syntax.KwStatic || sym == syntax.KwExtern || sym == syntax.KwInline || sym == syntax.KwConstexpr ||
			sym == syntax.String || attributeEnd(u, p) > p:
			d.kept = extend(d.kept, r)
		default:
			d.base = extend(d.base, r)
		}
		p = end
	}
	return d
}

// withinClassHead recognises the attribute in `struct __align__(16) {...} x`, which belongs to the type.
func withinClassHead(u *index.Unit, p syntax.Pos, specifiers syntax.Range) bool {
	return p > specifiers.First && syntax.KwClass <= u.Sym(p-1) && u.Sym(p-1) <= syntax.KwUnion
}

// extend adds r to runs of tokens, joining it to the last where they touch so that comments between them survive.
func extend(runs []syntax.Range, r syntax.Range) []syntax.Range {
	if last := len(runs) - 1; last >= 0 && runs[last].End == r.First {
		runs[last].End = r.End
		return runs
	}
	return append(runs, r)
}

// attributeEnd returns the position after the attribute at p, or p.
func attributeEnd(u *index.Unit, p syntax.Pos) syntax.Pos {
	switch {
	case u.Sym(p).IsAttribute() && u.Opens(p+1, syntax.LParen):
		return u.Skip(p + 1)
	case u.Opens(p, syntax.LBracket) && u.Sym(p+1) == syntax.LBracket:
		return u.Skip(p)
	}
	return p
}

// alignmentAt returns the operand of the alignment attribute at p, or of a macro that stands for one.
func alignmentAt(u *index.Unit, p syntax.Pos) syntax.Range {
	if !u.Opens(p+1, syntax.LParen) {
		return syntax.Range{}
	}
	inside := u.Inside(p + 1)
	switch word := u.Text(p); word {
	case "__align__", "alignas", "_Alignas":
		return inside
	case "__attribute__", "__attribute", "__declspec":
		for q := inside.First; q < inside.End; q++ {
			if slices.Contains([]string{"aligned", "__aligned__", "align"}, u.Text(q)) && u.Opens(q+1, syntax.LParen) {
				return u.Inside(q + 1)
			}
		}
	default:
		for macro := range u.In.Macros(word) {
			if len(macro.Macro().Params) == 1 && macro.Sym(0).IsAttribute() && !alignmentAt(macro, 0).Empty() {
				return inside
			}
		}
	}
	return syntax.Range{}
}

func (d *declaration) whole() syntax.Range { return d.variables[0].Whole }

// has reports whether the specifiers hold a keyword.
func (d *declaration) has(u *index.Unit, keyword syntax.Sym) bool {
	r := d.variables[0].Specifiers
	for p := r.First; p < r.End; p = u.Skip(p) {
		if u.Sym(p) == keyword {
			return true
		}
	}
	return false
}

// spaced returns runs of tokens as the pieces of an edit, with a blank after each.
func spaced(runs []syntax.Range) []any {
	pieces := make([]any, 0, 2*len(runs))
	for _, r := range runs {
		pieces = append(pieces, r, " ")
	}
	return pieces
}

// abstractType returns the type of v, which is its declarator without the name, after the shared type.
func abstractType(c *engine.Context, v *syntax.Decl, base []any) []any {
	pieces := slices.Clone(base)
	name := nameOf(v)
	var before, after []syntax.Range
	for p := v.Declarator.First; p < v.Declarator.End; p++ {
		switch end := attributeEnd(c.Unit, p); {
		case end > p:
			p = end - 1
		case isMemorySpace(c.Sym(p)):
		case p < name.First:
			before = extend(before, one(p))
		case p >= name.End:
			after = extend(after, one(p))
		}
	}
	for _, r := range before {
		pieces = append(pieces, " ", r)
	}
	for _, r := range after {
		pieces = append(pieces, r)
	}
	return pieces
}

// aligned adds any alignment to a type, as the template arguments of a helper.
func (d *declaration) aligned(c *engine.Context, v *syntax.Decl, typ []any) []any {
	alignment := d.alignment
	for p := v.Declarator.First; p < v.Declarator.End; p = c.Skip(p) {
		if own := alignmentAt(c.Unit, p); !own.Empty() {
			alignment = own
		}
	}
	pieces := slices.Clone(typ)
	switch first := c.Sym(alignment.First); {
	case alignment.Empty():
	case first.IsTypeKeyword() || namesType(c, alignment):
		pieces = append(pieces, ", alignof(", alignment, ")")
	case c.Find(alignment, syntax.Greater) != syntax.NoPos:
		pieces = append(pieces, ", (", alignment, ")")
	default:
		pieces = append(pieces, ", ", alignment)
	}
	return pieces
}

// namesType tells `alignas(T)` from `alignas(N)`.
func namesType(c *engine.Context, r syntax.Range) bool {
	if c.Text(r.First-2) != "alignas" || r.End != r.First+1 || !c.Sym(r.First).IsName() {
		return false
	}
	if local := c.LocalDecl(r.First); local != nil {
		key := c.Sym(local.Specifiers.First)
		return isTypeDecl(local) || local.Kind == syntax.TemplateParameterDecl && (key == syntax.KwTypename || key == syntax.KwClass)
	}
	for d := range c.In.Visible(c.Text(r.First)) {
		return d.Decl != nil && isTypeDecl(d.Decl)
	}
	return c.RuleAt(r.First) != nil
}

func isTypeDecl(d *syntax.Decl) bool { return d.Kind == syntax.ClassDecl || d.Kind == syntax.AliasDecl }

// nameOf returns a declared name with its qualifier.
func nameOf(v *syntax.Decl) syntax.Range {
	if v.Qualifier.Empty() {
		return syntax.Range{First: v.Name, End: v.Name + 1}
	}
	return syntax.Range{First: v.Qualifier.First, End: v.Name + 1}
}

// isUnbounded recognises `x[]`.
func isUnbounded(u *index.Unit, v *syntax.Decl) bool {
	return u.Sym(v.Name+1) == syntax.LBracket && u.Sym(v.Name+2) == syntax.RBracket
}

// derivedName returns a name that the file does not use, made from the variable's and a suffix.
func derivedName(c *engine.Context, v *syntax.Decl, suffix string) string {
	name := c.Text(v.Name)
	if c.MacroParam(c.Sym(v.Name)) >= 0 || c.Tokens[v.Name].Is(syntax.Pasted) {
		return name + "##" + suffix
	}
	for name += suffix; c.File.Sym(name) != syntax.EOF || len(c.In.Program.Definitions(name)) > 0; {
		name += "_"
	}
	return name
}

// statementBreak separates two statements made from the one at p. It copies the source's line break, so that a
// body's new indentation applies to it.
func statementBreak(c *engine.Context, p syntax.Pos) any {
	start := c.Tokens[p].Start
	line := c.File.LineStart(start) - int32(len(c.File.Newline()))
	if c.Kind == syntax.MacroBody || line < 0 || c.File.Text[line:start] != c.File.Newline()+c.File.Indent(start) {
		return " "
	}
	return syntax.Span{Start: line, End: start}
}

// split makes a statement of each variable. `write` is given the type that they share, and returns what
// replaces the text from the specifiers, or from the comma, to the end of the declarator.
func (d *declaration) split(c *engine.Context, write func(v *syntax.Decl, base []any) []any) {
	head := d.variables[0]
	base := spaced(d.base)
	base = base[:max(0, len(base)-1)]
	var lead []any
	if c.Find(head.Specifiers, syntax.LBrace) != syntax.NoPos { // a class cannot be defined in a template argument
		alias := derivedName(c, head, "_type")
		lead = slices.Concat([]any{"typedef "}, base, []any{" " + alias + ";", statementBreak(c, head.Whole.First)})
		base = []any{alias}
	}
	for _, v := range d.variables {
		if v == head {
			c.Replace(syntax.Range{First: v.Specifiers.First, End: v.Declarator.End}, append(lead, write(v, base)...)...)
			continue
		}
		comma := v.Declarator.First - 1
		if onlyBlanks(c, comma, comma+1) {
			c.ReplaceSpan(syntax.Span{Start: c.Tokens[comma].Start, End: c.Tokens[comma+1].Start}, ";", statementBreak(c, head.Whole.First))
		} else {
			c.ReplaceToken(comma, ";")
		}
		c.Replace(v.Declarator, write(v, base)...)
	}
}
