package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var (
	indirectCall = finding.Define(finding.Kind{
		ID: "device-indirect-call", Severity: finding.Blocker, Title: "device code calls a function chosen at run time",
		Meaning: "SYCL kernels cannot call virtual functions. They can call through a pointer only if every function that it may be can be named there.",
		Fix:     "Pass the function or the class as a template argument, or store a tag and choose the call with a switch.",
	})
	deviceHostCall = finding.Define(finding.Kind{
		ID: "device-runtime-call", Severity: finding.Blocker, Title: "device code calls the CUDA runtime",
		Meaning: "SYCL has no runtime on the device.",
		Fix:     "Make the call on the host, before or after the launch.",
	})
	deviceLaunch = finding.Define(finding.Kind{
		ID: "launch-from-kernel", Severity: finding.Blocker, Title: "a kernel launches a kernel",
		Meaning: "SYCL kernels cannot submit work.",
		Fix:     "Have the parent write the child's work to a list in device memory, and launch the child from the host.",
	})
	wideInteger = finding.Define(finding.Kind{
		ID: "device-int128", Severity: finding.Blocker, Title: "device code uses a 128-bit integer",
		Meaning: "SYCL kernels have no __int128.",
		Fix:     "Hold the value in two 64-bit halves. __umul64hi and __mul64hi give the upper half of a product.",
	})
)

func init() { engine.Pass("device-restrictions", checkDeviceCode) }

// checkDeviceCode finds what CUDA allows in device code and SYCL does not. Names are matched without
// types, so each test holds only where no other meaning of the name is in sight.
func checkDeviceCode(c *engine.Context) {
	var end syntax.Pos
	for _, r := range c.Routines {
		if body := r.Function.Body; body.First >= end && !body.Empty() && r.Space.OnDevice() && !r.Space.Has(index.Host) {
			end = body.End
			checkDeviceTokens(c, r)
		}
	}
	for _, r := range c.Routines {
		if r.Space.Has(index.Device) && len(r.Callers) > 0 {
			checkRecursion(c, r)
		}
	}
}

func checkDeviceTokens(c *engine.Context, r *index.Routine) {
	within, suspects := r.Range, suspectNames(c.In.Program)
	for p := within.First; p < within.End; p++ {
		switch sym := c.Sym(p); {
		case sym == syntax.LaunchOpen:
			c.Block(deviceLaunch, syntax.Range{First: operandStart(c.Unit, p), End: p + 1}, engine.Problem{Subject: "<<<", Message: "device code launches a kernel"})
		case sym.IsTypeKeyword() && c.Text(p) == "__int128":
			c.Block(wideInteger, one(p), engine.Problem{Message: "device code uses __int128"})
		case sym.IsTypeKeyword() && c.Text(p) == "long" && c.Text(p+1) == "double" && r.Function.Body.Has(p):
			c.Remove(one(p)) // nvcc takes it for double
		case sym == syntax.Number && isLongDouble(c.Text(p)):
			c.ReplaceToken(p, c.Text(p)[:len(c.Text(p))-1])
		case sym.IsName() && !c.Tokens[p].Is(syntax.Declares):
			checkDeviceName(c, p, suspects)
		}
	}
	for _, ref := range c.RefsIn(within) {
		if rule := ref.Rule; rule != nil && (rule.Area == "runtime" || rule.Area == "graphs") && !rule.Blocks() && !ref.Overloaded && c.Sym(ref.Name.End) == syntax.LParen {
			if entry, _ := rules.Catalogued(rule.Name); entry.Kind == "function" && strings.HasPrefix(rule.Name, "cuda") {
				c.Block(deviceHostCall, ref.Name, engine.Problem{Message: "device code calls " + rule.Name})
			}
		}
	}
}

func isLongDouble(number string) bool {
	if last := number[len(number)-1]; last != 'L' && last != 'l' {
		return false
	}
	if strings.HasPrefix(number, "0x") || strings.HasPrefix(number, "0X") {
		return strings.ContainsAny(number, "pP")
	}
	return strings.ContainsAny(number, ".eE") && !strings.Contains(number, "_")
}

