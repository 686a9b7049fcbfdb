package index

import "syclify/migrate/syntax"

// Unbuilt reports whether the code at an offset is dead, or would be if the build left alone the macros that the tree
// defines, such as a HAS_FEATURE that a header derives from __CUDA_ARCH__. A build can define those all the same, so
// such code is analysed and marked like any other, and only its findings count for less. It is worked out on demand,
// since few places have a finding.
func (f *File) Unbuilt(offset int32) bool {
	if liveness := f.LivenessAt(offset); liveness != Maybe {
		return liveness == Dead
	}
	for _, device := range [...]bool{false, true} {
		budget := conditionBudget
		if (condition{file: f, device: device, budget: &budget, trusting: true}).takes(f.Syntax.ArmAt(offset)) != Dead {
			return false
		}
	}
	return true
}

// takes says whether an arm of c's file is taken. A nil arm is the file itself.
func (c condition) takes(arm *syntax.Arm) Liveness {
	taken := Live
	for ; arm != nil && taken != Dead; arm = arm.Parent {
		if *c.budget--; *c.budget < 0 {
			return Maybe
		}
		taken = min(taken, c.holds(arm.Directive))
		for earlier := arm.Previous; earlier != nil; earlier = earlier.Previous {
			if *c.budget--; *c.budget < 0 {
				return Maybe
			}
			taken = min(taken, Live-c.holds(earlier.Directive))
		}
	}
	return taken
}

// trustedMacro is macro for a name that headers, or several arms, define.
func (c *condition) trustedMacro(name string) (defined, worth value) {
	var sole *Unit
	ruledOut := false
	for d := range c.file.allNamed(name) {
		if d.Decl != nil {
			continue
		}
		in := *c
		in.file = d.Unit.In
		arm := in.file.Syntax.ArmAt(d.Offset())
		if in.file == c.file && d.Offset() > c.offset || c.file.Program.undefined[name] || arm != nil && in.file.leavesToBuild(arm, name) {
			return value{}, value{}
		}
		switch taken := in.takes(arm); {
		case taken == Dead || in.file.liveness == Dead:
			ruledOut = true
		case taken == Maybe || sole != nil || !c.hasIncluded(in.file):
			return value{}, value{}
		default:
			sole = d.Unit
		}
	}
	if sole != nil {
		return truth(true), c.worth(sole)
	}
	return value{0, ruledOut}, value{0, ruledOut}
}

// leavesToBuild recognises the arm of a definition that is only a default, or that `#if 0` has switched off.
func (f *File) leavesToBuild(arm *syntax.Arm, name string) bool {
	for _, token := range arm.Directive.Operands {
		if text := f.Syntax.TokenText(token); text == name || text == "0" && len(arm.Directive.Operands) == 1 {
			return true
		}
	}
	return false
}

// hasIncluded reports whether other is c's file, or a header that it has included by now.
func (c *condition) hasIncluded(other *File) bool {
	seen := map[*File]bool{c.file: true}
	for _, include := range c.file.Includes {
		if include.Target != nil && include.Directive.Span.Start < c.offset {
			include.Target.Walk(func(file *File) bool {
				*c.budget--
				enter := !seen[file] && !seen[other] && *c.budget > 0
				seen[file] = true
				return enter
			})
		}
	}
	return seen[other]
}
