package syntax

import (
	"fmt"
	"slices"
	"strings"
)

// context says which constructs can appear where the parser stands.
type context uint8

const (
	inNamespace context = iota
	inClass
	inBlock
	// inFragment is a macro body or a lone arm: statements or whole functions, perhaps cut short.
	inFragment
	inCondition
	inParameters
	inTemplateParameters
)

// parser fills in a Unit. Its methods take the tokens that they may use, and return where they stopped.
type parser struct {
	*Unit
	// scope and stmt are the innermost that are open.
	scope, stmt int32
	depth       int
	tooDeep     bool
}

func (u *Unit) parse(work *workspace) error {
	if err := u.matchBrackets(); err != nil {
		return err
	}
	if len(u.Tokens) >= shortestIndexed {
		u.syms = new(symIndex)
	}
	p := parser{Unit: u, stmt: -1}
	if u.Kind == Condition || u.Kind == MacroBody && len(u.Tokens) < 2 {
		return nil
	}
	// Room for what is usual spares a long unit's slices from growing a little at a time.
	room := len(u.Tokens)
	u.Decls, u.Functions, u.Stmts = slices.Grow(work.decls[:0], room/16), slices.Grow(work.functions[:0], room/64), slices.Grow(work.stmts[:0], room/8)
	u.Scopes = append(slices.Grow(work.scopes[:0], room/24), Scope{Kind: FileScope, Parent: -1, Owner: -1, Range: u.All()})
	if u.Kind == Reading && !u.File.IsStatements {
		p.items(u.All(), inNamespace)
	} else {
		p.statements(u.All(), inFragment)
	}
	work.scopes, u.Scopes = u.Scopes, detached(u.Scopes)
	work.decls, u.Decls = u.Decls, detached(u.Decls)
	work.functions, u.Functions = u.Functions, detached(u.Functions)
	work.stmts, u.Stmts = u.Stmts, detached(u.Stmts)
	if p.tooDeep {
		return fmt.Errorf("statements or declarations nest deeper than the limit of %d", MaxNesting)
	}
	return nil
}

// detached copies a slice. Unlike slices.Clone, it never keeps the original alive.
func detached[T any](items []T) []T { return append([]T(nil), items...) }

// enter guards the parser's recursion. Its caller decrements depth when done.
func (p *parser) enter() bool {
	p.depth++
	p.tooDeep = p.tooDeep || p.depth > 4*MaxNesting
	return !p.tooDeep
}

func (p *parser) openScope(kind ScopeKind, first Pos, owner int32) {
	p.Scopes = append(p.Scopes, Scope{Kind: kind, Parent: p.scope, Owner: owner, Range: Range{first, first}})
	p.scope = int32(len(p.Scopes) - 1)
}

func (p *parser) closeScope(end Pos) Pos {
	p.Scopes[p.scope].Range.End = end
	p.scope = p.Scopes[p.scope].Parent
	return end
}

// declare records d in the current scope. The entity under `template <...>` belongs to the scope around it.
func (p *parser) declare(d Decl) int32 {
	d.Scope = p.scope
	for d.Kind != TemplateParameterDecl && p.Scopes[d.Scope].Kind == TemplateScope {
		d.Scope = p.Scopes[d.Scope].Parent
	}
	if d.Name != NoPos {
		if p.File.declares[p.Sym(d.Name)] = true; d.Kind != UsingDecl {
			p.Tokens[d.Name].set(Declares)
		}
	}
	p.Decls = append(p.Decls, d)
	return int32(len(p.Decls) - 1)
}

// braced returns the inside of the braces at i and the position after them. Unclosed braces run to end.
func (p *parser) braced(i, end Pos) (inside Range, next Pos) {
	if p.Opens(i, LBrace) {
		return p.Inside(i), p.Skip(i)
	}
	return Range{i + 1, end}, end
}

func (p *parser) giveUp(r Range) {
	if p.Kind == Reading && !p.Tokens[r.First].Is(Repeated) {
		p.Unparsed = append(p.Unparsed, r)
	}
}

// items reads the members of a namespace or class.
func (p *parser) items(r Range, in context) {
	for i := r.First; i < r.End; {
		next, ok := p.item(i, i, r.End, in)
		if !ok {
			next, ok = p.macroItem(i, r.End)
		}
		if !ok && p.scope == 0 && p.Sym(i).startsStatement() { // a file that is included in a function
			next, ok = p.statement(i, r.End, inBlock), true
		}
		if !ok {
			next = p.recover(i, r.End)
			p.giveUp(Range{i, next})
		}
		i = max(next, i+1)
	}
}

// recover finds where to resume: after a semicolon or a pair of braces.
func (p *parser) recover(i, end Pos) Pos {
	for ; i < end; i = p.Skip(i) {
		if sym := p.Sym(i); sym == Semicolon || sym == LBrace || sym.IsCloser() {
			return min(p.Skip(i), end)
		}
	}
	return end
}

// item reads one declaration of any kind. start is before i when template headers have been read.
func (p *parser) item(start, i, end Pos, in context) (Pos, bool) {
	defer func() { p.depth-- }()
	if !p.enter() {
		return end, true
	}
	switch sym, next := p.Sym(i), p.Sym(i+1); {
	case sym == Semicolon:
		return i + 1, true
	case sym == KwNamespace:
		return p.namespace(i, end)
	case sym == KwInline && next == KwNamespace:
		return p.namespace(i+1, end)
	case sym == KwUsing:
		return p.using(start, i, end), true
	case sym == KwTemplate && next == Less:
		return p.template(start, i, end, in)
	case sym == KwTemplate:
		return p.declaration(start, i+1, end, in)
	case sym == KwExtern && next == KwTemplate:
		return p.declaration(start, i+2, end, in)
	case sym == KwExtern && next == String && p.Sym(i+2) == LBrace:
		inside, after := p.braced(i+2, end)
		p.items(inside, inNamespace)
		return after, true
	case sym == KwStaticAssert || sym == KwAsm || sym == KwConcept:
		return p.throughSemicolon(i+1, end), true
	case KwPublic <= sym && sym <= KwProtected && next == Colon:
		return i + 2, true
	case KwPublic <= sym && sym <= KwProtected && p.Sym(i+2) == Colon: // public slots:
		return i + 3, true
	}
	return p.declaration(start, i, end, in)
}

