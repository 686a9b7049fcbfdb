package lsp

import (
	"fmt"
	"slices"

	"syclify/migrate"
	"syclify/migrate/edit"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// selection is a part of a migration: some spans of each file, or all of it where they are nil.
type selection map[*migrate.File][]syntax.Span

func (s selection) takes(file *migrate.File, span syntax.Span) bool {
	return s[file] == nil || slices.ContainsFunc(s[file], func(chosen syntax.Span) bool { return chosen.Contains(span) })
}

func (s selection) script(file *migrate.File) *edit.Script {
	return &edit.Script{
		Source: file.Text,
		Edits: slices.DeleteFunc(slices.Clone(file.Script.Edits), func(e edit.Edit) bool {
			addsIncludes := e.Rule == "#include" && e.Side == edit.After
			return !addsIncludes && !s.takes(file, e.Span)
		}),
		Indents: slices.DeleteFunc(slices.Clone(file.Script.Indents), func(i edit.Indentation) bool { return !s.takes(file, i.Span) }),
	}
}

func (s selection) blockers() (count int) {
	for file := range s {
		for _, f := range file.Findings {
			if f.Severity == finding.Blocker && s.takes(file, f.Span) {
				count++
			}
		}
	}
	return count
}

func changes(file *migrate.File) bool {
	return len(file.Script.Edits) > 0 || file.OutputPath != file.Path
}

// selectFile takes a file with those that would not build, or would not link, if it alone were migrated.
func selectFile(result *migrate.Result, start *migrate.File) selection {
	chosen := selection{}
	var take func(*index.File)
	take = func(indexed *index.File) {
		file := result.File(indexed.Path)
		if _, done := chosen[file]; done || !changes(file) {
			return
		}
		chosen[file] = nil
		for _, other := range indexed.Program.Files {
			if indexed.Sees(other) {
				take(other)
			}
		}
		for _, linked := range linkedWith(result, indexed) {
			take(linked)
		}
	}
	take(start.Index)
	return chosen
}

// linkedWith returns the files that declare what a file does, where that declaration changes.
func linkedWith(result *migrate.Result, file *index.File) (linked []*index.File) {
	for _, u := range file.Units {
		for i := range u.Decls {
			decl := &u.Decls[i]
			if decl.Name == syntax.NoPos || decl.Kind != syntax.FunctionDecl && decl.Kind != syntax.VariableDecl || u.IsLocal(decl) ||
				!touches(result.File(file.Path), u.Span(syntax.Range{First: decl.Whole.First, End: decl.Declarator.End})) {
				continue
			}
			for _, d := range file.Program.Definitions(u.Text(decl.Name)) {
				if d.Decl != nil && (isForward(u, decl) || isForward(d.Unit, d.Decl)) {
					linked = append(linked, d.Unit.In)
				}
			}
		}
	}
	return linked
}

// isForward reports whether a declaration leaves the definition to another.
func isForward(u *index.Unit, decl *syntax.Decl) bool {
	if decl.Kind == syntax.FunctionDecl {
		return u.Sym(decl.Whole.End-1) != syntax.RBrace
	}
	return u.Find(decl.Specifiers, syntax.KwExtern) != syntax.NoPos
}

// touches reports whether an edit, other than of the includes, begins within a span.
func touches(file *migrate.File, span syntax.Span) bool {
	edits := file.Script.Edits
	i, _ := slices.BinarySearchFunc(edits, span.Start, func(e edit.Edit, at int32) int { return int(e.Span.Start - at) })
	for ; i < len(edits) && edits[i].Span.Start < span.End; i++ {
		if edits[i].Rule != "#include" {
			return true
		}
	}
	return false
}

// kernelAt returns the kernel whose definition holds an offset.
func kernelAt(file *index.File, offset int32) *index.Routine {
	for _, u := range file.Units {
		for _, r := range u.Routines {
			if r.IsKernel() && u.Body == nil && !r.Function.Body.Empty() && holds(spanOf(r), offset) {
				return r
			}
		}
	}
	return nil
}

func spanOf(r *index.Routine) syntax.Span {
	if r.Function == nil && r.Unit.Macro() == nil {
		return syntax.Span{End: int32(len(r.Unit.File.Text))}
	}
	if r.Function == nil {
		return r.Unit.Directive.Span
	}
	if decl := r.Decl(); decl != nil {
		return r.Unit.Span(decl.Whole)
	}
	return r.Unit.Span(r.Range)
}

// kernelSelector gathers what has to change together with a kernel.
type kernelSelector struct {
	result *migrate.Result
	chosen selection
	seen   map[any]bool
	err    error
}

// selectKernel takes a kernel's declarations and launches, and the device code and variables that it uses.
// Once one of those is SYCL, so must every other kernel be that uses it.
func selectKernel(result *migrate.Result, kernel *index.Routine) (selection, error) {
	k := &kernelSelector{result: result, chosen: selection{}, seen: map[any]bool{}}
	k.takeRoutine(kernel)
	return k.chosen, k.err
}

func (k *kernelSelector) first(item any) bool {
	seen := k.seen[item]
	k.seen[item] = true
	return !seen
}

// take reports whether anything in the span changes.
func (k *kernelSelector) take(u *index.Unit, span syntax.Span) bool {
	file := k.result.File(u.In.Path)
	if !touches(file, span) {
		return false
	}
	k.chosen[file] = append(k.chosen[file], span)
	return true
}

func (k *kernelSelector) takeRoutine(r *index.Routine) {
	if !k.first(r) {
		return
	}
	changed := k.take(r.Unit, spanOf(r))
	for _, callee := range r.Callees {
		k.takeRoutine(callee)
	}
	for _, ref := range r.Unit.RefsIn(r.Range) {
		if ref.Variable != nil {
			k.takeVariable(ref.Variable)
		}
	}
	k.takeTypes(r.Unit, r.Range)
	if !changed {
		return
	}
	k.takeCallers(r)
	if r.Decl() == nil {
		return
	}
	for _, d := range r.Unit.In.Program.Definitions(r.Name) {
		if d.Decl != nil && d.Routine != nil && d.Routine.Space.OnDevice() && (d.Unit.In.Sees(r.Unit.In) || isForward(d.Unit, d.Decl) || isForward(r.Unit, r.Decl())) {
			k.takeRoutine(d.Routine)
		}
	}
	if r.IsKernel() {
		k.takeLaunches(r)
	}
}

// takeCallers passes through a macro that does not change, to the functions that use it.
func (k *kernelSelector) takeCallers(r *index.Routine) {
	for _, caller := range r.Callers {
		if !caller.Space.OnDevice() {
			continue
		}
		type expanded struct{ macro *index.Routine }
		if k.takeRoutine(caller); caller.Function == nil && k.first(expanded{caller}) {
			k.takeCallers(caller)
		}
	}
}

// takeTypes takes the device members of the classes that code names, since no name shows that an operator is called.
func (k *kernelSelector) takeTypes(u *index.Unit, code syntax.Range) {
	for p := code.First; p < code.End; p++ {
		if !u.Sym(p).IsName() {
			continue
		}
		for d := range u.In.Visible(u.Text(p)) {
			if d.Decl == nil || d.Decl.Kind != syntax.ClassDecl || !k.first(d) {
				continue
			}
			for _, member := range d.Unit.Routines {
				if member.Space.OnDevice() && d.Decl.Whole.Has(member.Range.First) {
					k.takeRoutine(member)
				}
			}
			k.takeTypes(d.Unit, d.Decl.Whole)
		}
	}
}

func (k *kernelSelector) takeVariable(variable *index.Definition) {
	if !k.first(variable) {
		return
	}
	k.take(variable.Unit, variable.Unit.Span(variable.Decl.Whole))
	name := variable.Unit.Text(variable.Decl.Name)
	for _, d := range variable.Unit.In.Program.Definitions(name) {
		if d.Space != 0 && (isForward(d.Unit, d.Decl) || isForward(variable.Unit, variable.Decl)) {
			k.takeVariable(d)
		}
	}
	for u, p := range mentions(variable.Unit.In, name) {
		if r := u.DeviceRoutine(p); r != nil {
			k.takeRoutine(r)
		} else {
			k.take(u, statementAround(u, p))
		}
	}
}

func (k *kernelSelector) takeLaunches(kernel *index.Routine) {
	for u, p := range mentions(kernel.Unit.In, kernel.Name) {
		next := p + 1
		if u.Sym(next) == syntax.Less {
			next = u.SkipAngles(next)
		}
		if u.Sym(next) != syntax.LaunchOpen {
			line := syntax.NewLines(u.File.Text).Line(u.Tokens[p].Start)
			k.err = fmt.Errorf("%s:%d uses %s through a pointer or a macro's argument; migrate the file", u.In.Path, line, kernel.Name)
		}
		k.take(u, statementAround(u, p))
	}
}

// mentions yields the uses of a name, outside declarations of it, in the files that see a given one.
func mentions(declaring *index.File, name string) func(yield func(*index.Unit, syntax.Pos) bool) {
	return func(yield func(*index.Unit, syntax.Pos) bool) {
		for _, file := range declaring.Program.Files {
			sym := file.Syntax.Sym(name)
			if sym == syntax.EOF || !file.Sees(declaring) {
				continue
			}
			for _, u := range file.Units {
				for i, token := range u.Tokens {
					p := syntax.Pos(i)
					if token.Sym == sym && !token.Is(syntax.Declares) && !u.IsMember(p) && u.LocalDecl(p) == nil && !yield(u, p) {
						return
					}
				}
			}
		}
	}
}

func statementAround(u *index.Unit, p syntax.Pos) syntax.Span {
	ends := func(p syntax.Pos) bool {
		return slices.Contains([]syntax.Sym{syntax.EOF, syntax.Semicolon, syntax.LBrace, syntax.RBrace}, u.Sym(p))
	}
	statement := syntax.Range{First: p, End: p}
	for !ends(statement.First - 1) {
		statement.First--
	}
	for !ends(statement.End) || u.Sym(statement.End) == syntax.LBrace && u.Find(statement, syntax.LaunchOpen) != syntax.NoPos {
		statement.End = u.Skip(statement.End)
	}
	return u.Span(statement)
}
