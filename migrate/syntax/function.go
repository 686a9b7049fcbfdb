package syntax

// functionTail decides whether a declarator declares a function. It returns the
// token that ends the head: the body's `{`, or a `;`, `=` or `,`.
func (p *parser) functionTail(d declarator, h head, end Pos, in context) (Pos, bool) {
	if d.parens == NoPos || !d.name.present() || in == inCondition || p.Sym(d.parens+1).IsLiteral() {
		return NoPos, false
	}
	if body := p.oldStyleBody(d, end); body != NoPos && in == inNamespace {
		return body, true
	}
	i, initializers, afterMacro := d.end, false, NoPos
	for ; i < end; i = p.skipOperand(i, true) {
		sym := p.Sym(i)
		if afterMacro == NoPos && (h.typed || h.certain) && !initializers && in != inBlock {
			afterMacro = p.afterTrailingMacro(i, end)
		}
		if sym == LBrace && initializers && (p.Sym(i-1).IsName() || p.Sym(i-1) == Greater) { // : member{0}
			continue
		}
		if sym == LBrace || sym == Semicolon || !initializers && (sym == Assign || sym == Comma) {
			break
		}
		if i == d.end && i+1 == end && h.certain && p.MacroParam(sym) >= 0 { // the macro's argument is the body
			return end, true
		}
		initializers = initializers || sym == Colon
		startsDeclaration := sym.IsTypeKeyword() || sym.IsName() && !p.looksLikeMacro(i) && !p.isVirtSpecifier(i) ||
			sym == KwTemplate || sym == KwNamespace || sym == KwStatic || sym == KwTypedef || KwClass <= sym && sym <= KwProtected
		untypedMacro := !h.typed && !h.certain && i == d.end && sym.IsName() && p.looksLikeMacro(d.name.last)
		if sym.IsCloser() || sym.startsStatement() && sym != KwTry && sym != KwAsm ||
			untypedMacro || startsDeclaration && !initializers && !p.hasTrailingType(d.end, i) {
			return afterMacro, afterMacro != NoPos
		}
	}
	if i = min(i, end); i == afterMacro && i == end {
		return i, true
	}
	defined := i < end && p.Sym(i) == LBrace
	switch in {
	case inBlock:
		return i, h.typed && p.Sym(h.end-1) == KwVoid && !d.pointer && !defined
	case inFragment:
		return i, defined && (h.typed || h.certain || initializers) || h.certain && (p.Sym(h.end-1) == KwVoid || p.declaresParameter(d.parens))
	}
	if p.Sym(d.end) == Arrow && !defined { // a deduction guide
		return i, true
	}
	// With no type, `A::A();` and `TEST(a, b) {` are functions and `REGISTER(x);` is a macro.
	return i, (i < end || p.Kind != Reading) && (h.typed || defined || h.certain || d.name.last > d.name.first || in == inClass && !p.looksLikeMacro(d.name.last))
}

// afterTrailingMacro returns the position after a macro that ends its line, and so may stand
// for a function's body or semicolon, as in `auto f() RETURNS(x)`. Otherwise it returns NoPos.
func (p *parser) afterTrailingMacro(i, end Pos) Pos {
	if !p.looksLikeMacro(i) {
		return NoPos
	}
	if i++; p.Opens(i, LParen) {
		i = p.Skip(i)
	}
	if i >= end || p.Tokens[i].Is(LineStart) {
		return min(i, end)
	}
	return NoPos
}

// oldStyleBody returns the `{` of `int f(a, b) int a, b; {`, or NoPos.
func (p *parser) oldStyleBody(d declarator, end Pos) Pos {
	const longest = 500
	names := p.Inside(d.parens)
	if names.Empty() || !p.Sym(d.end).IsWord() || p.looksLikeMacro(d.name.last) && p.looksLikeMacro(d.end) {
		return NoPos
	}
	for i := names.First; i < names.End; i += 2 {
		if !p.Sym(i).IsName() || i+1 < names.End && p.Sym(i+1) != Comma {
			return NoPos
		}
	}
	if p.Text(d.end) == "va_dcl" && p.Sym(d.end+1) == LBrace {
		return d.end + 1
	}
	for i := d.end; i < min(end, d.end+longest); i = p.Skip(i) {
		if p.Sym(i) == LBrace {
			if p.Sym(i-1) == Semicolon && p.Find(Range{d.end, i}, p.Sym(names.First)) != NoPos {
				return i
			}
			break
		}
	}
	return NoPos
}

