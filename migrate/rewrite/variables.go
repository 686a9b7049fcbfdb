package rewrite

import (
	"slices"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var unreadVariable = finding.Define(finding.Kind{
	ID: "unparsed-variable", Severity: finding.Blocker, Title: "a variable's declaration could not be followed",
	Meaning: "A __shared__, __constant__, __device__ or __managed__ variable is rewritten with its uses, and here its memory space, type and name are not all in one place.",
	Fix:     "Write the whole declaration together, with the variable's name, and put any #if around it.",
})

const (
	globalSpaces = index.Device | index.Constant | index.Managed
	// memorySpaces leaves out __device__, which is a function's specifier too.
	memorySpaces = index.Shared | index.Constant | index.Managed
)

func init() {
	engine.Pass("variables", rewriteVariables)
	engine.Rewrite("memory-space", dropMemorySpace)
	engine.Rewrite(engine.VariableRewrite, rewriteVariableUse)
}

func rewriteVariables(c *engine.Context) {
	var read []syntax.Range
	for d := range declarationsIn(c.Unit, index.Shared|globalSpaces) {
		read = append(read, d.whole())
		c.Atomically(func() {
			switch head := d.variables[0]; {
			case c.Find(d.whole(), c.File.Sym(engine.Poison)) != syntax.NoPos, blockUnreadable(c, d):
			case d.space.Has(index.Shared):
				rewriteShared(c, d)
			case c.FunctionAt(head.Name) == nil || d.has(c.Unit, syntax.KwExtern):
				rewriteGlobals(c, d)
			default:
				rewriteStaticLocals(c, d)
			}
		})
		for p := d.whole().First; p < d.whole().End; p = c.Skip(p) {
			if isMemorySpace(c.Sym(p)) {
				c.Claim(one(p))
			}
		}
	}
	blockStrayMemorySpaces(c, read)
}

func isMemorySpace(sym syntax.Sym) bool {
	return sym == syntax.KwDevice || syntax.KwShared <= sym && sym <= syntax.KwManaged
}

// blockUnreadable blocks a declaration whose memory space differs between builds, and reports whether it did.
func blockUnreadable(c *engine.Context, d *declaration) bool {
	head := d.variables[0]
	varies := d.space.Has(index.Shared) && c.HoldsDirective(syntax.Range{First: head.Specifiers.First, End: head.Name + 1}) &&
		c.Find(head.Specifiers, syntax.LBrace) == syntax.NoPos
	for p := head.Specifiers.First; p < head.Specifiers.End; p = c.Skip(p) {
		all := c.SpaceOf(one(p))
		for macro := range c.In.Macros(c.Text(p)) {
			// The choice between __constant__ and __device__ changes nothing.
			own := macro.SpaceOf(macro.All())
			varies = varies || own&(index.Shared|index.Managed) != all&(index.Shared|index.Managed)
		}
	}
	if varies {
		c.Block(unreadVariable, head.Specifiers, engine.Problem{Subject: c.Text(head.Name), Message: "the memory space or type of " + c.Text(head.Name) + " depends on an #if"})
	}
	return varies
}

// memorySpaceMacros names the macros that stand for a memory space, as `#define SHARED __shared__` does.
var memorySpaceMacros = index.PerProgram(func(p *index.Program) *syntax.WordSet {
	names := new(syntax.WordSet)
	for _, file := range p.Files {
		for _, u := range file.Units {
			if isSpecifierMacro(u) && u.SpaceOf(u.All()).Has(memorySpaces) {
				names.Add(u.File.WordOf(u.Macro().Name))
			}
		}
	}
	return names
})

func isSpecifierMacro(u *index.Unit) bool {
	return u.Macro() != nil && len(u.Decls) == 0 && u.Find(u.All(), syntax.Semicolon) == syntax.NoPos && u.Find(u.All(), syntax.LBrace) == syntax.NoPos
}

// blockStrayMemorySpaces blocks such a macro outside every declaration that was read. It now expands to no memory space.
func blockStrayMemorySpaces(c *engine.Context, read []syntax.Range) {
	macros := memorySpaceMacros(c.In.Program)
	if macros.Empty() || c.Kind == syntax.Condition || isSpecifierMacro(c.Unit) {
		return
	}
	slices.SortFunc(read, func(a, b syntax.Range) int { return int(a.First - b.First) })
	for p := range c.All().End {
		for len(read) > 0 && read[0].End <= p {
			read = read[1:]
		}
		if c.Sym(p).IsName() && macros.Has(c.Word(p)) && c.SpaceOf(one(p)).Has(memorySpaces) && (len(read) == 0 || !read[0].Has(p)) {
			c.Block(unreadVariable, one(p), engine.Problem{Message: "no variable could be read after " + c.Text(p)})
		}
	}
}

// dropMemorySpace is reached by a specifier that no declaration has claimed.
func dropMemorySpace(c *engine.Context, ref index.Ref) {
	if ref.Rule.Name == "__shared__" && rewriteAnonymousUnion(c, ref.Name.First) {
		return
	}
	if !isSpecifierMacro(c.Unit) {
		c.Block(unreadVariable, ref.Name, engine.Problem{Message: "no variable could be read after " + ref.Rule.Name, Undeclared: true})
		return
	}
	name := ref.Name
	if ref.Rule.Name == "__shared__" { // what is left of the macro is used as a type
		for c.Sym(name.First-1) == syntax.KwExtern || c.Sym(name.First-1) == syntax.KwStatic {
			name.First--
		}
	}
	c.Remove(name)
}

func rewriteVariableUse(c *engine.Context, ref index.Ref) {
	if ref.Variable.Space.Has(index.Shared) {
		wrapUse(c, ref.Name, "syclify::var(", ")")
	} else {
		rewriteGlobalUse(c, ref)
	}
}

// wrapUse puts a name inside a call that returns a reference to what the name stood for.
func wrapUse(c *engine.Context, name syntax.Range, opening, closing string) {
	if c.Sym(name.First-2) == syntax.KwDecltype && c.Sym(name.First-1) == syntax.LParen && c.Sym(name.End) == syntax.RParen {
		c.Replace(syntax.Range{First: name.First - 2, End: name.End + 1}, "std::remove_reference_t<decltype("+opening, name, closing+")>")
		return
	}
	c.Replace(name, opening, name, closing)
}
