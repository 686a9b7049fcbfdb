package rewrite

import (
	"iter"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// statementsAround yields the statements of a function or a macro that hold p, outermost first.
func statementsAround(r *index.Routine, p syntax.Pos) iter.Seq2[int32, syntax.Stmt] {
	return func(yield func(int32, syntax.Stmt) bool) {
		all, i := r.Unit.Stmts, int32(0)
		if r.Function != nil {
			if i = r.Function.Stmt; i < 0 {
				return
			}
			all = all[:all[i].Next]
		}
		for int(i) < len(all) && all[i].Range.First <= p {
			if !all[i].Range.Has(p) {
				i = all[i].Next
			} else if i++; !yield(i-1, all[i-1]) {
				return
			}
		}
	}
}

func isLoop(s syntax.Stmt) bool {
	return s.Kind == syntax.ForStmt || s.Kind == syntax.WhileStmt || s.Kind == syntax.DoStmt
}
