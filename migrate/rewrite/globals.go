package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var addressInitializer = finding.Define(finding.Kind{
	ID: "device-address-initializer", Severity: finding.Blocker, Title: "a device variable starts as an address",
	Meaning: "A device variable's first value is copied from the host, where the address of a string or of another variable is not the device's. " +
		"It is corrected only in a pointer or an array of pointers that is not const and is outside any function, and not for a const or managed target.",
	Fix: "Set the pointer from the host with cudaGetSymbolAddress and cudaMemcpyToSymbol, or hold an index or a char array instead.",
})

const variableHeader = "variable.hpp"

// rewriteGlobals keeps __device__, __constant__ and __managed__ variables as they are declared. As under
// nvcc, each is then a host object that holds the first value and names the device's copy.
func rewriteGlobals(c *engine.Context, d *declaration) {
	head := d.variables[0]
	var linkage string
	if !d.has(c.Unit, syntax.KwStatic) && !d.has(c.Unit, syntax.KwExtern) && !d.has(c.Unit, syntax.KwInline) && needsInternalLinkage(c, d) {
		linkage = "static"
	}
	for p := head.Specifiers.First; p < head.Whole.End; p = c.Skip(p) {
		if !isMemorySpace(c.Sym(p)) {
			continue
		}
		if linkage != "" && p == head.Specifiers.First {
			c.ReplaceToken(p, linkage)
			linkage = ""
		} else {
			c.Remove(one(p))
		}
	}
	if linkage != "" {
		c.InsertBefore(head.Specifiers.First, linkage+" ")
	}
	var marks string
	for _, v := range d.variables {
		declaredOnly := d.has(c.Unit, syntax.KwExtern) && v.Init.Empty()
		if blockAddressInitializer(c, v); isPlainConstant(c.Unit, v) {
			continue
		}
		c.Need(v.Name, variableHeader)
		switch {
		case declaredOnly && isUnbounded(c.Unit, v):
			copyBound(c, v)
		case declaredOnly || isTemplate(c.Unit, v):
		case c.MacroParam(c.Sym(v.Name)) >= 0 || c.Tokens[v.Name].Is(syntax.Pasted):
			c.Block(unreadVariable, head.Specifiers, engine.Problem{Subject: c.Body.Name, Message: "the uses of the variable that " + c.Body.Name + " declares cannot be found"})
		case !d.space.Has(index.Managed):
			marks += " SYCLIFY_DEVICE_VARIABLE(" + registeredName(c, v) + ");"
		default:
			marks += " SYCLIFY_MANAGED_VARIABLE(" + registeredName(c, v) + ");"
		}
		if v.Init.Empty() && !declaredOnly && isConstant(c.Unit, v) {
			c.InsertAfter(v.Declarator.End-1, "{}")
		}
	}
	if last := head.Whole.End - 1; c.Sym(last) == syntax.Semicolon && marks != "" {
		c.InsertAfter(last, marks)
	} else if marks != "" {
		c.Block(unreadVariable, head.Specifiers, engine.Problem{Subject: c.Text(head.Name), Message: "the declaration of " + c.Text(head.Name) + " does not end where it can be seen"})
	}
}

