package syntax

import (
	"slices"
	"sort"
)

// UnitKind says where a Unit's tokens come from.
type UnitKind uint8

const (
	// Reading is the whole file, with one choice of the arms that split a construct.
	Reading UnitKind = iota
	// Fragment is an arm read alone, such as `#if 0`.
	Fragment
	// MacroBody is the replacement list of a #define.
	MacroBody
	// Condition is the operand of #if, #elif, #ifdef or #ifndef.
	Condition
)

// Unit is a run of tokens without directives, and what the parser found in it.
type Unit struct {
	File *File
	Kind UnitKind
	// Directive is set for a MacroBody and a Condition.
	Directive *Directive
	Tokens    []Token
	// Scopes are in order of their starts. Scopes[0] is the whole unit.
	Scopes    []Scope
	Decls     []Decl
	Functions []Function
	// Stmts holds statement trees in preorder.
	Stmts []Stmt
	// Unparsed lists, in order, what could not be read.
	Unparsed []Range

	declared declIndex
	// syms is nil for a short unit.
	syms *symIndex
}

// ScopeKind says what opens a scope.
type ScopeKind uint8

// The kinds of scope.
const (
	FileScope ScopeKind = iota
	NamespaceScope
	ClassScope
	EnumScope
	TemplateScope
	FunctionScope
	BlockScope
)

// Scope is a region in which names can be declared.
type Scope struct {
	Kind   ScopeKind
	Parent int32
	// Owner indexes Functions for a FunctionScope, and Decls for a named
	// namespace or a class. Otherwise it is -1.
	Owner int32
	Range Range
}

// DeclKind says what a declaration declares.
type DeclKind uint8

// The kinds of declaration.
const (
	VariableDecl DeclKind = iota
	ParameterDecl
	FunctionDecl
	ClassDecl
	// AliasDecl is a typedef or `using A = B`, with B as its Init.
	AliasDecl
	EnumeratorDecl
	TemplateParameterDecl
	NamespaceDecl
	// NamespaceAliasDecl is `namespace A = B`, with B as its Init.
	NamespaceAliasDecl
	// UsingDecl is `using A::b`, with A::b as its Init.
	UsingDecl
	// UsingNamespaceDecl is `using namespace A`, with A as its Init and no name.
	UsingNamespaceDecl
)

// Decl is one declared name. `int a, *b;` is two that share Whole and Specifiers.
type Decl struct {
	Kind  DeclKind
	Scope int32
	// Name is NoPos if there is none. An operator's is the keyword.
	Name Pos
	// Qualifier is the `A::B::` before the name.
	Qualifier Range
	// Whole includes any template header, and the semicolon or body.
	Whole      Range
	Specifiers Range
	Declarator Range
	// Init includes its `=` or brackets for a variable or parameter. For a class it is the base list.
	Init Range
}

// Function is a function, declared or defined, or a lambda.
type Function struct {
	// Decl indexes Decls, or is -1 for a lambda.
	Decl  int32
	Scope int32
	// Head is everything before the body, from the specifiers or the capture list.
	Head Range
	// Params includes the parentheses, and Body the braces. Either can be empty.
	Params, Body Range
	// Stmt indexes Stmts at the body, or is -1.
	Stmt int32

	firstParam, endParam int32
}

// StmtKind says what a statement is.
type StmtKind uint8

// The kinds of statement.
const (
	ExprStmt StmtKind = iota
	DeclStmt
	BlockStmt
	IfStmt
	ForStmt
	WhileStmt
	DoStmt
	SwitchStmt
	TryStmt
	// LabelStmt is a label, `case x:` or `default:`, without the statement that follows.
	LabelStmt
	ReturnStmt
	BreakStmt
	ContinueStmt
	GotoStmt
	AsmStmt
	// MacroStmt is a macro used with no semicolon. `FOR_EACH(i, n) {...}` has a child.
	MacroStmt
	// LambdaStmt is not a statement: it holds the body of a lambda or of a local class's function.
	LambdaStmt
)

// Stmt is a statement. Its descendants are the entries of Unit.Stmts between it and Next.
type Stmt struct {
	Kind StmtKind
	// Parent indexes Stmts, or is -1.
	Parent, Next int32
	Range        Range
}

