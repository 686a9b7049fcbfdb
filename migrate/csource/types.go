package csource

import (
	"maps"
	"reflect"
	"slices"
	"strconv"

	"modernc.org/cc/v4"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var unchecked = finding.Define(finding.Kind{
	ID: "unchecked-c", Severity: finding.Blocker, Title: "a C file's types could not be checked",
	Meaning: "A .c file that calls CUDA becomes C++, which needs a cast wherever C converts by itself. This code kept those places from being found.",
	Fix:     "Check the line for an error or a compiler's extension, or rename the file to .cpp and add the casts that the compiler asks for.",
})

// What an expression is put inside, to keep the meaning that it has in C.
const (
	convertsAsC = "syclify::convert_as_c"
	toDouble    = "double"
	toInt       = "int"
)

// findings is what the type checker found in one file, by offset.
type findings struct {
	wrappers map[int32]string
	failures []int32
}

// check finds the conversions in a translation unit, as it is written and then with each of the first arms of its conditionals.
func check(files []*index.File, found map[*index.File]*findings) {
	const arms = 3
	checked := map[uint64]bool{}
	var failures []site
	used := findUsage(files)
	prelude, whole, passed := used.prelude(), newModel(used), false
	for nth, ends := asWritten, !includesWithoutEnd(files); ends && nth < arms; nth++ {
		m := whole.withArms(nth)
		digest := m.digest()
		if checked[digest] {
			continue
		}
		checked[digest] = true
		if ast, failure := m.settle(prelude); ast == nil {
			failures = append(failures, failure)
		} else {
			(&visitor{model: m, found: found}).walk(reflect.ValueOf(ast.TranslationUnit))
			passed = true
		}
	}
	if !passed { // one failure says little, since not every choice of arms goes together
		at := append(failures, site{})[0]
		if found[files[at.file]] == nil {
			at = site{}
		}
		found[files[at.file]].failures = append(found[files[at.file]].failures, at.offset)
	}
}

// includesWithoutEnd reports whether headers with no guard include each other more often than the checker can follow.
func includesWithoutEnd(files []*index.File) bool {
	const mostInclusions = 10_000
	inclusions, guarded := 0, map[*index.File]bool{}
	files[0].Walk(func(file *index.File) bool {
		if guarded[file] || inclusions > mostInclusions {
			return false
		}
		inclusions++
		guarded[file] = slices.ContainsFunc(file.Syntax.Directives, func(d *syntax.Directive) bool { return d.Kind == syntax.Pragma || d.Kind >= syntax.If })
		return true
	})
	return inclusions > mostInclusions
}

// settle checks the model, leaving out what the checker refuses until the rest passes.
func (m *model) settle(prelude string) (*cc.AST, site) {
	const mostRounds = 100
	for round := 0; ; round++ {
		ast, err := m.translate(prelude)
		if err == nil {
			return ast, site{}
		}
		sites, progress := m.sitesOf(err), false
		for _, at := range sites {
			progress = m.leaveOut(at) || progress
		}
		if !progress || round == mostRounds {
			return nil, append(sites, site{})[0]
		}
	}
}

type visitor struct {
	*model
	found map[*index.File]*findings
	// result is the type that the function being visited returns.
	result cc.Type
}

// walk visits a node of the checker's tree and all below it.
func (v *visitor) walk(value reflect.Value) {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	if value.Kind() != reflect.Pointer || value.IsNil() {
		return
	}
	node, isNode := value.Interface().(cc.Node)
	if !isNode {
		return
	}
	v.visit(node)
	for i := range value.Elem().NumField() {
		if child := value.Elem().Field(i); child.CanInterface() {
			v.walk(child)
		}
	}
}

func (v *visitor) visit(node cc.Node) {
	switch n := node.(type) {
	case *cc.FunctionDefinition:
		if function, ok := n.Declarator.Type().(*cc.FunctionType); ok {
			v.result = function.Result()
		}
	case *cc.JumpStatement:
		if n.Case == cc.JumpStatementReturn && n.ExpressionList != nil {
			v.convert(n.ExpressionList, v.result, n.Token)
		}
	case *cc.Initializer:
		if n.Case == cc.InitializerExpr {
			v.convert(n.AssignmentExpression, n.Type(), nil)
		}
	case *cc.AssignmentExpression:
		if n.Case == cc.AssignmentExpressionAssign {
			v.convert(n.AssignmentExpression, n.UnaryExpression.Type(), n.Token)
		}
	case *cc.PostfixExpression:
		if n.Case == cc.PostfixExpressionCall {
			v.visitCall(n)
		}
	}
}

func (v *visitor) visitCall(call *cc.PostfixExpression) {
	var parameters []*cc.Parameter
	if pointer, ok := call.PostfixExpression.Type().(*cc.PointerType); ok {
		if function, ok := pointer.Elem().(*cc.FunctionType); ok {
			parameters = function.Parameters()
		}
	}
	var name string
	if callee, ok := call.PostfixExpression.(*cc.PrimaryExpression); ok {
		name = callee.Token.SrcStr()
	}
	for i, list := 0, call.ArgumentExpressionList; list != nil; i, list = i+1, list.ArgumentExpressionList {
		switch argument := list.AssignmentExpression; {
		case argument.Type().Kind() == cc.Float && slices.Contains(doubleFunctions, name):
			v.wrap(argument, toDouble, call.Token)
		case name == "abs" && cc.IsFloatingPointType(argument.Type()):
			v.wrap(argument, toInt, call.Token)
		case i < len(parameters):
			v.convert(argument, parameters[i].Type(), call.Token)
		}
	}
}

func (v *visitor) convert(from cc.ExpressionNode, to cc.Type, context cc.Node) {
	if to != nil && needsCast(from, to) {
		v.wrap(from, convertsAsC, context)
	}
}

// needsCast reports whether C converts an expression to a type by itself, and C++ does not.
func needsCast(expression cc.ExpressionNode, to cc.Type) bool {
	from := expression.Type()
	if enum, ok := to.(*cc.EnumType); ok {
		return from != to && !isEnumerator(expression, enum)
	}
	source, fromPointer := from.(*cc.PointerType)
	target, toPointer := to.(*cc.PointerType)
	if !fromPointer || !toPointer || to.Undecay().Kind() == cc.Array && isString(expression) {
		return false
	}
	a, b := source.Elem(), target.Elem()
	switch {
	case isConstant(a) && !isConstant(b):
		return !isString(expression)
	case b.Kind() == cc.Void:
		return a.Kind() == cc.Function
	case a.Kind() == cc.Function && b.Kind() == cc.Function:
		return !a.IsCompatible(b)
	}
	return a.Kind() != b.Kind() || a.Kind() == cc.Ptr && (a.(*cc.PointerType).Elem().Kind() == cc.Void) != (b.(*cc.PointerType).Elem().Kind() == cc.Void)
}

func isConstant(t cc.Type) bool { return t.Attributes() != nil && t.Attributes().IsConst() }

func isString(expression cc.ExpressionNode) bool {
	primary, ok := expression.(*cc.PrimaryExpression)
	return ok && primary.Case == cc.PrimaryExpressionString
}

// isEnumerator also accepts any other expression of the enum's type.
func isEnumerator(expression cc.ExpressionNode, enum *cc.EnumType) bool {
	if other, ok := expression.Type().(*cc.EnumType); ok {
		return slices.Equal(other.Enumerators(), enum.Enumerators())
	}
	primary, ok := expression.(*cc.PrimaryExpression)
	if !ok {
		return false
	}
	enumerator, ok := primary.ResolvedTo().(*cc.Enumerator)
	return ok && (slices.Contains(enum.Enumerators(), enumerator) || enumerator.Position().Filename == "<builtin>")
}

// wrap notes an expression, unless it and the operator that converts it both come from one use of a macro.
func (v *visitor) wrap(expression cc.Node, wrapper string, context cc.Node) {
	position := expression.Position()
	file, err := strconv.Atoi(position.Filename)
	if err != nil || context != nil && context.Position() == position {
		return
	}
	if found := v.found[v.files[file]]; found != nil {
		found.wrappers[v.offsetOf(file, position.Line, position.Column)] = wrapper
	}
}

// apply makes the edits for a whole file.
func (f *findings) apply(c *engine.Context) {
	for _, offset := range f.failures {
		c.BlockSpan(unchecked, syntax.Span{Start: offset, End: offset}, engine.Problem{Subject: c.In.Path, Message: "the C type checker cannot get past this"})
	}
	wrappers := maps.Clone(f.wrappers)
	for _, u := range c.In.Units { // the checker's places are never inside a macro's body
		for p := syntax.Pos(0); int(p) < len(u.Tokens) && u.Macro() != nil; p++ {
			if u.Sym(p-1) == syntax.Assign && u.Sym(p+1) == syntax.LParen && slices.Contains(untypedResults, u.Text(p)) {
				wrappers[u.Tokens[p].Start] = convertsAsC
			}
			if u.Opens(p+1, syntax.LParen) && !u.IsMember(p) && slices.Contains(doubleFunctions, u.Text(p)) && !c.In.HasMacro(u.Text(p)) &&
				u.Sym(p+2) != syntax.RParen && u.Text(p+2) != "__VA_ARGS__" {
				wrappers[u.Tokens[p+2].Start] = toDouble // one double makes C++ take the others as doubles
			}
		}
	}
	for _, offset := range slices.Sorted(maps.Keys(wrappers)) {
		u, p := tokenAt(c.In, offset)
		if u == nil || !beginsConverted(u.Sym(p-1)) {
			continue
		}
		whole := u.Span(syntax.Range{First: p, End: max(p+1, expressionEnd(u.Unit, p))})
		c.ReplaceSpan(whole, wrappers[offset]+"(", whole, ")")
	}
}

func beginsConverted(before syntax.Sym) bool {
	return before == syntax.Assign || before == syntax.LParen || before == syntax.Comma || before == syntax.LBrace || before == syntax.KwReturn
}