// needsInternalLinkage reports whether to write `static`. Unless it is declared extern somewhere,
// nvcc gives each translation unit a variable of its own.
func needsInternalLinkage(c *engine.Context, d *declaration) bool {
	head := d.variables[0]
	if isConstant(c.Unit, head) || c.Sym(head.Whole.First+2) == syntax.Greater || !head.Qualifier.Empty() {
		return false // constants have it already, and a specialisation takes its template's
	}
	for p := head.Specifiers.First; p < head.Specifiers.End; p = c.Skip(p) {
		for macro := range c.In.Macros(c.Text(p)) {
			if slices.ContainsFunc(macro.Tokens, func(t syntax.Token) bool { return t.Sym == syntax.KwStatic || t.Sym == syntax.KwExtern }) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(d.variables, func(v *syntax.Decl) bool { return variableFacts(c.In.Program).extern[c.Text(v.Name)] })
}

func isTemplate(u *index.Unit, d *syntax.Decl) bool { return u.Sym(d.Whole.First) == syntax.KwTemplate }

// isConstant reports whether the variable itself, and not what it points to, is const.
func isConstant(u *index.Unit, v *syntax.Decl) bool {
	constant := false
	for p := v.Specifiers.First; p < v.Specifiers.End; p = u.Skip(p) {
		if u.Sym(p) == syntax.KwConstexpr {
			return true
		}
		if u.Sym(p+1) == syntax.Less {
			p = max(p, u.SkipAngles(p+1)-1)
		}
		constant = constant || u.Sym(p) == syntax.KwConst
	}
	for p := v.Declarator.First; p < v.Name; p++ {
		constant = constant && u.Sym(p) != syntax.Star || u.Sym(p) == syntax.KwConst
	}
	return constant
}

// isPlainConstant reports whether kernels can read the variable as it stands.
func isPlainConstant(u *index.Unit, v *syntax.Decl) bool {
	facts, name := variableFacts(u.In.Program), u.Text(v.Name)
	return isConstant(u, v) && !v.Init.Empty() && !facts.extern[name] && !facts.symbols[name] && !u.SpaceOf(v.Specifiers).Has(index.Managed)
}

type variableNames struct {
	// extern holds the variables that some declaration calls extern, and symbols those passed to a function such as cudaMemcpyToSymbol.
	extern, symbols map[string]bool
	// usedInBothPasses holds those with a use outside every test of __CUDA_ARCH__.
	usedInBothPasses map[string]bool
}

var variableFacts = index.PerProgram(func(p *index.Program) variableNames {
	facts := variableNames{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, file := range p.Files {
		for _, u := range file.Units {
			for d := range declarationsIn(u, globalSpaces) {
				for _, v := range d.variables {
					facts.extern[u.Text(v.Name)] = facts.extern[u.Text(v.Name)] || d.has(u, syntax.KwExtern)
				}
			}
			for _, ref := range u.Refs {
				if name := u.Text(ref.Name.End - 1); ref.Variable != nil {
					facts.symbols[name] = facts.symbols[name] || isSymbolArgument(u, ref.Name)
					facts.usedInBothPasses[name] = facts.usedInBothPasses[name] || !dependsOnPass(u, ref.Name.First)
				}
			}
		}
	}
	return facts
})

// isSymbolArgument reports whether host code passes the name whole to CUDA, or to a function or macro of the user's that may do so.
func isSymbolArgument(u *index.Unit, name syntax.Range) bool {
	p := name.End
	if u.OnDevice(name.First) || u.Sym(p) != syntax.Comma && u.Sym(p) != syntax.RParen {
		return false
	}
	for u.Sym(p) != syntax.EOF && !u.Sym(p).IsCloser() {
		p = u.Skip(p)
	}
	if u.Sym(p) != syntax.RParen {
		return false
	}
	callee := u.Tokens[p].Match - 1
	if rule := u.RuleAt(callee); rule != nil {
		return strings.Contains(rule.Name, "Symbol")
	}
	return slices.ContainsFunc(u.In.Program.Definitions(u.Text(callee)), func(d *index.Definition) bool {
		return d.Routine != nil && slices.ContainsFunc(d.Unit.RefsIn(d.Routine.Range), func(ref index.Ref) bool {
			return ref.Rule != nil && strings.Contains(ref.Rule.Name, "Symbol")
		})
	})
}

// copyBound completes `extern T x[];` from the definition, since the size of the device's copy must be known.
func copyBound(c *engine.Context, v *syntax.Decl) {
	for _, d := range c.In.Program.Definitions(c.Text(v.Name)) {
		if d.Space == 0 || isUnbounded(d.Unit, d.Decl) || !d.Unit.Opens(d.Decl.Name+1, syntax.LBracket) {
			continue
		}
		bound := d.Unit.Inside(d.Decl.Name + 1)
		visible := true
		for p := bound.First; p < bound.End; p++ {
			name := d.Unit.Text(p)
			visible = visible && (!d.Unit.Sym(p).IsName() || slices.ContainsFunc(c.In.Program.Definitions(name), func(def *index.Definition) bool {
				return def.Unit.In == c.In && def.Offset() < c.Tokens[v.Name].Start || def.Unit.In != c.In && !def.Unit.In.IsRoot() && c.In.Sees(def.Unit.In)
			}))
		}
		if visible {
			c.InsertAfter(v.Name+1, d.Unit.File.Slice(d.Unit.Span(bound)))
			return
		}
	}
	c.Block(unreadVariable, v.Specifiers, engine.Problem{
		Subject: c.Text(v.Name), Message: "the size of " + c.Text(v.Name) + " is not known here", Fix: "Give the array's bound in this declaration.",
	})
}

// blockAddressInitializer allows an address only in a variable that is a pointer or an array of them, which the helpers can find and move.
func blockAddressInitializer(c *engine.Context, v *syntax.Decl) {
	stars := slices.Collect(c.Occurrences(syntax.Range{First: v.Declarator.First, End: v.Name}, syntax.Star))
	isMoved := len(stars) > 0 && !c.IsLocal(v) && !isPlainConstant(c.Unit, v)
	isText := isMoved && len(stars) == 1 && (holder{c.Unit, v}).says("char")
	holdsAddress := len(stars) > 0 && !isText && !isPlainConstant(c.Unit, v) && c.Find(v.Init, syntax.String) != syntax.NoPos
	for _, ref := range c.RefsIn(v.Init) {
		if target := ref.Variable; target != nil && !isUnevaluated(c, ref.Name.First) {
			array := target.Unit.Sym(target.Decl.Name+1) == syntax.LBracket && c.Sym(ref.Name.End) != syntax.LBracket
			plain := isPlainConstant(c.Unit, v) && isPlainConstant(target.Unit, target.Decl)
			moved := isMoved && variableAccessor(target) == "syclify::var" && !isTemplate(target.Unit, target.Decl) && !target.Space.Has(index.Shared)
			holdsAddress = holdsAddress || !plain && !moved && (array || c.Sym(ref.Name.First-1) == syntax.Amp)
		}
	}
	if holdsAddress {
		c.Block(addressInitializer, nameOf(v), engine.Problem{Message: c.Text(v.Name) + " is initialised with an address"})
	}
}

// isUnevaluated recognises a name that begins the operand of sizeof or decltype.
func isUnevaluated(c *engine.Context, p syntax.Pos) bool {
	for p--; c.Sym(p) == syntax.LParen || c.Sym(p) == syntax.Star; {
		p--
	}
	return c.Sym(p) == syntax.KwSizeof || c.Sym(p) == syntax.KwDecltype
}

// variableAccessor returns the helper through which code reaches a variable, or nothing if the name is enough.
func variableAccessor(variable *index.Definition) string {
	switch {
	case variable.Space.Has(index.Managed):
		return "syclify::managed"
	case isPlainConstant(variable.Unit, variable.Decl):
		return ""
	}
	return "syclify::var"
}

// rewriteGlobalUse reaches the device's copy. Host code keeps the bare name, which is the symbol.
func rewriteGlobalUse(c *engine.Context, ref index.Ref) {
	name, accessor := ref.Name, variableAccessor(ref.Variable)
	template := isTemplate(ref.Variable.Unit, ref.Variable.Decl) // each instance is registered by its uses
	if accessor == "" || isUnevaluated(c, name.First) || c.Sym(name.First-1) == syntax.KwUsing || c.Sym(name.First-1).IsTypeKeyword() ||
		!template && !ref.Variable.Space.Has(index.Managed) && c.Kind != syntax.MacroBody && !mayRunOnDevice(c, name.First) {
		return
	}
	if template && !variableFacts(c.In.Program).usedInBothPasses[c.Text(name.End-1)] {
		blockUnregistered(c, name)
	}
	if template && c.Sym(name.End) == syntax.Less {
		name.End = max(name.End, c.SkipAngles(name.End))
	}
	c.Need(name.First, variableHeader)
	c.Replace(name, accessor+"<", name, ">()")
}

// mayRunOnDevice also takes in the initialisers of members, which need no specifier to run there.
func mayRunOnDevice(c *engine.Context, p syntax.Pos) bool {
	f := c.FunctionAt(p)
	return c.OnDevice(p) || f == nil && len(c.Scopes) > 0 && c.Scopes[c.ScopeAt(p)].Kind == syntax.ClassScope
}

// dependsOnPass reports whether p is in a conditional that tests __CUDA_ARCH__.
func dependsOnPass(u *index.Unit, p syntax.Pos) bool {
	return isUnderArchitectureTest(u.File, u.Tokens[p].Start)
}

func isUnderArchitectureTest(file *syntax.File, offset int32) bool {
	for arm := file.ArmAt(offset); arm != nil; arm = arm.Parent {
		for test := arm; test != nil; test = test.Previous {
			if strings.Contains(file.Slice(test.Directive.Span), "__CUDA_ARCH__") {
				return true
			}
		}
	}
	return false
}

// blockUnregistered blocks a variable that only its uses can register, where the host may see none of them.
func blockUnregistered(c *engine.Context, name syntax.Range) {
	c.Block(unreadVariable, name, engine.Problem{
		Message: c.Spelling(name) + " is used only under a test of __CUDA_ARCH__, so the host cannot give it memory",
		Fix:     "Move the use into a __device__ function outside the #if.",
	})
}
