package index

import (
	"slices"
	"strings"

	"syclify/migrate/internal/parallel"
	"syclify/migrate/syntax"
)

// Definition is a macro, or a declaration outside any function.
type Definition struct {
	Unit *Unit
	// Decl is nil for a macro.
	Decl *syntax.Decl
	// Routine is set for a function and a macro.
	Routine *Routine
	// Namespace ends in `::` unless it is the global one. Class is the innermost class, or empty.
	Namespace, Class string
	// Space is set for a variable.
	Space Space

	word syntax.Word
}

// Offset is where the defined name is.
func (d *Definition) Offset() int32 {
	if d.Decl == nil {
		return d.Unit.Macro().Name.Start
	}
	return d.Unit.Tokens[max(d.Decl.Name, d.Decl.Whole.First)].Start
}

// Liveness says whether the definition is compiled.
func (d *Definition) Liveness() Liveness { return d.Unit.In.LivenessAt(d.Offset()) }

// Definitions returns every definition of an unqualified name in the program, visible or not.
func (p *Program) Definitions(name string) []*Definition {
	return p.names.Get(syntax.NewWord(name)).definitions
}

// Visible yields the definitions of an unqualified name that the file can see and that can be compiled.
func (f *File) Visible(name string) func(yield func(*Definition) bool) {
	return func(yield func(*Definition) bool) { f.eachVisible(syntax.NewWord(name), yield) }
}

// VisibleWord is Visible for a word of some file, and quicker.
func (f *File) VisibleWord(word syntax.Word) func(yield func(*Definition) bool) {
	return func(yield func(*Definition) bool) { f.eachVisible(word, yield) }
}

// eachVisible stands apart so that the iterators are small enough to inline. Otherwise each loop over one allocates.
func (f *File) eachVisible(word syntax.Word, yield func(*Definition) bool) {
	for d := range f.sharing(f.Program.names.Get(word)) {
		if d.Liveness() != Dead && !yield(d) {
			return
		}
	}
}

// name is what a program defines under one spelling.
type name struct {
	definitions []*Definition
	crowd       *crowd
}

// crowd sorts out a name that many files define, such as `main`, so that a file need not look at them all.
type crowd struct {
	// private holds the definitions that only one translation unit has.
	private map[int32][]*Definition
	shared  []*Definition
}

const smallestCrowd = 16

func (p *Program) findCrowds() {
	for word, known := range p.names.All() {
		if len(known.definitions) < smallestCrowd {
			continue
		}
		c := &crowd{private: map[int32][]*Definition{}}
		for _, d := range known.definitions {
			if roots := d.Unit.In.roots; len(roots) == 1 {
				c.private[roots[0]] = append(c.private[roots[0]], d)
			} else {
				c.shared = append(c.shared, d)
			}
		}
		p.names.At(word).crowd = c
	}
}

// sharing yields the definitions of a name that share a translation unit with the file.
func (f *File) sharing(known name) func(yield func(*Definition) bool) {
	return func(yield func(*Definition) bool) { f.eachSharing(known, yield) }
}

func (f *File) eachSharing(known name, yield func(*Definition) bool) {
	candidates := known.definitions
	if len(candidates) == 0 {
		return
	}
	if c := known.crowd; c != nil && len(candidates) >= len(f.roots) {
		candidates = slices.Clip(c.shared)
		for _, root := range f.roots {
			candidates = append(candidates, c.private[root]...)
		}
	}
	f.charge(1 + len(candidates)/definitionsPerLookup)
	for _, d := range candidates {
		if f.Sees(d.Unit.In) && !yield(d) {
			return
		}
	}
}

// Macros yields the macros of a name that the file can see.
func (f *File) Macros(name string) func(yield func(*Unit) bool) {
	return func(yield func(*Unit) bool) { f.eachMacro(name, yield) }
}

func (f *File) eachMacro(name string, yield func(*Unit) bool) {
	for d := range f.Visible(name) {
		if d.Decl == nil && !yield(d.Unit) {
			return
		}
	}
}

// HasMacro reports whether the file can see a macro of a name.
func (f *File) HasMacro(name string) bool {
	for range f.Macros(name) {
		return true
	}
	return false
}

// operatorName is what operators and device lambdas are filed under, since no call names them.
const operatorName = "operator"

// usingName is what each `using namespace` outside a function is filed under: alone, and followed by its last word.
const usingName = "using namespace "

// allNamed is Visible with the definitions in dead arms too.
func (f *File) allNamed(name string) func(yield func(*Definition) bool) {
	return func(yield func(*Definition) bool) { f.eachSharing(f.Program.names.Get(syntax.NewWord(name)), yield) }
}

// usings yields those that the file can see, in dead arms too. The last word may be empty, for all of them.
func (f *File) usings(lastWord string) func(yield func(*Definition) bool) {
	return f.allNamed(usingName + lastWord)
}