func checkDeviceName(c *engine.Context, p syntax.Pos, suspects *syntax.WordSet) {
	if !suspects.Has(c.Word(p)) {
		return
	}
	name, called := c.Text(p), c.Sym(p+1) == syntax.LParen
	holders := holdersAt(c.Unit, p)
	every := func(test func(holder) bool) bool {
		return len(holders) > 0 && !slices.ContainsFunc(holders, func(h holder) bool { return !test(h) })
	}
	switch {
	case every(isWideAlias):
		c.Block(wideInteger, one(p), engine.Problem{Message: "device code uses " + name + ", which is __int128"})
	case called && c.Sym(p-1) != syntax.Scoped && every(isVirtual):
		c.Block(indirectCall, one(p), engine.Problem{Message: name + " is a virtual function"})
	case isPointerCall(c.Unit, p):
		rewritePointerCall(c, p)
	}
}

// suspectNames holds the few names that checkDeviceName has to look up.
var suspectNames = index.PerProgram(func(p *index.Program) *syntax.WordSet {
	names := new(syntax.WordSet)
	files := slices.DeleteFunc(slices.Clone(p.Files), func(file *index.File) bool { return !file.Nvcc })
	for _, file := range files {
		saysVirtual := file.Syntax.Sym("virtual") != syntax.EOF
		for _, u := range file.Units {
			for i := range u.Decls {
				if h := (holder{u, &u.Decls[i]}); h.decl.Name != syntax.NoPos &&
					(isWideAlias(h) || spellsFunctionPointer(h) || saysVirtual && h.decl.Kind == syntax.FunctionDecl && h.says("virtual")) {
					names.Add(u.Word(h.decl.Name))
				}
			}
		}
	}
	for _, file := range files { // add what has one of those for its type
		marks := file.Syntax.Marks(names)
		for _, u := range file.Units {
			for i := range u.Decls {
				if d := &u.Decls[i]; d.Name != syntax.NoPos && marks[u.Sym(d.Specifiers.End-1)] && u.Sym(d.Specifiers.End-1).IsName() {
					names.Add(u.Word(d.Name))
					marks[u.Sym(d.Name)] = true
				}
			}
		}
	}
	return names
})

func isWideAlias(h holder) bool {
	return h.decl.Kind == syntax.AliasDecl && (h.says("__int128") || h.says("__int128_t") || h.says("__uint128_t")) &&
		h.unit.Find(h.typeRange(), syntax.LBrace) == syntax.NoPos && h.unit.In.LivenessAt(h.unit.Tokens[h.decl.Name].Start) == index.Live
}

// isVirtual takes any member function for an override if its class has bases, since the name is a suspect's.
func isVirtual(h holder) bool {
	if h.decl.Kind != syntax.FunctionDecl {
		return false
	}
	scope := h.unit.Scopes[h.decl.Scope]
	return h.says("virtual") || !h.decl.Qualifier.Empty() || scope.Kind == syntax.ClassScope && !h.unit.Decls[scope.Owner].Init.Empty()
}

// spellsFunctionPointer recognises `R (*f)(...)` and `using F = R (*)(...)`.
func spellsFunctionPointer(h holder) bool {
	u, r := h.unit, h.decl.Declarator
	if h.decl.Kind == syntax.AliasDecl && h.decl.Specifiers.Empty() {
		r = h.decl.Init
	}
	for p := r.First; p < r.End && u.Sym(p) != syntax.Less && h.decl.Kind != syntax.FunctionDecl; p = u.Skip(p) {
		if u.Sym(p) == syntax.LParen && u.Sym(p+1) == syntax.Star && u.Sym(u.Skip(p)) == syntax.LParen {
			return true
		}
	}
	return false
}

// isFunctionPointer leaves out template parameters and constants, whose calls the compiler resolves.
func isFunctionPointer(h holder) bool {
	if h.decl.Kind != syntax.VariableDecl && h.decl.Kind != syntax.ParameterDecl || h.says("constexpr") {
		return false
	}
	last := h.decl.Specifiers.End - 1
	return spellsFunctionPointer(h) || h.unit.Sym(last).IsName() && slices.ContainsFunc(holdersAt(h.unit, last), func(alias holder) bool {
		return alias.decl.Kind == syntax.AliasDecl && spellsFunctionPointer(alias)
	})
}
