// Package divergence makes every work-item of a group reach each barrier.
//
// A CUDA barrier waits only for the threads that have not exited, and a SYCL
// barrier for all. Control flow that can be shown to be the same for a whole
// block is left alone. Elsewhere a thread that would leave clears a flag, and
// goes on through the barriers doing nothing. Where that cannot be written, the
// condition is checked at run time, and where that cannot either, it is a blocker.
package divergence

import (
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// analysis holds what has been worked out about one program. All of it is worked out on demand.
type analysis struct {
	bodies  map[*index.Routine]*body
	writes  map[variable][]write
	calls   map[*index.Routine][]call
	varying search
	waiting search
	// entered holds each function's plan for callers that bring inactive threads, or nil if it can have none.
	entered map[*index.Routine]*plan
	// waitingObjects says that a function may wait although its effects do not show it.
	waitingObjects bool
}

func newAnalysis(waitingObjects bool) *analysis {
	return &analysis{
		bodies: map[*index.Routine]*body{}, writes: map[variable][]write{},
		calls: map[*index.Routine][]call{}, entered: map[*index.Routine]*plan{}, waitingObjects: waitingObjects,
	}
}

// search answers questions that may depend on themselves. Each is false until something shows it true.
type search struct {
	known map[any]bool
	// open holds the questions that this round has taken to be false.
	open  map[any]bool
	grown bool
}

func (s *search) ask(question any, answer func() bool) bool {
	if holds, ok := s.known[question]; ok || s.open[question] {
		return holds
	}
	if s.known == nil {
		s.known, s.open = map[any]bool{}, map[any]bool{}
	}
	outermost := len(s.open) == 0
	for {
		s.open[question] = true
		holds := answer()
		if holds {
			s.known[question], s.grown = true, true
		}
		if !outermost {
			return holds
		}
		settled := !s.grown
		if settled {
			for other := range s.open {
				s.known[other] = false
			}
		}
		clear(s.open)
		if s.grown = false; holds || settled {
			return holds
		}
	}
}

// code is a run of tokens in a unit.
type code struct {
	*index.Unit
	syntax.Range
}

func (c code) part(first, end syntax.Pos) code {
	return code{c.Unit, syntax.Range{First: first, End: end}}
}

// holds reports whether any of the symbols is among the tokens, as they are written.
func (c code) holds(symbols ...syntax.Sym) bool {
	for _, sym := range symbols {
		if c.Find(c.Range, sym) != syntax.NoPos {
			return true
		}
	}
	return false
}
