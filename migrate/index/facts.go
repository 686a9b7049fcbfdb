package index

import "sync"

// PerProgram returns a function that computes a fact once for each program. Files are rewritten
// apart, so this is how edits in different files agree.
func PerProgram[T any](compute func(*Program) T) func(*Program) T {
	key := new(byte)
	return func(p *Program) T {
		once, ok := p.facts.Load(key)
		if !ok {
			once, _ = p.facts.LoadOrStore(key, sync.OnceValue(func() T { return compute(p) }))
		}
		return once.(func() T)()
	}
}

// PerRoutine returns a function that computes a fact about a routine when it is first asked for. Unlike a
// fact about the whole program, it costs an editor only the routines that the edited file reaches.
func PerRoutine[T any](compute func(*Routine) T) func(*Routine) T {
	known := PerProgram(func(*Program) *sync.Map { return new(sync.Map) })
	return func(r *Routine) T {
		facts := known(r.Unit.In.Program)
		fact, ok := facts.Load(r)
		if !ok {
			fact, _ = facts.LoadOrStore(r, compute(r))
		}
		return fact.(T)
	}
}

// Reaching returns a test of whether a routine, or one that it reaches, passes another test.
func Reaching(test func(*Routine) bool) func(*Routine) bool {
	known := PerProgram(func(*Program) *sync.Map { return new(sync.Map) })
	return func(from *Routine) bool {
		answers := known(from.Unit.In.Program)
		reached, seen := []*Routine{from}, map[*Routine]bool{from: true}
		for i := 0; i < len(reached); i++ {
			answer, isKnown := answers.Load(reached[i])
			if answer == true || !isKnown && test(reached[i]) {
				answers.Store(from, true)
				return true
			}
			for _, callee := range reached[i].Callees {
				if !isKnown && !seen[callee] {
					reached, seen[callee] = append(reached, callee), true
				}
			}
		}
		for _, r := range reached {
			answers.Store(r, false)
		}
		return false
	}
}