// hasTrailingType reports whether a `->` or `requires` in [first, i) makes names part of the head.
func (p *parser) hasTrailingType(first, i Pos) bool {
	return p.Find(Range{first, i}, Arrow) != NoPos || p.Find(Range{first, i}, KwRequires) != NoPos
}

// declaresParameter tells `f(const T *p)` from `v(n)`.
func (p *parser) declaresParameter(open Pos) bool {
	inside := p.Inside(open)
	h := p.specifiers(inside.First, inside.End, inParameters)
	return h.typed && (h.certain || p.Sym(h.end).IsName())
}

// function records a function whose head ends at tail, and reports whether it has a body.
func (p *parser) function(start Pos, specifiers Range, first Pos, d declarator, h head, tail, end Pos) (Pos, bool) {
	kind := FunctionDecl
	if h.typedef {
		kind = AliasDecl
	}
	decl := p.declare(p.newDecl(kind, start, specifiers, first, d))
	if !h.typed && p.Sym(d.name.last) != KwOperator {
		p.Tokens[d.name.last].lengthAndFlags &^= uint32(Declares) // a constructor or a macro names something else
	}
	next := p.callable(decl, specifiers.First, d.parens, tail, end)
	if next > tail {
		for p.Sym(next) == KwCatch && next < end {
			next = p.statement(next, end, inBlock)
		}
		p.Decls[decl].Whole.End = next
		return next, true
	}
	if next < end && p.Sym(next) == Assign { // = default
		next = min(next+2, end)
	}
	return next, false
}

// callable records the parameters and the body, if one opens at tail, of a function or lambda.
func (p *parser) callable(decl int32, first, parens, tail, end Pos) Pos {
	index := int32(len(p.Functions))
	f := Function{Decl: decl, Head: Range{first, tail}, Stmt: -1}
	p.Functions = append(p.Functions, f)
	if decl >= 0 {
		p.openScope(FunctionScope, parens, index)
	} else {
		p.openScope(FunctionScope, first, index)
		p.captures(first)
	}
	f.Scope, f.firstParam = p.scope, int32(len(p.Decls))
	if parens != NoPos {
		f.Params = Range{parens, p.Skip(parens)}
		p.parameters(p.Inside(parens), inParameters)
	}
	f.endParam = int32(len(p.Decls))
	next := tail
	if tail < end && p.Sym(tail) == LBrace {
		holder := p.openStmt(LambdaStmt, tail)
		f.Stmt = holder + 1
		next = p.closeStmt(holder, p.statement(tail, end, inBlock))
		f.Body = Range{tail, next}
	}
	p.Functions[index] = f
	return p.closeScope(next)
}

// captures declares the names that `[n = size()]` introduces.
func (p *parser) captures(open Pos) {
	for _, capture := range p.SplitList(p.Inside(open)) {
		if p.Sym(capture.First).IsName() && p.Sym(capture.First+1) == Assign {
			p.declare(Decl{Kind: VariableDecl, Name: capture.First, Whole: capture, Init: Range{capture.First + 1, capture.End}})
		}
	}
}

// lambda reads the lambda whose capture list opens at i, if that is what it is.
func (p *parser) lambda(i, end Pos) (Pos, bool) {
	if !p.Opens(i, LBracket) || p.Sym(i-1).EndsOperand() || p.Sym(i-1) == KwDelete || p.Sym(i-1).IsTypeKeyword() {
		return i, false
	}
	parens := NoPos
	for k := p.Skip(i); k < end; k = p.skipOperand(k, true) {
		switch sym := p.Sym(k); {
		case sym == LBrace:
			return p.callable(-1, i, parens, k, end), true
		case sym == LParen && parens == NoPos && p.Opens(k, LParen) && !p.Sym(k-1).IsAttribute():
			parens = k
		case sym == Less && p.SkipAngles(k) != NoPos:
			k = p.SkipAngles(k) - 1
		case sym == Semicolon || sym == Comma || sym == Assign || sym.IsCloser():
			return i, false
		}
	}
	return i, false
}
