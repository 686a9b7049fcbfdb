package index

import (
	"slices"
	"sort"

	"syclify/migrate/syntax"
)

// IsArgument reports whether the routine is the argument of a macro that puts it in device code, as the body in
// `FOR_ALL(i, n, { v[i] = 0; })` is.
func (r *Routine) IsArgument() bool { return r.Function == nil && r != r.Unit.Body }

// argumentAt returns the argument that holds p, or nil. One word is left as it is, since it may be pasted or name a type.
func (u *Unit) argumentAt(p syntax.Pos) *Routine {
	i := sort.Search(len(u.Arguments), func(i int) bool { return u.Arguments[i].Range.End > p })
	if i == len(u.Arguments) || !u.Arguments[i].Range.Has(p) || u.Arguments[i].Range.End == u.Arguments[i].Range.First+1 {
		return nil
	}
	return u.Arguments[i]
}

// findDeviceArguments makes a routine of each such argument, which the code that receives it calls.
func (p *Program) findDeviceArguments() {
	var macros []*Unit
	for _, file := range p.Files {
		for _, u := range file.Units {
			if u.Kind == syntax.MacroBody && u.Macro().FunctionLike && slices.ContainsFunc(u.Routines, func(r *Routine) bool { return r.Space.OnDevice() }) {
				macros = append(macros, u)
			}
		}
	}
	const deepest = 8 // macros that pass the argument on
	for depth := 0; len(macros) > 0 && depth < deepest; depth++ {
		macros = p.addArgumentsOf(macros)
	}
}

// addArgumentsOf returns the macros that gained an argument.
func (p *Program) addArgumentsOf(macros []*Unit) (gained []*Unit) {
	names, receivers := new(syntax.WordSet), map[*Unit][][]*Routine{}
	for _, macro := range macros {
		names.Add(macro.File.WordOf(macro.Macro().Name))
		receivers[macro] = macro.receivers()
	}
	for _, file := range p.Files {
		marks := file.Syntax.Marks(names)
		for _, u := range file.Units {
			before := len(u.Arguments)
			for at := range u.Marked(marks) {
				if !u.Opens(at+1, syntax.LParen) || u.OnDevice(at) {
					continue
				}
				for macro := range file.Macros(u.Text(at)) {
					u.addArguments(at+1, receivers[macro])
				}
			}
			if len(u.Arguments) > before && u.Kind == syntax.MacroBody && u.Macro().FunctionLike {
				gained = append(gained, u)
			}
		}
	}
	return gained
}

// receivers returns, for each parameter of a macro, the device code that it stands in.
func (u *Unit) receivers() [][]*Routine {
	all := make([][]*Routine, len(u.Macro().Params))
	for _, r := range slices.Concat(u.Routines, u.Arguments) {
		code := r.Range
		if r.Function != nil {
			code.First = max(code.First, r.Function.Params.End)
		}
		for i, parameter := range u.Macro().Params {
			if r.Space.OnDevice() && u.Find(code, parameter) != syntax.NoPos {
				all[i] = append(all[i], r)
			}
		}
	}
	return all
}

func (u *Unit) addArguments(open syntax.Pos, receivers [][]*Routine) {
	arguments := u.MacroArguments(open)
	for i, code := range arguments[:min(len(arguments), len(receivers))] {
		if i == len(receivers)-1 { // it may be variadic
			code.End = u.Inside(open).End
		}
		at := sort.Search(len(u.Arguments), func(i int) bool { return u.Arguments[i].Range.End > code.First })
		if len(receivers[i]) == 0 || code.Empty() {
			continue
		}
		if at == len(u.Arguments) || u.Arguments[at].Range.First >= code.End {
			u.Arguments = slices.Insert(u.Arguments, at, &Routine{Unit: u, Range: code, Space: Device})
		}
		for _, receiver := range receivers[i] {
			receiver.Callees = append(receiver.Callees, u.Arguments[at])
		}
	}
}
