package index

import (
	"slices"

	"syclify/migrate/syntax"
)

// Inclusion is the #include of a file of statements. The file counts as a macro that is used there.
type Inclusion struct {
	// Before is the token that follows the directive.
	Before syntax.Pos
	// From is the innermost function or file of statements around the directive.
	From, Body *Routine
}

// readStatementFiles parses again, as statements, the files that are included only where a statement may begin.
func (p *Program) readStatementFiles() {
	var amongStatements map[*File][]*Include
	var visit func(file *File)
	visit = func(file *File) {
		for i := range file.Includes {
			include, main := &file.Includes[i], file.Syntax.Units[0]
			target := include.Target
			if target == nil || !main.MayBeginStatement(main.PosAt(include.Directive.Span.Start)) || slices.Contains(amongStatements[target], include) {
				continue
			}
			if amongStatements == nil {
				amongStatements = map[*File][]*Include{}
			}
			if amongStatements[target] = append(amongStatements[target], include); len(amongStatements[target]) < len(target.Includers) {
				continue
			}
			if parsed, err := syntax.ParseStatements(target.Syntax.Text); err == nil {
				target.Syntax = parsed
				visit(target)
			}
		}
	}
	for _, file := range p.Files {
		visit(file)
	}
}

// linkInclusions makes each file of statements a callee of the device code that includes it.
func (f *File) linkInclusions() {
	for _, include := range f.Includes {
		at := include.Directive.Span.Start
		if include.Target == nil || !include.Target.Syntax.IsStatements || f.LivenessAt(at) == Dead {
			continue
		}
		for _, u := range f.Units {
			for _, reading := range include.Target.Units {
				if u.Kind == syntax.Reading && reading.Kind == syntax.Reading {
					u.include(Inclusion{Before: u.PosAt(at), Body: reading.Body})
				}
			}
		}
	}
}

func (u *Unit) include(inclusion Inclusion) {
	for r := range u.Around(inclusion.Before) {
		if inclusion.From == nil {
			inclusion.From = r
			u.Inclusions = append(u.Inclusions, inclusion)
		}
		if r.Function == nil || r.Space.OnDevice() {
			r.Callees = append(r.Callees, inclusion.Body)
		}
	}
}
