package syntax

import (
	"slices"
	"sync"
	"sync/atomic"
)

// symIndex lists a unit's tokens by Sym. It is made only for a unit that is searched from end to end many times.
type symIndex struct {
	scanned atomic.Int64
	once    sync.Once
	// places holds the positions of each Sym in order, up to its entry in ends.
	places []Pos
	ends   []int32
}

const shortestIndexed = 4096

func (u *Unit) indexSyms() {
	places, ends := make([]Pos, len(u.Tokens)), make([]int32, u.File.SymCount()+1)
	for _, token := range u.Tokens {
		ends[token.Sym+1]++
	}
	for sym := range ends[1:] {
		ends[sym+1] += ends[sym]
	}
	for p, token := range u.Tokens {
		places[ends[token.Sym]] = Pos(p)
		ends[token.Sym]++
	}
	u.syms.places, u.syms.ends = places, ends
}

// Find returns the first token in r that is sym, or NoPos.
func (u *Unit) Find(r Range, sym Sym) Pos {
	const shortRange, scansWorthAnIndex = 256, 16
	long := r.End-r.First > shortRange && u.syms != nil
	if long && u.syms.scanned.Load() > scansWorthAnIndex*int64(len(u.Tokens)) {
		return u.findIndexed(r, sym)
	}
	p := r.First
	for p < r.End && u.Tokens[p].Sym != sym {
		p++
	}
	if long {
		u.syms.scanned.Add(int64(p - r.First))
	}
	if p >= r.End {
		return NoPos
	}
	return p
}

func (u *Unit) findIndexed(r Range, sym Sym) Pos {
	if sym == EOF {
		return NoPos
	}
	u.syms.once.Do(u.indexSyms)
	places := u.syms.places[u.syms.ends[sym-1]:u.syms.ends[sym]]
	if i, _ := slices.BinarySearch(places, r.First); i < len(places) && places[i] < r.End {
		return places[i]
	}
	return NoPos
}

// Occurrences yields the tokens in r that are sym.
func (u *Unit) Occurrences(r Range, sym Sym) func(yield func(Pos) bool) {
	return func(yield func(Pos) bool) { u.eachOccurrence(r, sym, yield) }
}

func (u *Unit) eachOccurrence(r Range, sym Sym, yield func(Pos) bool) {
	for p := u.Find(r, sym); p != NoPos && yield(p); {
		p = u.Find(Range{p + 1, r.End}, sym)
	}
}

// Marked yields the tokens whose Sym is marked. It is the quickest way through a unit.
func (u *Unit) Marked(marks []bool) func(yield func(Pos) bool) {
	return func(yield func(Pos) bool) {
		for p, token := range u.Tokens {
			if marks[token.Sym] && !yield(Pos(p)) {
				return
			}
		}
	}
}