func (p *Program) collectDefinitions() {
	found := make([][]Definition, len(p.Files))
	parallel.Each(p.Files, func(i int, file *File) { found[i] = file.collectDefinitions() })
	count := 0
	for _, definitions := range found {
		count += len(definitions)
	}
	p.names.Reserve(count)
	p.undefined = map[string]bool{}
	room := make([]*Definition, count) // most names have one definition, and need no slice of their own
	for i, file := range p.Files {
		for k := range found[i] {
			if d, known := &found[i][k], p.names.At(found[i][k].word); known.definitions == nil {
				known.definitions, room = append(room[:0:1], d), room[1:]
			} else {
				known.definitions = append(known.definitions, d)
			}
		}
		for _, directive := range file.Syntax.Directives {
			if directive.Kind == syntax.Undef && len(directive.Operands) > 0 {
				p.undefined[file.Syntax.TokenText(directive.Operands[0])] = true
			}
		}
	}
}

// collectDefinitions makes the file's units and routines, and returns what they define.
func (f *File) collectDefinitions() []Definition {
	found := make([]Definition, 0, mostDefinitions(f.Syntax))
	f.Units = make([]*Unit, len(f.Syntax.Units))
	units := make([]Unit, len(f.Units))
	for i, parsed := range f.Syntax.Units {
		units[i] = Unit{Unit: parsed, In: f}
		f.Units[i] = &units[i]
		found = units[i].appendDefinitions(found)
	}
	return found
}

// mostDefinitions is a quick estimate from above.
func mostDefinitions(file *syntax.File) int {
	count := len(file.Units)
	for _, u := range file.Units {
		for i := range u.Decls {
			if u.Scopes[u.Decls[i].Scope].Kind < syntax.TemplateScope {
				count++
			}
		}
	}
	return count
}

func (u *Unit) appendDefinitions(found []Definition) []Definition {
	if macro := u.Macro(); macro != nil {
		u.Body = &Routine{Unit: u, Name: u.File.TokenText(macro.Name), Range: u.All()}
		found = append(found, Definition{Unit: u, Routine: u.Body, word: u.File.WordOf(macro.Name)})
	} else if u.Kind == syntax.Reading && u.File.IsStatements {
		u.Body = &Routine{Unit: u, Name: u.In.Path, Range: u.All()}
	}
	u.makeRoutines()
	routines := u.Routines // they are in the order of their declarations
	for i := range u.Decls {
		decl := &u.Decls[i]
		if decl.Kind == syntax.ParameterDecl || decl.Kind == syntax.TemplateParameterDecl ||
			decl.Name == syntax.NoPos && decl.Kind != syntax.UsingNamespaceDecl || u.IsLocal(decl) {
			continue
		}
		d := Definition{Unit: u, Decl: decl}
		for ; len(routines) > 0 && int(routines[0].Function.Decl) <= i; routines = routines[1:] {
			if int(routines[0].Function.Decl) == i {
				d.Routine = routines[0]
			}
		}
		d.Namespace, d.Class = u.owners(decl.Scope)
		if d.Routine != nil && !decl.Qualifier.Empty() {
			d.Class = u.lastQualifier(decl.Qualifier)
		}
		if decl.Kind == syntax.UsingNamespaceDecl {
			d.word = syntax.NewWord(usingName)
			found = append(found, d)
			d.word = syntax.NewWord(usingName + u.Text(decl.Init.End-1))
		} else {
			d.word = u.Word(decl.Name)
		}
		found = append(found, d)
	}
	return found
}

// IsLocal reports whether a declaration is inside a function. A variable in a macro's body is taken to be.
func (u *Unit) IsLocal(decl *syntax.Decl) bool {
	for scope := decl.Scope; scope > 0; scope = u.Scopes[scope].Parent {
		if kind := u.Scopes[scope].Kind; kind == syntax.FunctionScope || kind == syntax.BlockScope {
			return true
		}
	}
	return u.Body != nil && decl.Scope == 0 && decl.Kind == syntax.VariableDecl
}

// owners returns the namespace and the innermost class around a scope.
func (u *Unit) owners(scope int32) (namespace, class string) {
	for ; scope > 0; scope = u.Scopes[scope].Parent {
		switch s := u.Scopes[scope]; {
		case s.Kind == syntax.NamespaceScope && s.Owner >= 0:
			namespace = u.Text(u.Decls[s.Owner].Name) + "::" + namespace
		case class != "":
		case s.Kind == syntax.ClassScope || s.Kind == syntax.EnumScope:
			if class = u.Text(u.Decls[s.Owner].Name); class == "" {
				class = "(unnamed)"
			}
		case s.Kind == syntax.FunctionScope && u.Functions[s.Owner].Decl >= 0:
			if qualifier := u.Decls[u.Functions[s.Owner].Decl].Qualifier; !qualifier.Empty() {
				class = u.lastQualifier(qualifier)
			}
		}
	}
	return namespace, class
}

// lastQualifier returns `B` for `A::B<T>::`.
func (u *Unit) lastQualifier(qualifier syntax.Range) string {
	last := qualifier.End - 1
	for last > qualifier.First && (u.Sym(last) == syntax.Scoped || u.Sym(last) == syntax.Tilde) {
		last--
	}
	if u.Sym(last) == syntax.Greater {
		last = u.SkipAnglesBack(last) - 1
	}
	return u.Text(last)
}

// Spelling joins the tokens of r with nothing between them, and without a leading `::`.
func (u *Unit) Spelling(r syntax.Range) string {
	var text strings.Builder
	for p := r.First; p < r.End; p++ {
		text.WriteString(u.Text(p))
	}
	return strings.TrimPrefix(text.String(), "::")
}
