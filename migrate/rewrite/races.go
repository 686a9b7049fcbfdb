package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var unorderedRead = finding.Define(finding.Kind{
	ID: "lock-step-assumed", Severity: finding.Note, Title: "a thread may read what another writes, with no barrier between",
	Meaning: "CUDA does not promise the order, but a warp's lanes run together, so such code works on a GPU. The kernel gets 32-wide sub-groups on a device that has them.",
	Fix:     "If the threads do exchange data here, add __syncwarp() or __syncthreads().",
})

func init() {
	engine.Pass("races", func(c *engine.Context) {
		for _, r := range c.Routines {
			if r.Space.OnDevice() {
				reportRaces(c, racesOf(r))
			}
		}
	})
}

func reportRaces(c *engine.Context, reads []access) {
	for i, read := range reads {
		if i == 0 {
			c.Report(unorderedRead, read.Range, engine.Problem{
				Subject: "__shared__", Message: "another thread may write this part of " + c.Text(read.First) + ", with no barrier between",
			})
		}
		// A struct is copied by a call, which a sub-group makes one lane after another.
		if c.Sym(read.First-1) == syntax.Assign && c.Sym(read.End) == syntax.Semicolon && read.movesStruct {
			c.Need(read.First, "warp.hpp")
			c.InsertBefore(read.First, "syclify::read_in_step(")
			c.InsertAfter(read.End-1, ")")
		}
		if read.handed && (i == 0 || reads[i-1].statement != read.statement) {
			fenceCall(c, c.Stmts[read.statement].Range)
		}
	}
}

// fenceCall keeps the optimiser from carrying what a thread knows of shared memory into or over a statement that is one call.
func fenceCall(c *engine.Context, statement syntax.Range) {
	semicolon := statement.End - 1
	if c.Sym(statement.First).IsName() && c.Sym(semicolon) == syntax.Semicolon && c.Skip(nameEnd(c.Unit, statement.First)) == semicolon {
		c.Need(statement.First, "warp.hpp")
		c.InsertBefore(statement.First, "syclify::warp_barrier(), ")
		c.InsertAfter(semicolon-1, ", syclify::warp_barrier()")
	}
}

// racesOf returns the reads that may count on lock-step without `volatile`. With no types and no values
// this is a guess, so it only ever asks for more order than was there.
var racesOf = index.PerRoutine(func(r *index.Routine) []access {
	if r.Function == nil || !r.Space.OnDevice() || r.Space.Has(index.Host) || r.Function.Stmt < 0 || !r.Effects.Has(rules.Varying) && r.IsKernel() {
		return nil
	}
	return unorderedReads(r)
})

var reachesRace = index.Reaching(func(r *index.Routine) bool { return racesOf(r) != nil })

// prefersLockStep reports whether a kernel that has no warp operation may count on lock-step all the same.
func prefersLockStep(kernel *index.Routine) bool {
	return !kernel.Effects.Has(rules.Warp) && reachesRace(kernel) && !takesTurns(kernel) && !runsOneByOne(kernel)
}

// access is a use of memory that the threads of a block have in common.
type access struct {
	// Range is the name with its subscripts.
	syntax.Range
	memory     *syntax.Decl
	subscripts []string
	// shared is false for what a kernel's parameter points to.
	shared, reads, writes bool
	// byLeader says that the access is under a test such as `threadIdx.x == 0`.
	byLeader bool
	// statement and loop are the innermost statement and the outermost loop with no barrier, or -1.
	statement, loop int32
	movesStruct     bool
	// handed says that a function is given an address in the memory, whose offset stands for the subscript.
	handed bool
}

const ordering = rules.Barrier | rules.Warp

// mostAccesses bounds the comparisons between two barriers.
const mostAccesses = 256

func unorderedReads(r *index.Routine) (found []access) {
	u, body := r.Unit, r.Function.Body
	if !reachesShared(r) && (!r.IsKernel() || !hasLeader(u, body)) {
		return nil
	}
	barriers := barriersIn(r)
	first := body.First
	for _, end := range append(barriers, body.End) {
		var accesses []access
		for p := first; p < end && len(accesses) < mostAccesses; p++ {
			if a, ok := accessAt(r, p); ok {
				a.place(r, barriers)
				accesses = append(accesses, a)
			}
		}
		found, first = append(found, unorderedAmong(u, accesses)...), end
	}
	return found
}