// macroItem passes a macro that stands for declarations: `DEFINE_OP(add, +)` or `BEGIN_NAMESPACE`.
func (p *parser) macroItem(i, end Pos) (Pos, bool) {
	switch {
	case p.Sym(i).IsAttribute() && p.Opens(i+1, LParen):
		return p.Skip(i + 1), true
	case p.Sym(i).IsLiteral() || p.Sym(i) == Comma || p.Sym(i) == Minus && p.Sym(i+1) == Number:
		return i + 1, true // a table's entries, between macros or in a file that is included in braces
	case !p.Sym(i).IsName():
		return i, false
	case p.Opens(i+1, LParen):
		p.expression(p.Inside(i + 1))
		return p.Skip(i + 1), true
	}
	return i + 1, p.looksLikeMacro(i) || i+1 == end || p.Tokens[i+1].Is(LineStart)
}

func (p *parser) looksLikeMacro(i Pos) bool {
	text := p.Text(i)
	return p.Sym(i).IsName() && len(text) > 2 && !strings.ContainsFunc(text, func(r rune) bool { return 'a' <= r && r <= 'z' })
}

func (p *parser) namespace(start, end Pos) (Pos, bool) {
	i := p.attributes(start + 1)
	if p.Sym(i).IsName() && p.Sym(i+1) == Assign {
		next := p.throughSemicolon(i, end)
		p.declare(Decl{Kind: NamespaceAliasDecl, Name: i, Whole: Range{start, next}, Init: p.beforeSemicolon(i+2, next)})
		return next, true
	}
	open := i
	for open < end && p.Sym(open) != LBrace && p.Sym(open) != Semicolon {
		open = p.Skip(open)
	}
	if open >= end || p.Sym(open) != LBrace {
		return start, false
	}
	inside, next := p.braced(open, end)
	outer, depth := p.scope, p.depth
	defer func() { p.depth = depth }()
	for ; p.Sym(i).IsName() && p.enter(); i += 2 { // namespace a::b {
		p.openScope(NamespaceScope, open, p.declare(Decl{Kind: NamespaceDecl, Name: i, Whole: Range{start, next}}))
		if p.Sym(i+1) != Scoped {
			break
		}
	}
	if p.scope == outer {
		p.openScope(NamespaceScope, open, -1)
	}
	p.items(inside, inNamespace)
	for p.scope != outer {
		p.closeScope(next)
	}
	return next, true
}

func (p *parser) beforeSemicolon(first, next Pos) Range {
	if p.Sym(next-1) == Semicolon {
		next--
	}
	return Range{first, next}
}

func (p *parser) using(start, i, end Pos) Pos {
	next := i + 1
	for next < end && p.Sym(next-1) != Semicolon {
		next = p.Skip(next)
	}
	d := Decl{Kind: UsingDecl, Name: NoPos, Whole: Range{start, next}, Init: p.beforeSemicolon(i+1, next)}
	switch assign := p.attributes(i + 2); {
	case p.Sym(i+1) == KwNamespace:
		d.Kind, d.Init.First = UsingNamespaceDecl, i+2
	case p.Sym(i+1).IsName() && p.Sym(assign) == Assign:
		d.Kind, d.Name, d.Init.First = AliasDecl, i+1, assign+1
	case p.Sym(d.Init.End - 1).IsName():
		d.Name = d.Init.End - 1
	}
	p.declare(d)
	return next
}

func (p *parser) template(start, i, end Pos, in context) (Pos, bool) {
	after := p.SkipAngles(i + 1)
	if after == NoPos || after > end {
		return i, false
	}
	p.openScope(TemplateScope, i, -1)
	p.parameters(Range{i + 2, after - 1}, inTemplateParameters)
	if p.Sym(after) == KwRequires {
		after = p.constraint(after)
	}
	next, ok := after, after >= end
	for !ok && next < end {
		if after, ok = p.item(start, next, end, in); ok {
			next = after
		} else if after, ok = p.macroItem(next, end); ok {
			next, ok = after, after >= end || p.Sym(after) == Semicolon // template <class T> REQUIRES(...) void f();
		} else {
			after = p.recover(next, end)
			p.giveUp(Range{next, after})
			next, ok = after, true
		}
	}
	return p.closeScope(min(next, end)), true
}

// constraint passes `requires A<T> && (B)`.
func (p *parser) constraint(i Pos) Pos {
	for {
		if i++; p.Sym(i) == LParen {
			i = p.Skip(i)
		} else {
			i = max(p.qualifiedName(i).end, i+1)
		}
		if p.Sym(i) != AndAnd && p.Sym(i) != OrOr {
			return i
		}
	}
}

// attributes passes any `[[...]]`, `__attribute__((...))` and their like.
func (p *parser) attributes(i Pos) Pos {
	for {
		switch {
		case p.Sym(i).IsAttribute() && p.Opens(i+1, LParen):
			i = p.Skip(i + 1)
		case p.Opens(i, LBracket) && p.Sym(i+1) == LBracket:
			i = p.Skip(i)
		default:
			return i
		}
	}
}
