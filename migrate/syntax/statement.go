package syntax

func (p *parser) openStmt(kind StmtKind, first Pos) int32 {
	p.Stmts = append(p.Stmts, Stmt{Kind: kind, Parent: p.stmt, Range: Range{first, first}})
	p.stmt = int32(len(p.Stmts) - 1)
	return p.stmt
}

func (p *parser) closeStmt(index int32, end Pos) Pos {
	p.Stmts[index].Next, p.Stmts[index].Range.End = int32(len(p.Stmts)), end
	p.stmt = p.Stmts[index].Parent
	return end
}

// Children returns the statements directly inside Stmts[index].
func (u *Unit) Children(index int32) []int32 {
	var children []int32
	for child := index + 1; child < u.Stmts[index].Next; child = u.Stmts[child].Next {
		if u.Stmts[child].Kind != LambdaStmt {
			children = append(children, child)
		}
	}
	return children
}

func (p *parser) statements(r Range, in context) {
	for i := r.First; i < r.End; {
		i = p.statement(i, r.End, in)
	}
}

var jumps = map[Sym]StmtKind{KwReturn: ReturnStmt, KwBreak: BreakStmt, KwContinue: ContinueStmt, KwGoto: GotoStmt, KwAsm: AsmStmt}

// statement reads one statement and always makes progress.
func (p *parser) statement(first, end Pos, in context) Pos {
	if first >= end {
		return end
	}
	defer func() { p.depth-- }()
	if !p.enter() {
		return end
	}
	index := p.openStmt(ExprStmt, first)
	kind, next := p.statementOfKind(first, end, in)
	p.Stmts[index].Kind = kind
	return p.closeStmt(index, min(max(next, first+1), end))
}

func (p *parser) statementOfKind(first, end Pos, in context) (StmtKind, Pos) {
	i := first
	if after := p.attributes(i); after < end && (p.Sym(after).startsStatement() || p.Sym(after) == LBrace) {
		i = after // _Pragma("unroll") for (...)
	}
	switch sym := p.Sym(i); sym {
	case LBrace:
		inside, next := p.braced(i, end)
		p.openScope(BlockScope, i, -1)
		p.statements(inside, inBlock)
		return BlockStmt, p.closeScope(next)
	case KwIf:
		return IfStmt, p.controlled(i, end)
	case KwFor:
		return ForStmt, p.controlled(i, end)
	case KwWhile:
		return WhileStmt, p.controlled(i, end)
	case KwSwitch:
		return SwitchStmt, p.controlled(i, end)
	case KwCatch:
		return TryStmt, p.controlled(i, end)
	case KwDo:
		if i = p.statement(i+1, end, inBlock); p.Sym(i) == KwWhile && i < end {
			i = p.throughSemicolon(i+1, end)
		}
		return DoStmt, i
	case KwTry:
		for i = p.statement(i+1, end, inBlock); p.Sym(i) == KwCatch && i < end; {
			i = p.statement(i, end, inBlock)
		}
		return TryStmt, i
	case KwElse: // its `if` is in a macro
		return MacroStmt, p.statement(i+1, end, inBlock)
	case KwCase, KwDefault:
		for i < end && p.Sym(i) != Colon && p.Sym(i) != Semicolon {
			i = p.Skip(i)
		}
		return LabelStmt, i + 1
	case KwReturn, KwBreak, KwContinue, KwGoto, KwAsm:
		return jumps[sym], p.throughSemicolon(i+1, end)
	case RParen, RBracket, RBrace:
		p.giveUp(Range{i, i + 1})
		return ExprStmt, i + 1
	case Semicolon:
		return ExprStmt, i + 1
	}
	return p.simpleStatement(i, end, in)
}

func (p *parser) simpleStatement(i, end Pos, in context) (StmtKind, Pos) {
	if p.Sym(i).IsName() {
		switch next := p.Sym(i + 1); {
		case next == Colon:
			return LabelStmt, i + 2
		case next == Assign || next == LBracket || next == Dot || next == Arrow || next == CompoundAssign:
			return ExprStmt, p.throughSemicolon(i, end)
		case next.startsStatement() || next == LBrace && p.looksLikeMacro(i):
			return MacroStmt, p.statement(i+1, end, inBlock)
		case next.IsWord() && i+1 < end && p.Tokens[i+1].Is(LineStart) && p.looksLikeMacro(i):
			return MacroStmt, i + 1
		}
	}
	if next, ok := p.item(i, i, end, in); ok {
		return DeclStmt, next
	}
	if after := p.Skip(i + 1); p.Sym(i).IsName() && p.Opens(i+1, LParen) && after < end && (p.Sym(after).IsWord() || p.Sym(after) == LBrace) {
		p.expression(p.Inside(i + 1))
		if p.Sym(after) == LBrace || !p.Tokens[after].Is(LineStart) && in == inBlock {
			after = p.statement(after, end, inBlock)
		}
		return MacroStmt, after
	}
	return ExprStmt, p.throughSemicolon(i, end)
}

// controlled reads `keyword (header) statement`, with any `else`.
func (p *parser) controlled(keyword, end Pos) Pos {
	i := keyword + 1
	if p.Sym(i) == KwConstexpr || p.Sym(i).IsName() && p.Opens(i+1, LParen) && p.looksLikeMacro(i) && p.Sym(keyword) == KwIf {
		i++
	}
	p.openScope(BlockScope, keyword, -1)
	if p.Opens(i, LParen) {
		p.header(p.Inside(i), p.Sym(keyword) == KwCatch)
	}
	i = p.statement(min(p.Skip(i), end), end, inBlock)
	if p.Sym(keyword) == KwIf && i < end && p.Sym(i) == KwElse {
		i = p.statement(i+1, end, inBlock)
	}
	return p.closeScope(i)
}

func (p *parser) header(r Range, catch bool) {
	if catch {
		p.parameters(r, inParameters)
		return
	}
	if next, ok := p.declaration(r.First, r.First, r.End, inCondition); ok {
		r.First = next
	}
	p.expression(r)
}

// throughSemicolon passes an expression and its semicolon. A statement keyword ends one that has none.
func (p *parser) throughSemicolon(first, end Pos) Pos {
	i := first
	for i < end && p.Sym(i) != Semicolon && !p.Sym(i).startsStatement() && !p.Sym(i).IsCloser() {
		i = p.Skip(i)
	}
	i = min(i, end)
	p.expression(Range{first, i})
	if i < end && p.Sym(i) == Semicolon {
		i++
	}
	return i
}

// expression looks for the parts of an expression that hold statements:
// lambdas, `({ ... })`, and blocks passed to macros.
func (p *parser) expression(r Range) {
	for i := r.First; i < r.End; i++ {
		switch p.Tokens[i].Sym {
		case LBracket:
			if next, ok := p.lambda(i, r.End); ok {
				i = next - 1
			}
		case LBrace:
			if p.Opens(i, LBrace) && p.holdsStatements(i) {
				i = p.statement(i, r.End, inBlock) - 1
			}
		}
	}
}

func (p *parser) holdsStatements(open Pos) bool {
	inside := p.Inside(open)
	return !inside.Empty() && (p.Sym(inside.End-1) == Semicolon || p.Sym(inside.First).startsStatement() ||
		p.Sym(inside.End-1) == RBrace && p.Sym(inside.End-2) == Semicolon)
}
