package rewrite

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/ptx"
	"syclify/migrate/syntax"
	"syclify/rules"
)

var inlinePTX = finding.Define(finding.Kind{
	ID: "inline-ptx", Severity: finding.Blocker, Title: "inline PTX has no translation",
	Meaning: "SYCL devices do not run PTX. Integer, bit, carry, floating-point, conversion, memory, warp, matrix and cp.async instructions become C++, and this one cannot.",
	Fix:     "Write the operation in C++ or with an intrinsic, or configure an architecture for which the code has another arm.",
})

const asmRewrite = "ptx"

func init() {
	engine.Rewrite(asmRewrite, rewriteAsm)
	index.FindEffects(func(r *index.Routine) (effects rules.Effect) {
		for statement := range asmStatements(r.Unit, r.Range) {
			effects |= statement.Effects
		}
		return effects
	})
}

// asmStatement is `asm volatile("text" : outputs : inputs : clobbers)`.
type asmStatement struct {
	*ptx.Translation
	whole    syntax.Range
	text     string
	operands []syntax.Range
	outputs  int
}

var escapes = strings.NewReplacer(`\n`, "\n", `\t`, " ", `\r`, " ", `\"`, `"`, "\\\r\n", "", "\\\n", "")

func readAsm(u *index.Unit, keyword syntax.Pos) (asmStatement, error) {
	open := keyword + 1
	for u.Sym(open).IsSpecifier() {
		open++
	}
	s := asmStatement{whole: syntax.Range{First: keyword, End: min(u.Skip(open), u.All().End)}}
	if !u.Opens(open, syntax.LParen) || len(u.File.DirectivesIn(u.Span(s.whole))) > 0 {
		return s, errors.New("the asm statement is split by an #if or a macro")
	}
	section := 0
	for p, inside := open+1, u.Inside(open); p < inside.End; p = u.Skip(p) {
		switch sym := u.Sym(p); {
		case sym == syntax.Colon || sym == syntax.Scoped:
			section += len(u.Text(p))
		case section == 0 && sym == syntax.String:
			s.text += literalText(u.Text(p))
		case section == 0:
			return s, errors.New("the text of the PTX comes from a macro")
		case sym == syntax.LParen && section <= 2:
			if s.operands = append(s.operands, u.Inside(p)); section == 1 {
				s.outputs++
			}
		}
	}
	var err error
	s.Translation, err = ptx.Translate(s.text, len(s.operands), u.In.Program.Config.Rules)
	return s, err
}

func literalText(literal string) string {
	if open := strings.IndexByte(literal, '('); literal[0] == 'R' && open > 0 {
		return literal[open+1 : len(literal)-open]
	}
	return escapes.Replace(literal[1 : len(literal)-1])
}

// asmStatements yields the statements in r that can be translated.
func asmStatements(u *index.Unit, r syntax.Range) func(yield func(asmStatement) bool) {
	return func(yield func(asmStatement) bool) {
		for _, ref := range u.RefsIn(r) {
			if ref.Rule == nil || ref.Rule.Rewrite != asmRewrite || u.In.LivenessAt(u.Tokens[ref.Name.First].Start) == index.Dead {
				continue
			}
			if s, err := readAsm(u, ref.Name.First); err == nil && !yield(s) {
				return
			}
		}
	}
}

// looksLikePTX tells PTX, whose opcodes have dots, from a host's assembly.
var looksLikePTX = regexp.MustCompile(`(^|[\s;{])[a-z][a-z0-9]*\.[a-z]`)

