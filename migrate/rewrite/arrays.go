package rewrite

import (
	"slices"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/syntax"
)

func init() { engine.Pass("variable-length-array", zeroVariableLengthArrays) }

// zeroVariableLengthArrays turns `int a[n] = {0};` into a declaration and a memset. nvcc's host compiler
// accepts an initialiser there, and Clang does not.
func zeroVariableLengthArrays(c *engine.Context) {
	for i := 0; i < len(c.Decls) && c.In.Nvcc; i++ {
		v := &c.Decls[i]
		if v.Kind != syntax.VariableDecl || v.Init.Empty() || c.Sym(v.Name+1) != syntax.LBracket || c.Sym(v.Init.End-1) != syntax.RBrace ||
			c.Sym(v.Whole.End-1) != syntax.Semicolon || !c.IsLocal(v) || !c.Sym(v.Specifiers.End-1).IsTypeKeyword() {
			continue
		}
		const longestZero = 4 // = { 0 }
		if v.Init.End-v.Init.First <= longestZero && v.Init.End == v.Whole.End-1 && strings.Trim(c.Spelling(v.Init), "={}0.f") == "" && !c.HoldsDirective(v.Whole) &&
			changesAtRunTime(c, syntax.Range{First: v.Name + 1, End: v.Declarator.End}) {
			c.ReplaceSpan(syntax.Span{Start: c.Tokens[v.Init.First-1].End(), End: c.Span(v.Init).End})
			c.InsertAfter(v.Whole.End-1, " memset("+c.Text(v.Name)+", 0, sizeof "+c.Text(v.Name)+");")
		}
	}
}

// changesAtRunTime reports whether an expression reads a parameter or a local variable that is not a constant expression.
func changesAtRunTime(c *engine.Context, r syntax.Range) bool {
	for p := r.First; p < r.End; p++ {
		if !c.Sym(p).IsName() || c.IsMember(p) || isUnevaluated(c, p) {
			continue
		}
		if isRunTimeVariable(c, c.Sym(p), p) {
			return true
		}
	}
	return false
}

func isRunTimeVariable(c *engine.Context, name syntax.Sym, p syntax.Pos) bool {
	d := c.LocalDeclOf(name, p)
	return d != nil && d.Whole.First < p && !d.Init.Has(p) && slices.Contains([]syntax.DeclKind{syntax.ParameterDecl, syntax.VariableDecl}, d.Kind) &&
		(d.Kind == syntax.ParameterDecl || !isConstant(c.Unit, d) || d.Init.End <= p && changesAtRunTime(c, d.Init))
}
