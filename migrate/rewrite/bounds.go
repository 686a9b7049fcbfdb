package rewrite

import (
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// launchBound returns the text of the most threads that a kernel's __launch_bounds__ allows, or "" if that cannot be kept.
func launchBound(c *engine.Context, kernel *index.Routine) string {
	head := kernel.Function.Head
	for _, ref := range c.RefsIn(head) {
		if ref.Rule == nil || ref.Rule.Name != "__launch_bounds__" || !c.Opens(ref.Name.End, syntax.LParen) {
			continue
		}
		arguments := c.SplitList(c.Inside(ref.Name.End))
		if len(arguments) > 0 && !c.HoldsDirective(syntax.Range{First: head.First, End: head.End + 1}) && !asksBlockSize(c.In.Program) &&
			!namesParameter(c, kernel, arguments[0]) && isSameOnHost(c.Unit, arguments[0], 0) {
			return spacedSpelling(c.Unit, arguments[0])
		}
	}
	return ""
}

// spacedSpelling returns tokens on one line, with no comments.
func spacedSpelling(u *index.Unit, r syntax.Range) string {
	var text strings.Builder
	for p := r.First; p < r.End; p++ {
		if p > r.First && u.Tokens[p].Start > u.Tokens[p-1].End() {
			text.WriteByte(' ')
		}
		text.WriteString(u.Text(p))
	}
	return text.String()
}

// asksBlockSize reports whether the program asks how large a kernel's blocks can be. The answer knows no bounds.
var asksBlockSize = index.PerProgram(func(p *index.Program) bool {
	for _, file := range p.Files {
		for _, u := range file.Units {
			for _, ref := range u.Refs {
				if ref.Rule != nil && (strings.Contains(ref.Rule.Name, "OccupancyMax") || strings.Contains(ref.Rule.Name, "FuncGetAttribute")) {
					return true
				}
			}
		}
	}
	return false
})

func namesParameter(c *engine.Context, kernel *index.Routine, r syntax.Range) bool {
	for _, parameter := range c.Params(kernel.Function) {
		if parameter.Name != syntax.NoPos && c.Find(r, c.Sym(parameter.Name)) != syntax.NoPos {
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
		if count++; d.Routine != nil && d.Decl != nil || d.Space != 0 || isUnderArchitectureTest(d) || !isSameOnHost(d.Unit, value, depth+1) {
			return false
		}
	}
	return count == 1
}

func isUnderArchitectureTest(d *index.Definition) bool {
	file := d.Unit.File
	for arm := file.ArmAt(d.Offset()); arm != nil; arm = arm.Parent {
		for test := arm; test != nil; test = test.Previous {
			if strings.Contains(file.Slice(test.Directive.Span), "__CUDA_ARCH__") {
				return true
			}
		}
	}
	return false
}
