package index

import (
	"fmt"
	"math"
)

// Macros can multiply each other without bound, and every stage that follows them does so by looking names up.
// So one limit on look-ups keeps the cost of any program in step with its size. Real code makes fewer than one for each token.
const (
	leastLookups    = 4_000_000
	lookupsPerToken = 50
	// A look-up that finds many definitions counts for more, and so does a callee, which takes memory.
	definitionsPerLookup = 8
	lookupsPerCallee     = 4
)

// LimitError is what a look-up panics with once the program has made too many.
type LimitError struct{}

func (LimitError) Error() string {
	return fmt.Sprintf("following the macros and overloads of this program takes more than the limit of %d million look-ups and %d for each token",
		leastLookups/1_000_000, lookupsPerToken)
}

func (p *Program) limitLookups() {
	limit := int64(leastLookups)
	for _, file := range p.Files {
		for _, u := range file.Syntax.Units {
			limit += lookupsPerToken * int64(len(u.Tokens))
		}
	}
	p.lookupsLeft.Store(limit)
}

// LiftLimit lets a program that has been migrated answer any number of questions.
func (p *Program) LiftLimit() { p.lookupsLeft.Store(math.MaxInt64) }

// charge counts some look-ups.
func (f *File) charge(lookups int) {
	const batch = 256 // files count apart, so that processors seldom share a counter
	if made := f.lookups.Add(int64(lookups)); made >= batch && f.Program.lookupsLeft.Add(-f.lookups.Swap(0)) < 0 {
		panic(LimitError{})
	}
}