func rewriteAsm(c *engine.Context, ref index.Ref) {
	s, err := readAsm(c.Unit, ref.Name.First)
	routine := c.DeviceRoutine(ref.Name.First)
	switch {
	case strings.TrimSpace(s.text) == "exit;" && canLeaveKernelAt(c, s.whole):
		c.Replace(s.whole, "return")
		return
	case err != nil && (routine.Function == nil || routine.Space.Has(index.Host)) && s.text != "" && !looksLikePTX.MatchString(s.text):
		return
	case err == nil && s.UsesCarry:
		err = declareCarry(c, routine, &s)
	}
	if err != nil {
		c.Block(inlinePTX, s.whole, engine.Problem{Subject: "asm", Message: err.Error()})
		return
	}
	for _, header := range append(s.Includes, "ptx.hpp") {
		c.Need(ref.Name.First, header)
	}
	c.Replace(s.whole, asmPieces(c, s)...)
}

// declareCarry gives the flag to the statement, or to the function if it passes between statements.
func declareCarry(c *engine.Context, routine *index.Routine, s *asmStatement) error {
	passes, setEarlier := s.NeedsCarry, false
	for other := range asmStatements(c.Unit, routine.Range) {
		passes = passes || other.NeedsCarry
		setEarlier = setEarlier || other.UsesCarry && other.whole.First < s.whole.First
	}
	declaration := "[[maybe_unused]] bool " + ptx.Carry + " = false;"
	switch {
	case s.NeedsCarry && (!setEarlier || routine.Function == nil):
		return errors.New("the PTX reads a carry flag that is set outside its function")
	case passes && routine.Function != nil:
		c.InsertBefore(routine.Function.Body.First+1, declaration+" ")
	default:
		s.Statements = append([]string{declaration}, s.Statements...)
	}
	return nil
}

var asmOperand = regexp.MustCompile(`%\d+`)

// asmPieces writes one instruction in place. Several go in a lambda, which evaluates each operand once.
func asmPieces(c *engine.Context, s asmStatement) []any {
	code := strings.Join(s.Statements, " ")
	if code == "" {
		code = "ptx::compiler_fence();"
	}
	if strings.Count(code, ";") == 1 && strings.HasSuffix(code, ";") && isPlain(c, s) {
		code = strings.ReplaceAll(strings.TrimSuffix(code, ";"), "ptx::", "syclify::ptx::")
		var pieces []any
		at := 0
		for _, match := range asmOperand.FindAllStringIndex(code, -1) {
			n, _ := strconv.Atoi(code[match[0]+1 : match[1]])
			pieces, at = append(pieces, code[at:match[0]], s.operands[n]), match[1]
		}
		return append(pieces, code[at:])
	}
	separator, closer := " ", " }()"
	if c.Kind != syntax.MacroBody {
		line := c.File.Newline() + c.File.Indent(c.Tokens[s.whole.First].Start)
		separator, closer = line+"  ", line+"}()"
	}
	pieces := []any{"[&] {" + separator + "namespace ptx = syclify::ptx;"}
	for n, operand := range s.operands {
		binding := "const auto "
		if n < s.outputs {
			binding = "auto &"
		}
		if !regexp.MustCompile(`%` + strconv.Itoa(n) + `\b`).MatchString(code) {
			binding = "[[maybe_unused]] " + binding
		}
		pieces = append(pieces, fmt.Sprintf("%s%sptx%d = ", separator, binding, n), operand, ";")
	}
	for _, statement := range s.Statements {
		pieces = append(pieces, separator+asmOperand.ReplaceAllStringFunc(statement, func(operand string) string { return "ptx" + operand[1:] }))
	}
	return append(pieces, closer)
}

// isPlain reports whether every operand is a name, a member or an element, which can be repeated and needs no parentheses.
func isPlain(c *engine.Context, s asmStatement) bool {
	for _, operand := range s.operands {
		for p := operand.First; p < operand.End; p++ {
			sym := c.Sym(p)
			if c.MacroParam(sym) >= 0 ||
				!sym.IsName() && sym != syntax.Number && sym != syntax.Dot && sym != syntax.Arrow && sym != syntax.LBracket && sym != syntax.RBracket {
				return false
			}
		}
	}
	return true
}
