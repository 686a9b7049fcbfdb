package rewrite

import (
	"iter"
	"slices"
	"sort"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// statementsOf returns where a routine's statements begin and end among those of its unit.
func statementsOf(r *index.Routine) (first, end int32) {
	switch f := r.Function; {
	case r == r.Unit.Body:
		return 0, int32(len(r.Unit.Stmts))
	case f == nil || f.Stmt < 0:
		return 0, 0
	default:
		return f.Stmt, r.Unit.Stmts[f.Stmt].Next
	}
}

// statementsAround yields the statements of a function or a macro that hold p, outermost first.
func statementsAround(r *index.Routine, p syntax.Pos) iter.Seq2[int32, syntax.Stmt] {
	first, end := statementsOf(r)
	return statementsHolding(r.Unit, first, end, p)
}

func statementsHolding(u *index.Unit, first, end int32, p syntax.Pos) iter.Seq2[int32, syntax.Stmt] {
	return func(yield func(int32, syntax.Stmt) bool) {
		begun := sort.Search(int(end-first), func(i int) bool { return u.Stmts[int(first)+i].Range.First > p })
		holding := make([]int32, 0, 16)
		for i := first + int32(begun) - 1; i >= first; i = u.Stmts[i].Parent {
			if u.Stmts[i].Range.Has(p) {
				holding = append(holding, i)
			}
		}
		for _, i := range slices.Backward(holding) {
			if !yield(i, u.Stmts[i]) {
				return
			}
		}
	}
}

func isLoop(s syntax.Stmt) bool {
	return s.Kind == syntax.ForStmt || s.Kind == syntax.WhileStmt || s.Kind == syntax.DoStmt
}

func isInLoop(r *index.Routine, p syntax.Pos) bool {
	for _, s := range statementsAround(r, p) {
		if isLoop(s) {
			return true
		}
	}
	return false
}
