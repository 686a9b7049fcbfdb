package index

import "syclify/migrate/internal/parallel"

// Liveness says whether code is compiled.
type Liveness uint8

const (
	// Dead code cannot be compiled: `#if 0`, another vendor's arm, or one that the configuration rules out.
	Dead Liveness = iota
	// Maybe depends on the build, or on whether host or device code is being compiled.
	Maybe
	// Live code is always compiled.
	Live
)

// LivenessAt says whether the code at an offset is compiled.
func (f *File) LivenessAt(offset int32) Liveness { return min(f.liveness, f.armLiveness(offset)) }

func (f *File) armLiveness(offset int32) Liveness {
	if arm := f.Syntax.ArmAt(offset); arm != nil {
		return f.arms[arm.Index]
	}
	return Live
}

func (p *Program) findLiveness() {
	parallel.Each(p.Files, func(_ int, file *File) { file.evaluateArms() })
	var spread func(file *File, liveness Liveness)
	spread = func(file *File, liveness Liveness) {
		if liveness <= file.liveness {
			return
		}
		file.liveness = liveness
		for _, include := range file.Includes {
			if include.Target != nil {
				spread(include.Target, file.LivenessAt(include.Directive.Span.Start))
			}
		}
	}
	for i, file := range p.Files {
		if file.IsRoot() || file.roots[0] == int32(i) {
			spread(file, Live)
		}
	}
}

// evaluateArms tries each arm in nvcc's two passes, for the host and for the device.
func (f *File) evaluateArms() {
	type state struct{ taken, anyTaken [2]Liveness }
	states := make([]state, len(f.Syntax.Arms))
	f.arms = make([]Liveness, len(states))
	for i, arm := range f.Syntax.Arms {
		s := &states[i]
		for pass := range s.taken {
			holds := f.evaluateCondition(arm.Directive, pass == 1)
			s.taken[pass], s.anyTaken[pass] = holds, holds
			if arm.Previous != nil {
				earlier := states[arm.Previous.Index].anyTaken[pass]
				s.taken[pass], s.anyTaken[pass] = min(holds, Live-earlier), max(holds, earlier)
			}
			if arm.Parent != nil {
				s.taken[pass] = min(s.taken[pass], states[arm.Parent.Index].taken[pass])
			}
		}
		if f.arms[i] = s.taken[0]; s.taken[0] != s.taken[1] {
			f.arms[i] = Maybe
		}
	}
}
