package syntax

// name is a possibly qualified name, such as `a::b<int>::c` or `A::operator+`.
type name struct {
	first, last, end Pos
}

func (n name) present() bool { return n.end > n.first }

func (p *parser) qualifiedName(i Pos) name {
	n := name{first: i, last: NoPos, end: i}
	if p.Sym(i) == Scoped {
		i++
	}
	for {
		if p.Sym(i) == Tilde || p.Sym(i) == KwTemplate && i > n.first {
			i++
		}
		switch {
		case p.Sym(i) == KwOperator:
			n.last, n.end = i, p.operatorEnd(i)
			return n
		case !p.Sym(i).IsName():
			return n
		}
		n.last, n.end = i, i+1
		if p.Sym(i+1) == Less {
			n.end = max(n.end, p.SkipAngles(i+1))
		}
		if p.Sym(n.end) != Scoped {
			return n
		}
		i = n.end + 1
	}
}

func (p *parser) operatorEnd(i Pos) Pos {
	const longest = 40
	if p.Sym(i+1) == LParen {
		return p.Skip(i + 1)
	}
	for end := i + 2; end < i+longest; end = p.Skip(end) {
		if p.Sym(end) == LParen {
			return end
		}
	}
	return i + 1
}

// head is what comes before a declarator.
type head struct {
	end Pos
	// typed says that a type was seen, and certain that a keyword rules out an expression.
	typed, certain bool
	typedef        bool
	// class is where a class or enum with a body begins, or NoPos.
	class Pos
}

// specifiers finds where the first declarator begins. With no types to consult,
// the last of a run of names is the one declared: `API vec3 origin;`.
// It records nothing, so trying it on an expression costs one scan.
func (p *parser) specifiers(i, end Pos, in context) head {
	h := head{class: NoPos}
	var pending name
	takeAsType := func() { h.typed, pending = h.typed || pending.present(), name{} }
	for i < end {
		switch sym := p.Sym(i); {
		case p.attributes(i) > i:
			i = p.attributes(i)
		case sym.IsSpecifier() || sym == KwTypename && in != inTemplateParameters:
			takeAsType()
			h.certain, h.typedef = true, h.typedef || sym == KwTypedef
			if i++; sym == KwExtern && p.Sym(i) == String || p.Text(i-1) == "explicit" && p.Sym(i) == LParen {
				i = p.Skip(i)
			}
		case sym.IsTypeKeyword() || in == inTemplateParameters && (sym == KwTypename || sym == KwClass):
			takeAsType()
			h.typed, h.certain = true, true
			i++
		case sym == KwDecltype && p.Opens(i+1, LParen):
			takeAsType()
			h.typed = true
			if i = p.Skip(i + 1); p.Sym(i) == Scoped {
				i = max(p.qualifiedName(i).end, i+1)
			}
		case KwClass <= sym && sym <= KwEnum:
			takeAsType()
			c := p.classHead(i, end)
			h.typed, h.certain = true, true
			if c.open != NoPos {
				h.class = i
			}
			i = c.end
		default:
			n := p.qualifiedName(i)
			if !n.present() {
				return p.finishHead(h, pending, i)
			}
			if p.isMacroSpecifier(n, h, in) {
				takeAsType()
				i = p.Skip(n.end)
				h.typed = h.typed || p.Sym(p.qualifiedName(i).end) != LParen || in == inClass
				continue
			}
			if h.typed && pending.present() && p.looksLikeMacro(n.first) && !p.looksLikeMacro(pending.first) &&
				p.Sym(n.end) == Semicolon { // int count UNUSED;
				return p.finishHead(h, pending, i)
			}
			takeAsType()
			pending, i = n, n.end
		}
	}
	return p.finishHead(h, pending, min(i, end))
}

func (p *parser) finishHead(h head, pending name, i Pos) head {
	h.end = i
	if !pending.present() {
		return h
	}
	sym := p.Sym(i)
	memberPointer := sym == Scoped && p.Sym(i+1) == Star
	if sym == Star || sym == Amp || sym == AndAnd || sym == Ellipsis || p.wrapsPointer(i) {
		h.typed = true
	} else if h.typed || !memberPointer {
		h.end = pending.first
	}
	return h
}

// isMacroSpecifier recognises `ALIGN(16)` in `float ALIGN(16) x;` and `EXPORT(int) f();`.
func (p *parser) isMacroSpecifier(n name, h head, in context) bool {
	if !p.Opens(n.end, LParen) || n.last != n.first || p.Sym(n.last) == KwOperator {
		return false
	}
	after := p.Skip(n.end)
	next := p.Sym(after)
	if !h.typed && !h.certain && (in == inBlock || in == inFragment || next != EOF && p.Tokens[after].Is(LineStart)) {
		return false // a statement or a declaration of its own
	}
	switch {
	case next.IsTypeKeyword() || next == KwStatic || next == KwInline || KwGlobal <= next && next <= KwManaged:
		return p.looksLikeMacro(n.first)
	case next.IsName() || next == KwConstexpr || next == KwOperator || next == Star:
		return p.looksLikeMacro(n.first) && !p.isVirtSpecifier(after)
	}
	return false
}

