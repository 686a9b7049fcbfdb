package csource

import (
	"bytes"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// chooseArms makes one file of a model take the nth arm of each conditional, or the last if it has fewer.
// It changes no line needlessly, since a model that reads as an earlier one did is not checked.
func (m *model) chooseArms(i, nth int) {
	file := m.files[i]
	position, followed := map[*syntax.Arm]int{}, map[*syntax.Arm]bool{}
	first, matters := map[*syntax.Arm]*syntax.Arm{}, map[*syntax.Arm]bool{}
	for _, arm := range file.Syntax.Arms {
		if first[arm] = arm; arm.Previous != nil {
			position[arm], followed[arm.Previous], first[arm] = position[arm.Previous]+1, true, first[arm.Previous]
		}
		matters[first[arm]] = matters[first[arm]] || m.bearsOnTypes(i, arm.Span)
	}
	for _, arm := range file.Syntax.Arms {
		d := arm.Directive
		if d.Kind == syntax.Else || !matters[first[arm]] || testsCpp(file.Syntax, d) || file.Syntax.IsDefault(d) {
			continue
		}
		taken := file.LivenessAt(d.Span.End) != index.Dead && (position[arm] >= nth || !followed[arm])
		if testsUndefined(file, d) && taken == (d.Kind == syntax.Ifndef) {
			continue
		}
		keyword, value := "#if ", "0"
		if d.Kind == syntax.Elif {
			keyword = "#elif "
		}
		if taken {
			value = "1"
		}
		m.overwrite(i, d.Span, keyword+value)
	}
}

// testsUndefined recognises an #ifdef or #ifndef of a macro that only a build could define.
func testsUndefined(file *index.File, d *syntax.Directive) bool {
	if d.Kind != syntax.Ifdef && d.Kind != syntax.Ifndef || len(d.Operands) == 0 {
		return false
	}
	name := file.Syntax.TokenText(d.Operands[0])
	return !isPredefined(file.Program.Config, name) && len(file.Program.Definitions(name)) == 0
}

// bearsOnTypes reports whether more is left in a span than conditions, and macros for numbers that the prelude stands in for.
func (m *model) bearsOnTypes(i int, span syntax.Span) bool {
	file := m.files[i]
	isBlank := func(start, end int32) bool { return len(bytes.TrimSpace(m.texts[i][start:end])) == 0 }
	for _, d := range file.Syntax.DirectivesIn(span) {
		if d.Kind >= syntax.If || d.Macro != nil && isSometimesNumber(file, file.Syntax.TokenText(d.Macro.Name)) {
			if !isBlank(span.Start, d.Span.Start) {
				return true
			}
			span.Start = d.Span.End
		}
	}
	return !isBlank(span.Start, span.End)
}
