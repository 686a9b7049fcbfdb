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
