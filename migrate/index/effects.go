package index

import (
	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var effectFinders []func(*Routine) rules.Effect

// FindEffects registers, while the program initialises, a source of effects that no rule's record can state,
// such as the instructions of inline PTX. It is asked once about each routine of device code, from any goroutine.
func FindEffects(find func(*Routine) rules.Effect) { effectFinders = append(effectFinders, find) }

func (r *Routine) gain(effects rules.Effect) {
	if effects&^r.Effects == 0 {
		return
	}
	r.Effects |= effects
	for _, caller := range r.Callers {
		caller.gain(effects)
	}
}

// ownEffects returns the effects of the routine's own text.
func (r *Routine) ownEffects() (effects rules.Effect) {
	if r.Function != nil && !r.Space.OnDevice() {
		return 0
	}
	for _, ref := range r.Unit.RefsIn(r.Range) {
		if ref.Rule != nil && ref.Rule.Effects&^effects != 0 && r.Unit.In.LivenessAt(r.Unit.Tokens[ref.Name.First].Start) != Dead {
			effects |= ref.Rule.Effects
		}
	}
	if r.Space.OnDevice() {
		for _, find := range effectFinders {
			effects |= find(r)
		}
	}
	return effects
}

func (p *Program) spreadEffects() {
	// Macros are one job, and the first, since they all wait for what the whole program pastes.
	jobs := make([][]*Routine, 1, len(p.Files)+1)
	for _, file := range p.Files {
		for _, u := range file.Units {
			if u.Body != nil {
				jobs[0] = append(jobs[0], u.Body)
			}
			jobs[0] = append(jobs[0], u.Arguments...)
			if len(u.Routines) > 0 {
				jobs = append(jobs, u.Routines)
			}
		}
	}
	parallel.Each(jobs, func(_ int, routines []*Routine) {
		for _, r := range routines {
			r.own = r.ownEffects()
		}
	})
	for r := range p.Routines() {
		r.gain(r.own)
	}
	p.spreadTypeEffects()
	// No name shows that an operator or a functor is called, so a kernel is taken to call all that it can see.
	for _, file := range p.Files {
		var unnamed rules.Effect
		for d := range file.Visible(operatorName) {
			if d.Routine != nil {
				unnamed |= d.Routine.Effects
			}
		}
		for _, u := range file.Units {
			for _, r := range u.Routines {
				if r.IsKernel() {
					r.Effects |= unnamed
				}
			}
		}
	}
}

// spreadTypeEffects allows for a collective that an alias or a member names outside any function. Any kernel
// of its translation unit may reach it, through a template's argument for one.
func (p *Program) spreadTypeEffects() {
	const collective = rules.Warp | rules.Barrier
	for _, file := range p.Files {
		var effects rules.Effect
		for _, u := range file.Units {
			for _, ref := range u.Refs {
				if ref.Rule != nil && ref.Rule.Effects&collective&^effects != 0 && !u.inRoutine(ref.Name.First) &&
					file.LivenessAt(u.Tokens[ref.Name.First].Start) != Dead {
					effects |= ref.Rule.Effects & collective
				}
			}
		}
		if effects == 0 {
			continue
		}
		for r := range p.Routines() {
			if r.IsKernel() && file.Sees(r.Unit.In) {
				r.Effects |= effects
			}
		}
	}
}

func (u *Unit) inRoutine(p syntax.Pos) bool {
	for range u.Around(p) {
		return true
	}
	return false
}