func (p *parser) isVirtSpecifier(i Pos) bool { return p.Text(i) == "override" || p.Text(i) == "final" }

// wrapsPointer recognises the first parentheses of `(*f)(int)`, `(&row)[4]` and `(CALLBACK *f)(int)`.
func (p *parser) wrapsPointer(i Pos) bool {
	if !p.Opens(i, LParen) {
		return false
	}
	first := p.qualifiedName(i + 1).end
	if p.Sym(first) == Scoped {
		first++
	}
	after := p.Sym(p.Skip(i))
	inMacro := first == i+2 && p.looksLikeMacro(i+1) && p.Sym(first).IsName() && p.Skip(i) == first+2 // (APIENTRYP f)(int)
	return (p.Sym(first) == Star || p.Sym(first) == Amp || inMacro) && (after == LParen || after == LBracket)
}

type declarator struct {
	name name
	end  Pos
	// parens is the `(` that follows the name directly: parameters or constructor arguments.
	parens Pos
	// nestedParams is the parameter list of a function pointer.
	nestedParams Pos
	pointer      bool
}

func (p *parser) declarator(i, end Pos, in context) declarator {
	d := declarator{name: name{i, NoPos, i}, parens: NoPos, nestedParams: NoPos}
	for i < end {
		sym, n := p.Sym(i), p.qualifiedName(i)
		switch after := p.Sym(n.end); {
		case sym == Star || sym == Amp || sym == AndAnd || sym == Ellipsis:
			d.pointer = true
			i++
		case sym.IsSpecifier():
			i++
		case p.Sym(i-1) == LParen && after.IsName() && p.wrapsPointer(i-1):
			d.pointer = true
			i++
		case p.attributes(i) > i:
			i = p.attributes(i)
		case n.present() && after == Scoped && p.Sym(n.end+1) == Star: // int A::*member
			i = n.end + 1
		case n.present() && p.Sym(n.last) != KwOperator && (after == Star && in != inCondition && !d.pointer || after == KwOperator ||
			d.pointer && (after.IsSpecifier() || after.IsName() && (!p.looksLikeMacro(n.end) || p.looksLikeMacro(i)))): // float *RESTRICT p
			i = n.end
		default:
			return p.directDeclarator(d, n, end, in)
		}
	}
	d.end = end
	return d
}

func (p *parser) directDeclarator(d declarator, n name, end Pos, in context) declarator {
	i := n.end
	d.name = n
	grouped := !n.present() && p.Opens(i, LParen) && (in != inBlock && in != inFragment && in != inCondition || p.wrapsPointer(i))
	if grouped && p.enter() {
		inner := p.declarator(i+1, p.Tokens[i].Match, in)
		if inner.end == p.Tokens[i].Match && (inner.pointer || in != inParameters) {
			d, i = inner, p.Skip(i)
			grouped = inner.pointer
		}
		p.depth--
	}
	for ; i < end; i = p.Skip(i) {
		switch i = p.attributes(i); {
		case p.Opens(i, LBracket):
		case p.Opens(i, LParen) && (grouped || !d.name.present()):
			d.nestedParams = i
		case d.nestedParams != NoPos && (p.Sym(i) == KwConst || p.Sym(i) == KwNoexcept):
		case p.Opens(i, LParen) && (d.parens == NoPos || in != inBlock): // void NAME(add)(int x)
			d.parens = i
		default:
			d.end = min(i, end)
			return d
		}
	}
	d.end = min(i, end)
	return d
}

func (p *parser) newDecl(kind DeclKind, start Pos, specifiers Range, first Pos, d declarator) Decl {
	decl := Decl{Kind: kind, Name: d.name.last, Whole: Range{start, d.end}, Specifiers: specifiers, Declarator: Range{first, d.end}}
	if d.name.last > d.name.first {
		decl.Qualifier = Range{d.name.first, d.name.last}
	}
	return decl
}

