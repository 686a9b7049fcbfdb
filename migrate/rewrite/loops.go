package rewrite

import (
	"slices"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// openLoop is a loop with no count of its own: a `while`, a `do`, or a `for` whose step is not in its condition.
type openLoop struct {
	*index.Unit
	syntax.Range
	statement int32
	condition syntax.Range
}

// openLoops yields those of a routine whose conditions can be passed to a function.
func openLoops(r *index.Routine) func(yield func(openLoop) bool) {
	return func(yield func(openLoop) bool) {
		u := r.Unit
		first, end := statementsOf(r)
		for i := first; i < end; i++ {
			if s := u.Stmts[i]; isLoop(s) {
				if condition, ok := openCondition(u, s); ok && !yield(openLoop{u, s.Range, i, condition}) {
					return
				}
			}
		}
	}
}

func openCondition(u *index.Unit, loop syntax.Stmt) (condition syntax.Range, ok bool) {
	open := loop.Range.First + 1
	if loop.Kind == syntax.DoStmt {
		last := loop.Range.End - 1
		if u.Sym(last) == syntax.Semicolon {
			last--
		}
		if open = u.Tokens[last].Match; u.Sym(open-1) != syntax.KwWhile {
			return condition, false
		}
	}
	if !u.Opens(open, syntax.LParen) {
		return condition, false
	}
	if condition = u.Inside(open); loop.Kind == syntax.ForStmt {
		header := condition
		condition.First = u.Find(header, syntax.Semicolon) + 1
		condition.End = u.Find(syntax.Range{First: max(condition.First, header.First), End: header.End}, syntax.Semicolon)
		if condition.End == syntax.NoPos || countsRounds(u, condition, syntax.Range{First: condition.End + 1, End: header.End}) {
			return condition, false
		}
	}
	for p := condition.First; p < condition.End; p = u.Skip(p) {
		if u.Tokens[p].Is(syntax.Declares) || u.Sym(p) == syntax.Comma && len(u.SplitList(condition)) > 1 {
			return condition, false
		}
	}
	runsOnce := condition.End == condition.First+1 && (u.Text(condition.First) == "0" || u.Text(condition.First) == "false")
	return condition, !runsOnce && (!condition.Empty() || loop.Kind == syntax.ForStmt)
}

// countsRounds reports whether the step of a `for` may bear on its condition.
func countsRounds(u *index.Unit, condition, step syntax.Range) bool {
	for p := step.First; p < step.End; p++ {
		if u.Sym(p).IsName() && u.Find(condition, u.Sym(p)) != syntax.NoPos {
			return true
		}
	}
	return condition.Empty() && !step.Empty()
}

// step is empty unless the loop is a `for`.
func (l openLoop) step() syntax.Range {
	if l.Sym(l.First) != syntax.KwFor {
		return syntax.Range{}
	}
	return syntax.Range{First: l.condition.End + 1, End: l.Inside(l.First + 1).End}
}

// advances reports whether every round works out, from the last round's value, a variable that the loop uses.
func (l openLoop) advances() bool {
	const mostAssigned = 64
	var assigned []syntax.Pos
	sources := map[syntax.Sym][]syntax.Sym{}
	for p := range l.everyRound {
		if !l.Sym(p).IsName() || l.IsMember(p) || l.Sym(p+1) == syntax.LParen {
			continue
		}
		switch end := operandEnd(l.Unit, p); {
		case l.Sym(end) == syntax.Assign && (l.Sym(p-1) != syntax.Star || l.Tokens[p].Is(syntax.Declares)):
			if sources[l.Sym(p)] = append(sources[l.Sym(p)], l.namesFrom(end+1)...); l.outlivesRound(p) && len(assigned) < mostAssigned {
				assigned = append(assigned, p)
			}
		case l.outlivesRound(p) && l.isStepped(p, end) && l.isUsedBesides(p):
			return true
		}
	}
	return slices.ContainsFunc(assigned, func(p syntax.Pos) bool { return feeds(sources, l.Sym(p)) && l.isUsedBesides(p) })
}

// everyRound yields the tokens that no branch, inner loop or `continue` keeps a round from running.
func (l openLoop) everyRound(yield func(syntax.Pos) bool) {
	visit := func(code syntax.Range) bool {
		for p := code.First; p < code.End; p++ {
			if !yield(p) {
				return false
			}
		}
		return true
	}
	if !visit(l.condition) || !visit(l.step()) {
		return
	}
	for i := l.statement + 1; i < l.Stmts[l.statement].Next; {
		s := l.Stmts[i]
		if s.Kind == syntax.BlockStmt {
			i++
			continue
		}
		own := s.Range
		if i+1 < s.Next {
			own.End = l.Stmts[i+1].Range.First
		}
		inHeader := l.Sym(l.First) == syntax.KwFor && s.Range.First < l.condition.First
		if !isLoop(s) && !inHeader && (!visit(own) || l.Find(s.Range, syntax.KwContinue) != syntax.NoPos) {
			return
		}
		i = s.Next
	}
}

func (l openLoop) outlivesRound(p syntax.Pos) bool {
	d := l.LocalDecl(p)
	return d == nil || d.Name < l.First || d.Name < l.condition.First && l.Sym(l.First) == syntax.KwFor
}

// isStepped reports whether the operand from p to end is counted, or handed to something that may change it.
func (l openLoop) isStepped(p, end syntax.Pos) bool {
	if isCounted(l.Unit, p, end) {
		return true
	}
	d := l.LocalDecl(p)
	isOwn := d != nil && d.Kind == syntax.VariableDecl && l.Scopes[d.Scope].Kind != syntax.ClassScope && !isPointer(l.Unit, d) && sharedVariableAt(l.Unit, p) == nil && !(holder{l.Unit, d}).isVolatile()
	return isOwn && (l.Sym(p-1) == syntax.Amp && !l.Sym(p-2).EndsOperand() || l.Sym(p+1) == syntax.Dot && l.Sym(p+3) == syntax.LParen && !readsAfresh(l.Unit, p+2))
}

// isUsedBesides reports whether a variable is more than a tally of the rounds, or a time to sleep for.
func (l openLoop) isUsedBesides(p syntax.Pos) bool {
	for use := range l.Occurrences(l.Range, l.Sym(p)) {
		statement := l.statementAt(use)
		onlyChanges := statement.Kind == syntax.ExprStmt && (l.Sym(statement.Range.First) == l.Sym(p) && l.Sym(statement.Range.First+1) != syntax.Dot ||
			use == statement.Range.First+1 && l.Sym(use+1) == syntax.Semicolon)
		if !onlyChanges && !l.step().Has(use) && !l.Tokens[use].Is(syntax.Declares) && l.Text(use-2) != "__nanosleep" {
			return true
		}
	}
	return false
}

func (l openLoop) statementAt(p syntax.Pos) (innermost syntax.Stmt) {
	for _, s := range statementsHolding(l.Unit, l.statement, l.Stmts[l.statement].Next, p) {
		innermost = s
	}
	return innermost
}

// namesFrom returns the variables in the expression that begins at p.
func (l openLoop) namesFrom(p syntax.Pos) (names []syntax.Sym) {
	end := p
	for end < l.End && l.Sym(end) != syntax.Semicolon && l.Sym(end) != syntax.Comma && !l.Sym(end).IsCloser() {
		end = l.Skip(end)
	}
	for ; p < end; p++ {
		if l.Sym(p).IsName() && !l.IsMember(p) {
			names = append(names, l.Sym(p))
		}
	}
	return names
}

// feeds reports whether a variable is among the sources of its own value.
func feeds(sources map[syntax.Sym][]syntax.Sym, name syntax.Sym) bool {
	seen := map[syntax.Sym]bool{}
	for pending := slices.Clone(sources[name]); len(pending) > 0 && !seen[name]; pending = pending[1:] {
		if !seen[pending[0]] {
			pending, seen[pending[0]] = append(pending, sources[pending[0]]...), true
		}
	}
	return seen[name]
}
