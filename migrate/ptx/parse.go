// Package ptx reads the PTX of an inline asm statement, and translates it to C++.
package ptx

import (
	"fmt"
	"strconv"
	"strings"
	"text/scanner"
	"unicode"
)

// Statement is an instruction, a declaration, a label or a brace.
type Statement struct {
	// Opcode is split at its dots. It is `reg` for a declaration, and `:`, `{` or `}` for the others that are no instruction.
	Opcode []string
	// Guard is the predicate after `@`, with any `!`.
	Guard    string
	Operands []Operand
}

// OperandKind says how an operand is written.
type OperandKind uint8

// The kinds of operand.
const (
	// Scalar is a register or a constant, with any sign or `!`.
	Scalar OperandKind = iota
	// Vector is `{a, b}`.
	Vector
	// Address is `[base]` or `[base + offset]`.
	Address
	// Pair is `a|b`, two results.
	Pair
)

// Operand is one operand of an instruction.
type Operand struct {
	Kind  OperandKind
	Items []string
}

// maxRegisters bounds `.reg .b32 r<N>`.
const maxRegisters = 1024

type parser struct {
	scanner.Scanner
	token string
}

// Parse reads a sequence of statements.
func Parse(text string) ([]Statement, error) {
	var p parser
	p.Init(strings.NewReader(text))
	p.Mode, p.Error = scanner.ScanIdents|scanner.ScanComments|scanner.SkipComments, func(*scanner.Scanner, string) {}
	p.IsIdentRune = func(r rune, _ int) bool {
		return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_$%.", r))
	}
	var statements []Statement
	for p.next(); p.token != ""; {
		if p.accept(";") {
			continue
		}
		statement, err := p.statement()
		if err != nil {
			return nil, err
		}
		statements = append(statements, statement)
	}
	return statements, nil
}

func (p *parser) next() string {
	current := p.token
	p.Scan()
	p.token = p.TokenText()
	return current
}

func (p *parser) accept(token string) bool {
	found := p.token == token
	if found {
		p.next()
	}
	return found
}

func (p *parser) unexpected() error {
	if p.token == "" {
		return fmt.Errorf("the PTX ends within a statement")
	}
	return fmt.Errorf("%q is not expected in the PTX", p.token)
}

func (p *parser) word() (string, error) {
	if p.token == "" || !p.IsIdentRune(rune(p.token[0]), 0) {
		return "", p.unexpected()
	}
	return p.next(), nil
}

func (p *parser) statement() (s Statement, err error) {
	if p.token == "{" || p.token == "}" {
		return Statement{Opcode: []string{p.next()}}, nil
	}
	if p.accept("@") {
		if s.Guard, err = p.scalar(); err != nil {
			return s, err
		}
	}
	opcode, err := p.word()
	if err != nil {
		return s, err
	}
	for p.token == ":" || strings.HasPrefix(p.token, ".") {
		if p.token == ":" && p.Peek() != ':' {
			p.next()
			return Statement{Opcode: []string{":"}, Operands: []Operand{{Items: []string{opcode}}}}, nil
		}
		if p.token == ":" { // shared::cta
			opcode += p.next() + p.next()
		}
		opcode += p.next()
	}
	s.Opcode = strings.Split(strings.TrimPrefix(opcode, "."), ".")
	for more := p.token != ";" && p.token != ""; more; more = p.accept(",") {
		operand, err := p.operand()
		if err != nil {
			return s, err
		}
		s.Operands = append(s.Operands, operand)
	}
	if p.token != "" && !p.accept(";") {
		return s, p.unexpected()
	}
	return s, nil
}

func (p *parser) scalar() (string, error) {
	prefix := ""
	if p.token == "!" || p.token == "-" || p.token == "~" {
		prefix = p.next()
	}
	word, err := p.word()
	return prefix + word, err
}

func (p *parser) operand() (Operand, error) {
	switch {
	case p.accept("{"):
		return p.list(Vector, ",", "}")
	case p.accept("["):
		return p.list(Address, "+", "]")
	}
	first, err := p.scalar()
	switch {
	case err != nil:
		return Operand{}, err
	case p.accept("|"):
		second, err := p.scalar()
		return Operand{Pair, []string{first, second}}, err
	case p.accept("<"): // r<3> declares r0, r1 and r2
		count, err := strconv.Atoi(p.next())
		if err != nil || count > maxRegisters || !p.accept(">") {
			return Operand{}, fmt.Errorf("%s<...> needs a count of at most %d", first, maxRegisters)
		}
		registers := Operand{Kind: Vector}
		for i := range count {
			registers.Items = append(registers.Items, first+strconv.Itoa(i))
		}
		return registers, nil
	}
	return Operand{Scalar, []string{first}}, nil
}

func (p *parser) list(kind OperandKind, separator, closer string) (Operand, error) {
	operand := Operand{Kind: kind}
	for more := true; more; more = p.accept(separator) || kind == Address && p.token == "-" {
		item, err := p.scalar()
		if err != nil {
			return operand, err
		}
		operand.Items = append(operand.Items, item)
	}
	if !p.accept(closer) {
		return operand, p.unexpected()
	}
	return operand, nil
}