func unorderedAmong(u *index.Unit, accesses []access) (found []access) {
	for _, read := range accesses {
		writes := func(test func(access) bool) bool {
			return slices.ContainsFunc(accesses, func(write access) bool {
				return write.writes && write.memory == read.memory && (!write.handed || write.First != read.First) && test(write)
			})
		}
		isOwn := len(read.subscripts) > 0 && writes(func(write access) bool {
			return (read.byLeader || !write.byLeader) && slices.Equal(write.subscripts, read.subscripts) ||
				read.byLeader && len(write.subscripts) == 1 && strings.Join(read.subscripts, "") == "0"
		})
		if read.reads && !isOwn && writes(func(write access) bool { return mayMeet(u, write, read) }) {
			read.movesStruct = read.shared && u.LocalDecl(read.First) == read.memory && u.Sym(read.memory.Specifiers.End-1).IsName() &&
				integerType(u, syntax.Range{First: read.memory.Specifiers.End - 1, End: read.memory.Specifiers.End}, 0).bits == 0 &&
				writes(func(write access) bool { return write.statement == read.statement })
			found = append(found, read)
		}
	}
	return found
}

// mayMeet reports whether a read may depend on its order with another thread's write.
func mayMeet(u *index.Unit, write, read access) bool {
	earlier := write.statement < read.statement
	switch {
	case write.byLeader && read.byLeader:
		return false
	case write.byLeader || read.byLeader:
		return earlier && (read.shared || read.byLeader)
	case !read.shared || len(write.subscripts) != len(read.subscripts) || len(read.subscripts) == 0 || sharesOwnRow(u, write, read):
		return false
	case earlier || write.loop >= 0 && write.loop == read.loop && !isLoopIndex(u, write):
		return true
	}
	// Within one statement, `s[i] += s[i + half]` is the step of a sound reduction. A scan, a shift or a permutation is not.
	to, from := strings.Join(write.subscripts, ","), strings.Join(read.subscripts, ",")
	return write.statement == read.statement &&
		(strings.Contains(to+from, "[") || from == to+"+1" || strings.HasPrefix(from, to+"-") || strings.HasPrefix(from, to+"^") || strings.HasSuffix(from, "-"+to))
}

// isLoopIndex recognises `s[i]` in `for (int i = threadIdx.x; ...)`, where each round has elements of its own.
func isLoopIndex(u *index.Unit, a access) bool {
	d := u.LocalDecl(a.First + 2)
	return a.End == a.First+4 && d != nil && u.Stmts[a.loop].Range.First+2 == d.Whole.First
}

// sharesOwnRow recognises `s[threadIdx.x][i]` and `s[threadIdx.x][j]`.
func sharesOwnRow(u *index.Unit, write, read access) bool {
	p := read.First + 1
	for i, subscript := range read.subscripts {
		d := u.LocalDecl(p + 1)
		if subscript == write.subscripts[i] && (subscript == "threadIdx.x" || u.Skip(p) == p+3 && d != nil && u.Spelling(d.Init) == "=threadIdx.x") {
			return true
		}
		p = u.Skip(p)
	}
	return false
}

func accessAt(r *index.Routine, p syntax.Pos) (access, bool) {
	u := r.Unit
	if !u.Sym(p).IsName() || u.Tokens[p].Is(syntax.Declares) || u.IsMember(p) {
		return access{}, false
	}
	a := access{Range: one(p), memory: sharedVariableAt(u, p), shared: true}
	isScalar := a.memory != nil && u.LocalDecl(p) == a.memory && indirections(u, a.memory) == 0
	if d := u.LocalDecl(p); a.memory == nil {
		if d == nil || !isPointer(u, d) || d.Kind != syntax.ParameterDecl && !pointsIntoShared(u, d) || u.Find(d.Specifiers, syntax.KwConst) != syntax.NoPos {
			return a, false
		}
		a.memory, a.shared = d, d.Kind != syntax.ParameterDecl || !r.IsKernel()
	}
	for ; u.Opens(a.End, syntax.LBracket); a.End = u.Skip(a.End) {
		a.subscripts = append(a.subscripts, u.Spelling(u.Inside(a.End)))
	}
	if isAddress := u.Sym(p-1) == syntax.Amp; isAddress || a.subscripts == nil && !isScalar && (u.Sym(p+1) == syntax.Plus || u.Sym(p+1) == syntax.Minus) {
		return handedAddress(r, a, isAddress)
	}
	if a.subscripts == nil && !isScalar { // a function that is given the memory may do either
		callee, _ := enclosingMacroCall(u, p)
		a.reads, a.writes = true, true
		return a, u.File.Sym(callee).IsName() && u.In.Program.Config.Rules.Lookup(callee) == nil
	}
	next := a.End
	for u.Sym(next) == syntax.Dot {
		next += 2
	}
	a.reads = u.Sym(next) != syntax.Assign
	a.writes = !a.reads || u.Sym(next) == syntax.CompoundAssign || u.Sym(next) == syntax.Increment || u.Sym(next) == syntax.Decrement
	return a, u.In.LivenessAt(u.Tokens[p].Start) != index.Dead
}