// declaration reads variables, functions, typedefs and classes. When it fails it has recorded nothing.
func (p *parser) declaration(start, i, end Pos, in context) (Pos, bool) {
	h := p.specifiers(i, end, in)
	specifiers := Range{i, h.end}
	if p.Sym(i) == KwFriend && !h.typed && p.Sym(p.qualifiedName(h.end).end) == Semicolon {
		return p.qualifiedName(h.end).end + 1, true
	}
	if h.certain && h.typed && (p.Sym(h.end) == Semicolon || h.end == end && h.class != NoPos) {
		p.classSpecifier(h, start, specifiers)
		return min(h.end+1, end), true
	}
	d := p.declarator(h.end, end, in)
	body, isFunction := p.functionTail(d, h, end, in)
	if !isFunction && !p.acceptsVariable(d, h, end, in) {
		if h.class == NoPos {
			return i, false
		}
		p.classSpecifier(h, start, specifiers)
		return h.end, true
	}
	p.classSpecifier(h, start, specifiers)
	firstDecl := len(p.Decls)
	for i = h.end; ; {
		if isFunction {
			var defined bool
			if i, defined = p.function(start, specifiers, i, d, h, body, end); defined {
				return i, true
			}
		} else {
			i = p.variable(start, specifiers, i, d, h, end)
		}
		if i >= end || p.Sym(i) != Comma {
			break
		}
		i++
		d = p.declarator(i, end, in)
		body, isFunction = p.functionTail(d, h, end, in)
	}
	if i < end && p.Sym(i) == Semicolon {
		i++
	}
	for k := firstDecl; k < len(p.Decls); k++ {
		if p.Decls[k].Specifiers == specifiers {
			p.Decls[k].Whole.End = i
		}
	}
	return i, true
}

func (p *parser) acceptsVariable(d declarator, h head, end Pos, in context) bool {
	next := p.Sym(d.end)
	switch {
	case !h.typed: // an unnamed bit-field, or `extern MACRO(1, 2);`
		return in == inClass && next == Colon && p.Sym(d.end+1) == Number || h.certain && in == inNamespace && d.parens != NoPos && next == Semicolon
	case !d.name.present():
		return in == inClass && next == Colon || h.certain && d.end > h.end && p.Find(Range{h.end, min(h.end+2, d.end)}, LBracket) != NoPos
	case d.end >= end:
		// `#define AREA width * height` is not a pointer.
		return in == inFragment && h.certain && (p.Sym(h.end-1).IsTypeKeyword() || p.Sym(d.end-1) == RBracket || !p.Sym(h.end-1).IsSpecifier())
	case in == inCondition:
		return next == Assign || next == Colon || next == LBrace || h.certain || !d.pointer
	case next == Colon:
		return in == inClass
	case next == Comma && in == inFragment:
		return h.certain || !d.pointer
	}
	return next == Semicolon || next == Comma || next == Assign || next == LBrace || next == KwAsm ||
		in != inBlock && in != inFragment && p.looksLikeMacro(d.end)
}

func (p *parser) variable(start Pos, specifiers Range, first Pos, d declarator, h head, end Pos) Pos {
	kind := VariableDecl
	if h.typedef {
		kind = AliasDecl
	}
	decl := p.newDecl(kind, start, specifiers, first, d)
	initFirst := d.end
	if d.parens != NoPos {
		initFirst, decl.Declarator.End = d.parens, d.parens
	}
	if !d.name.present() {
		p.bindings(decl)
	}
	index := p.declare(decl)
	p.prototypeParameters(d.nestedParams)
	next := initFirst
	for next < end && p.Sym(next) != Comma && p.Sym(next) != Semicolon && !p.Sym(next).IsCloser() &&
		(!p.Sym(next).startsStatement() || p.Sym(next) == KwAsm || p.Sym(next) == KwDefault) {
		next = p.skipOperand(next, false)
	}
	next = min(next, end)
	p.Decls[index].Init = Range{initFirst, next}
	p.expression(Range{initFirst, next})
	return next
}

// bindings declares the names in `auto [x, y] = pair;`.
func (p *parser) bindings(decl Decl) {
	if p.Sym(decl.Specifiers.End-1) != KwAuto {
		return
	}
	for i := decl.Declarator.First; i < decl.Declarator.End; i++ {
		if p.Sym(i).IsName() {
			decl.Name = i
			p.declare(decl)
		}
	}
}

// parameters reads the parameters of a function or a template.
func (p *parser) parameters(r Range, in context) {
	kind := ParameterDecl
	if in == inTemplateParameters {
		kind = TemplateParameterDecl
	}
	for _, item := range p.SplitTypes(r) {
		first := item.First
		if p.Sym(first) == KwTemplate {
			first = max(first, p.SkipAngles(first+1))
		}
		if first >= item.End || p.Sym(first) == KwVoid && first+1 == item.End {
			continue
		}
		h := p.specifiers(first, item.End, in)
		d := p.declarator(h.end, item.End, in)
		if !h.typed || d.name.first != d.name.last {
			d.name = name{d.name.first, NoPos, d.name.first}
		}
		decl := p.newDecl(kind, item.First, Range{first, h.end}, h.end, d)
		decl.Whole, decl.Init = item, Range{d.end, item.End}
		p.declare(decl)
		if h.typed {
			p.prototypeParameters(max(d.nestedParams, d.parens))
		}
	}
}

// prototypeParameters gives the names in a function pointer's parameter list a scope of their own.
func (p *parser) prototypeParameters(open Pos) {
	if open == NoPos {
		return
	}
	if p.enter() {
		p.openScope(BlockScope, open, -1)
		p.parameters(p.Inside(open), inParameters)
		p.closeScope(p.Skip(open))
	}
	p.depth--
}
