package syntax

import "slices"

// DirectiveKind says which preprocessor directive a line is.
type DirectiveKind uint8

// The directives that matter to a migration.
const (
	OtherDirective DirectiveKind = iota
	Include
	Define
	Undef
	Pragma
	If
	Ifdef
	Ifndef
	Elif
	Else
	Endif
)

var directiveKinds = map[string]DirectiveKind{
	"include": Include, "include_next": Include, "define": Define, "undef": Undef, "pragma": Pragma,
	"if": If, "ifdef": Ifdef, "ifndef": Ifndef, "elif": Elif, "else": Else, "endif": Endif,
}

// Directive is one logical line that begins with `#`.
type Directive struct {
	Kind DirectiveKind
	// Span runs from the `#` to the end of the line, with any comment and without the newline.
	Span Span
	// Operands are the tokens after the directive's name.
	Operands []Token
	// Macro is set for a well-formed #define.
	Macro *Macro

	codeBefore Pos
}

// Macro is a #define.
type Macro struct {
	Name         Token
	FunctionLike bool
	// Params ends with __VA_ARGS__, or its GNU name, if the macro is Variadic.
	Params   []Sym
	Variadic bool
	Body     *Unit
}

// Param returns the position of sym among the macro's parameters, or -1.
func (m *Macro) Param(sym Sym) int { return slices.Index(m.Params, sym) }

// IncludePath returns the file that an #include names, and whether it is in angle brackets.
// The path is empty for any other directive, and for a computed include.
func (f *File) IncludePath(d *Directive) (path string, angled bool) {
	if d.Kind != Include || len(d.Operands) == 0 {
		return "", false
	}
	operand := d.Operands[0]
	if operand.Sym != String && operand.Sym != HeaderName {
		return "", false
	}
	return f.Text[operand.Start+1 : operand.End()-1], operand.Sym == HeaderName
}

// DirectivesIn returns the directives that start within span.
func (f *File) DirectivesIn(span Span) []*Directive {
	byStart := func(d *Directive, offset int32) int { return int(d.Span.Start - offset) }
	first, _ := slices.BinarySearchFunc(f.Directives, span.Start, byStart)
	end, _ := slices.BinarySearchFunc(f.Directives, span.End, byStart)
	return f.Directives[first:max(first, end)]
}

// IsDefault reports whether d is the `#ifndef X` of an include guard or a default: the next directive defines X.
func (f *File) IsDefault(d *Directive) bool {
	operands := d.Operands
	if d.Kind == If && len(operands) > 2 && len(operands) <= 5 && operands[0].Sym == Not {
		operands = operands[2+(len(operands)-2)/2:] // !defined X, !defined(X)
	} else if d.Kind != Ifndef || len(operands) == 0 {
		return false
	}
	following := f.DirectivesIn(Span{Start: d.Span.End, End: int32(len(f.Text))})
	return len(following) > 0 && following[0].Macro != nil && following[0].Macro.Name.Sym == operands[0].Sym
}

func (f *File) addDirective(tokens []Token, codeBefore Pos, end int) {
	d := &Directive{Span: Span{tokens[0].Start, int32(end)}, codeBefore: codeBefore}
	if len(tokens) > 1 {
		d.Kind, d.Operands = directiveKinds[f.TokenText(tokens[1])], tokens[2:]
	}
	f.Directives = append(f.Directives, d)
}

func (f *File) addDirectiveUnit(d *Directive) {
	switch {
	case len(d.Operands) == 0:
	case d.Kind == Define && d.Operands[0].Sym.IsWord():
		macro, body := f.macroHead(d.Operands)
		macro.Body = &Unit{File: f, Kind: MacroBody, Directive: d, Tokens: f.joinPastes(body)}
		d.Macro = macro
		f.Units = append(f.Units, macro.Body)
	case If <= d.Kind && d.Kind <= Elif:
		f.Units = append(f.Units, &Unit{File: f, Kind: Condition, Directive: d, Tokens: d.Operands})
	}
}

func (f *File) macroHead(tokens []Token) (macro *Macro, body []Token) {
	macro = &Macro{Name: tokens[0]}
	if len(tokens) < 2 || tokens[1].Sym != LParen || tokens[1].Start != tokens[0].End() {
		return macro, tokens[1:]
	}
	macro.FunctionLike = true
	for i := 2; i < len(tokens); i++ {
		switch sym := tokens[i].Sym; {
		case sym == RParen:
			return macro, tokens[i+1:]
		case sym.IsWord():
			macro.Params = append(macro.Params, sym)
		case sym == Ellipsis:
			macro.Variadic = true
			if !tokens[i-1].Sym.IsWord() {
				macro.Params = append(macro.Params, f.intern("__VA_ARGS__"))
			}
		}
	}
	return macro, nil
}

// joinPastes turns `name##Kernel` into one identifier, so the body parses as the code that it becomes.
func (f *File) joinPastes(tokens []Token) []Token {
	if !slices.ContainsFunc(tokens, func(t Token) bool { return t.Sym == HashHash }) {
		return tokens
	}
	joined := make([]Token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		token, last := tokens[i], i
		for token.Sym.IsWord() && last+2 < len(tokens) && tokens[last+1].Sym == HashHash &&
			(tokens[last+2].Sym.IsWord() || tokens[last+2].Sym == Number) {
			last += 2
		}
		if last > i {
			start, end := int(token.Start), int(tokens[last].End())
			token, i = newToken(f.intern(f.Text[start:end]), start, end, Pasted), last
		}
		joined = append(joined, token)
	}
	return joined
}

// Pieces returns the operands of the `##` chain that a Pasted token of the macro's body stands for.
func (d *Directive) Pieces(pasted Token) []Token {
	first, _ := slices.BinarySearchFunc(d.Operands, pasted.Start, func(t Token, offset int32) int { return int(t.Start - offset) })
	var pieces []Token
	for i := first; i < len(d.Operands) && d.Operands[i].Start < pasted.End(); i += 2 {
		pieces = append(pieces, d.Operands[i])
	}
	return pieces
}
