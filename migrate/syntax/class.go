package syntax

// classHead is `struct ALIGN(8) A final : B`, or the `struct A` of a declaration that only names the type.
type classHead struct {
	name      name
	bases     Range
	open, end Pos
}

func (p *parser) classHead(key, end Pos) classHead {
	i := key + 1
	if p.Sym(key) == KwEnum && (p.Sym(i) == KwClass || p.Sym(i) == KwStruct) {
		i++
	}
	c := classHead{name: name{i, NoPos, i}, open: NoPos}
	named := NoPos
	for i < end {
		i = p.attributes(i)
		n := p.qualifiedName(i)
		if !n.present() {
			break
		}
		if i = n.end; p.Opens(i, LParen) && p.looksLikeMacro(n.first) {
			i = p.Skip(i)
		} else if !p.isVirtSpecifier(n.first) {
			if named != NoPos && !p.looksLikeMacro(c.name.first) { // struct point origin{0, 0};
				c.end = named
				return c
			}
			c.name = n
		}
		if named == NoPos {
			named = i
		}
	}
	if i < end && p.Sym(i) == Colon {
		c.bases.First = i + 1
		for i < end && p.Sym(i) != LBrace && p.Sym(i) != Semicolon {
			i = p.skipOperand(i, true)
		}
		c.bases.End, named = min(i, end), i
	}
	if i < end && p.Sym(i) == LBrace {
		c.open = i
		_, c.end = p.braced(i, end)
	} else {
		c.end = min(max(named, key+1), end)
	}
	return c
}

// classSpecifier records the class or enum that the specifiers define or, as in `struct A;`, declare.
func (p *parser) classSpecifier(h head, start Pos, specifiers Range) {
	key := h.class
	if key == NoPos {
		key = specifiers.First
		if sym := p.Sym(key); sym < KwClass || sym > KwEnum || p.Sym(h.end) != Semicolon {
			return
		}
	}
	c := p.classHead(key, h.end)
	decl := Decl{Kind: ClassDecl, Name: c.name.last, Whole: Range{start, c.end}, Specifiers: Range{specifiers.First, key + 1}, Init: c.bases}
	if c.name.last > c.name.first {
		decl.Qualifier = Range{c.name.first, c.name.last}
	}
	index := p.declare(decl)
	if c.open == NoPos {
		return
	}
	inside, _ := p.braced(c.open, c.end)
	switch {
	case p.Sym(key) != KwEnum:
		p.openScope(ClassScope, c.open, index)
		p.items(inside, inClass)
		p.closeScope(c.end)
	case p.Sym(key+1) == KwClass || p.Sym(key+1) == KwStruct:
		p.openScope(EnumScope, c.open, index)
		p.enumerators(inside)
		p.closeScope(c.end)
	default:
		p.enumerators(inside)
	}
}

func (p *parser) enumerators(r Range) {
	for _, item := range p.SplitList(r) {
		if !item.Empty() && p.Sym(item.First).IsName() && p.Sym(item.First+1) != LParen {
			p.declare(Decl{Kind: EnumeratorDecl, Name: item.First, Whole: item, Init: Range{item.First + 1, item.End}})
		}
	}
}