// Sym returns the Sym at p, or EOF outside the unit.
func (u *Unit) Sym(p Pos) Sym {
	if uint(p) >= uint(len(u.Tokens)) {
		return EOF
	}
	return u.Tokens[p].Sym
}

// All is the range of every token.
func (u *Unit) All() Range { return Range{0, Pos(len(u.Tokens))} }

// Text returns the text of the token at p.
func (u *Unit) Text(p Pos) string {
	if u.Sym(p) == EOF {
		return ""
	}
	return u.File.TokenText(u.Tokens[p])
}

// Word is Text, ready to be looked up.
func (u *Unit) Word(p Pos) Word {
	if u.Sym(p) == EOF {
		return NewWord("")
	}
	return u.File.WordOf(u.Tokens[p])
}

// Span returns the bytes from the first token of r to its last. r must not be empty.
func (u *Unit) Span(r Range) Span { return Span{u.Tokens[r.First].Start, u.Tokens[r.End-1].End()} }

// Macro returns the macro whose body the unit is, or nil.
func (u *Unit) Macro() *Macro {
	if u.Kind != MacroBody {
		return nil
	}
	return u.Directive.Macro
}

// MacroParam returns the position of sym among the parameters of the macro whose body this is, or -1.
func (u *Unit) MacroParam(sym Sym) int {
	if u.Kind != MacroBody {
		return -1
	}
	return u.Directive.Macro.Param(sym)
}

// Params returns the declarations of a function's parameters.
func (u *Unit) Params(f *Function) []*Decl {
	var params []*Decl
	for i := f.firstParam; i < f.endParam; i++ {
		if d := &u.Decls[i]; d.Kind == ParameterDecl && d.Scope == f.Scope {
			params = append(params, d)
		}
	}
	return params
}

// ScopeAt returns the index of the innermost scope that holds p.
func (u *Unit) ScopeAt(p Pos) int32 {
	i := int32(sort.Search(len(u.Scopes), func(i int) bool { return u.Scopes[i].Range.First > p })) - 1
	for i > 0 && !u.Scopes[i].Range.Has(p) {
		i = u.Scopes[i].Parent
	}
	return max(i, 0)
}

// Enclosing returns the functions and lambdas around p, innermost first.
func (u *Unit) Enclosing(p Pos) func(yield func(*Function) bool) {
	return func(yield func(*Function) bool) {
		for i := u.ScopeAt(p); i > 0; i = u.Scopes[i].Parent {
			if scope := u.Scopes[i]; scope.Kind == FunctionScope && !yield(&u.Functions[scope.Owner]) {
				return
			}
		}
	}
}

// FunctionAt returns the innermost function or lambda around p, or nil.
func (u *Unit) FunctionAt(p Pos) *Function {
	for function := range u.Enclosing(p) {
		return function
	}
	return nil
}

// MayBeginStatement reports whether the place before the token at p lies between the statements of a function.
func (u *Unit) MayBeginStatement(p Pos) bool {
	switch u.Sym(p - 1) {
	case EOF:
		return u.File.IsStatements
	case LBrace:
		return slices.ContainsFunc(u.Stmts, func(s Stmt) bool { return s.Kind == BlockStmt && s.Range.First == p-1 })
	case Semicolon, RBrace, RParen, Colon, KwElse, KwDo:
		f := u.FunctionAt(p - 1)
		return u.File.IsStatements || f != nil && f.Body.Has(p-1) && f.Body.Has(p)
	default:
		return false
	}
}

// IsUnparsed reports whether p is in a region that could not be read.
func (u *Unit) IsUnparsed(p Pos) bool {
	i := sort.Search(len(u.Unparsed), func(i int) bool { return u.Unparsed[i].End > p })
	return i < len(u.Unparsed) && u.Unparsed[i].Has(p)
}

// PosAt returns the first token that starts at or after an offset.
func (u *Unit) PosAt(offset int32) Pos {
	return Pos(sort.Search(len(u.Tokens), func(i int) bool { return u.Tokens[i].Start >= offset }))
}

// TokensIn returns the tokens that start within span.
func (u *Unit) TokensIn(span Span) []Token { return u.Tokens[u.PosAt(span.Start):u.PosAt(span.End)] }