// handedAddress recognises `f(s + offset)` and `f(&s[offset])`, where f has no barrier and may read or write.
func handedAddress(r *index.Routine, a access, hasAmpersand bool) (access, bool) {
	u, argument := r.Unit, a.Range
	if hasAmpersand {
		argument.First--
	}
	for sym := u.Sym(argument.End); sym != syntax.Comma && sym != syntax.Semicolon && sym != syntax.EOF && !sym.IsCloser(); sym = u.Sym(argument.End) {
		argument.End = u.Skip(argument.End)
	}
	name, _ := enclosingCall(u, argument)
	if !hasAmpersand {
		a.subscripts = []string{strings.TrimPrefix(u.Spelling(syntax.Range{First: a.End, End: argument.End}), "+")}
	}
	a.reads, a.writes, a.handed = true, true, true
	return a, a.shared && a.subscripts != nil && slices.ContainsFunc(r.Callees, func(callee *index.Routine) bool {
		return callee.Name == name && !callee.Effects.Has(ordering)
	})
}

// place finds the statements around an access.
func (a *access) place(r *index.Routine, barriers []syntax.Pos) {
	a.loop, a.byLeader = -1, isUnderLeaderTest(r, a.First)
	for i, s := range statementsAround(r, a.First) {
		a.statement = i
		if isLoop(s) && a.loop < 0 && !slices.ContainsFunc(barriers, s.Range.Has) {
			a.loop = i
		}
	}
}

func isUnderLeaderTest(r *index.Routine, p syntax.Pos) bool {
	u := r.Unit
	for i, s := range statementsAround(r, p) {
		if s.Kind != syntax.IfStmt || !isLeaderTest(u, s.Range.First) {
			continue
		}
		if arms := u.Children(i); len(arms) > 0 && u.Stmts[arms[0]].Range.Has(p) {
			return true
		}
	}
	return false
}

// isLeaderTest recognises `if (threadIdx.x == 0)` and `if (lane == 0)` at p.
func isLeaderTest(u *index.Unit, p syntax.Pos) bool {
	if u.Sym(p) != syntax.KwIf || !u.Opens(p+1, syntax.LParen) {
		return false
	}
	test := u.Inside(p + 1)
	if u.Sym(test.End-4) == syntax.Percent && u.Sym(test.End-3) == syntax.Number && u.Text(test.End-3) != "32" { // several lanes
		return false
	}
	return u.Sym(test.End-2) == syntax.Equal && u.Text(test.End-1) == "0" && dependsOnThread(u, test)
}

func hasLeader(u *index.Unit, body syntax.Range) bool {
	for p := body.First; p < body.End; p++ {
		if isLeaderTest(u, p) {
			return true
		}
	}
	return false
}

// barriersIn returns where a function orders its threads, other than under a condition of the barrier's own.
func barriersIn(r *index.Routine) (barriers []syntax.Pos) {
	u, body := r.Unit, r.Function.Body
	names := []syntax.Sym{u.File.Sym("sync")}
	for _, callee := range r.Callees {
		if callee.Effects.Has(ordering) {
			names = append(names, u.File.Sym(callee.Name))
		}
	}
	for _, ref := range u.RefsIn(body) {
		if ref.Rule != nil && ref.Rule.Effects.Has(ordering) {
			names = append(names, u.Sym(ref.Name.End-1))
		}
	}
	for p := body.First; p < body.End; p++ {
		if slices.Contains(names, u.Sym(p)) && u.Sym(p-1) != syntax.RParen {
			if open := nameEnd(u, p); u.Opens(open, syntax.LParen) { // its arguments come first
				p = u.Skip(open) - 1
			}
			barriers = append(barriers, p)
		}
	}
	return barriers
}
