package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// launchBound returns the text of the most threads that a kernel's __launch_bounds__ allows, or "" if that cannot be kept.
// The bound may be in its head, in a macro there, or on its only prototype.
func launchBound(c *engine.Context, kernel *index.Routine) string {
	bound := boundInHead(kernel)
	if bound.Unit == nil && kernel.Decl() != nil && !isTemplate(c.Unit, kernel.Decl()) {
		if all := c.In.Program.Definitions(kernel.Name); len(all) == 2 && all[0].Routine != nil && all[1].Routine != nil {
			for _, d := range all {
				if r := d.Routine; r.IsKernel() && r.Function.Body.Empty() && c.In.Sees(r.Unit.In) && !isTemplate(r.Unit, r.Decl()) {
					bound = boundInHead(r)
				}
			}
		}
	}
	if bound.Unit == nil || namesParameter(kernel, bound) || !isSameOnHost(bound.Unit, bound.Range, 0) {
		return ""
	}
	return spacedSpelling(bound.Unit, bound.Range)
}

func boundInHead(kernel *index.Routine) index.Code {
	u, head := kernel.Unit, kernel.Function.Head
	if len(u.File.DirectivesIn(u.Span(syntax.Range{First: head.First, End: min(head.End+1, u.All().End)}))) > 0 && u.Macro() == nil {
		return index.Code{}
	}
	if bound := boundIn(u, head); bound.Unit != nil {
		return bound
	}
	for p := head.First; p < kernel.Function.Params.First-1; p = u.Skip(p) {
		if all := u.In.Program.Definitions(u.Text(p)); len(all) == 1 && all[0].Decl == nil && !isUnderArchitectureTest(all[0].Unit.File, all[0].Offset()) {
			macro := all[0].Unit
			bound := boundIn(macro, macro.All())
			if bound.Unit == nil {
				continue
			}
			if position := macro.MacroParam(macro.Sym(bound.First)); position >= 0 && bound.End == bound.First+1 && u.Opens(p+1, syntax.LParen) {
				if arguments := u.MacroArguments(p + 1); position < len(arguments) {
					return index.Code{Unit: u, Range: arguments[position]}
				}
			} else if len(macro.Macro().Params) == 0 {
				return bound
			}
		}
	}
	return index.Code{}
}

// boundIn returns the first argument of the __launch_bounds__ in some code. It has no unit if there is none.
func boundIn(u *index.Unit, code syntax.Range) index.Code {
	for _, ref := range u.RefsIn(code) {
		if ref.Rule != nil && ref.Rule.Name == "__launch_bounds__" && u.Opens(ref.Name.End, syntax.LParen) && !u.Inside(ref.Name.End).Empty() {
			return index.Code{Unit: u, Range: u.SplitList(u.Inside(ref.Name.End))[0]}
		}
	}
	return index.Code{}
}

func namesParameter(kernel *index.Routine, bound index.Code) bool {
	for _, parameter := range kernel.Unit.Params(kernel.Function) {
		if parameter.Name != syntax.NoPos && bound.Find(bound.Range, bound.File.Sym(kernel.Unit.Text(parameter.Name))) != syntax.NoPos {
			return true
		}
	}
	return false
}

// isSameOnHost recognises arithmetic on numbers, template parameters and constants that have one definition.
// Bounds often depend on __CUDA_ARCH__, and the host's value is then not the kernel's.
func isSameOnHost(u *index.Unit, r syntax.Range, depth int) bool {
	for p := r.First; p < r.End; p++ {
		switch sym := u.Sym(p); {
		case sym == syntax.Comma || sym == syntax.Scoped || sym == syntax.Dot || u.RuleAt(p) != nil:
			return false
		case !sym.IsName():
		case u.LocalDecl(p) != nil:
			if u.LocalDecl(p).Kind != syntax.TemplateParameterDecl {
				return false
			}
		case depth == deepestDerivation || !isOneConstant(u.In, u.Text(p), depth):
			return false
		}
	}
	return !r.Empty()
}

func isOneConstant(file *index.File, name string, depth int) bool {
	definitions := file.Program.Definitions(name)
	count := 0
	for _, d := range definitions {
		if !file.Sees(d.Unit.In) {
			continue
		}
		value := d.Unit.All()
		if d.Decl != nil {
			value = d.Decl.Init
		}
		if count++; d.Routine != nil && d.Decl != nil || d.Space != 0 || isUnderArchitectureTest(d.Unit.File, d.Offset()) || !isSameOnHost(d.Unit, value, depth+1) {
			return false
		}
	}
	return count == 1
}
