package ptx

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"syclify/rules"
)

// Carry is the variable that stands for the carry flag. The caller declares it.
const Carry = "ptx_carry"

// Translation is the C++ for an asm statement. In it, %0, %1... stand for the statement's
// operands, and `ptx::` for the helpers' namespace.
type Translation struct {
	Statements []string
	Includes   []string
	Effects    rules.Effect
	// UsesCarry says that the flag is read or written, and NeedsCarry that it is read first.
	UsesCarry, NeedsCarry bool
}

// Unsupported is an instruction or a register that has no translation.
type Unsupported struct{ Name string }

func (u *Unsupported) Error() string { return "the PTX " + u.Name + " has no mapping" }

type translator struct {
	Translation
	rules     *rules.Set
	operands  int
	registers map[string]bool
	// current is the statement at work, and failure the first thing that went wrong.
	current Statement
	failure error
}

// Translate converts the PTX of an asm statement with a number of operands. An instruction
// that is one of CUDA's intrinsics becomes what the rules make of that intrinsic.
func Translate(text string, operands int, set *rules.Set) (*Translation, error) {
	statements, err := Parse(text)
	if err != nil {
		return nil, err
	}
	t := &translator{rules: set, operands: operands, registers: map[string]bool{}}
	depth := 0
	for _, t.current = range statements {
		if depth += map[string]int{"{": 1, "}": -1}[t.current.Opcode[0]]; depth < 0 {
			break
		}
		code := t.statement()
		if t.current.Guard != "" {
			code = "if (" + t.value(t.current.Guard, "pred") + ") { " + code + " }"
		}
		if t.failure != nil {
			return nil, t.failure
		}
		if code != "" {
			t.Statements = append(t.Statements, code)
		}
	}
	if depth != 0 {
		return nil, fmt.Errorf("the PTX's braces do not pair within one asm statement")
	}
	return &t.Translation, nil
}

func (t *translator) fail(err error) string {
	if t.failure == nil {
		t.failure = err
	}
	return ""
}

func (t *translator) unsupported() string {
	return t.fail(&Unsupported{"instruction " + strings.Join(t.current.Opcode, ".")})
}

var (
	typeName = regexp.MustCompile(`^([bsu](8|16|32|64)|f(16|16x2|32|64)|bf16|tf32|pred)$`)
	// ignorable modifiers are hints, or say what is so in any case.
	ignorable = regexp.MustCompile(`^(ca|cg|cs|lu|wb|wt|nc|weak|aligned|global|const|local|to|L[12]::(evict_\w+|no_allocate|\d+B))$`)
)

// instruction is an opcode with its modifiers sorted out.
type instruction struct {
	name             string
	modifiers, types []string
}

func (i *instruction) take(modifiers ...string) string {
	for at, modifier := range i.modifiers {
		if slices.Contains(modifiers, modifier) {
			i.modifiers = slices.Delete(i.modifiers, at, at+1)
			return modifier
		}
	}
	return ""
}

func (i *instruction) key() string {
	return strings.Join(append([]string{i.name}, i.modifiers...), ".")
}

func (t *translator) statement() string {
	in := &instruction{name: t.current.Opcode[0]}
	for _, part := range t.current.Opcode[1:] {
		switch {
		case typeName.MatchString(part):
			in.types = append(in.types, part)
		case !ignorable.MatchString(part):
			in.modifiers = append(in.modifiers, strings.TrimSuffix(part, "::cta"))
		}
	}
	switch in.name {
	case "{", "}":
		return in.name
	case ":":
		return identifier(t.scalar(0)) + ":;"
	case "bra":
		return "goto " + identifier(t.scalar(0)) + ";"
	case "reg":
		return t.declare(in)
	}
	if in.name == "bar" && !slices.Contains(in.modifiers, "warp") {
		in.name = "barrier"
	}
	if special := specials[in.name]; special != nil {
		code := special(t, in)
		if len(in.modifiers) > 0 {
			return t.unsupported()
		}
		return code
	}
	return t.tabled(in)
}

func identifier(name string) string {
	return "ptx_" + strings.NewReplacer("%", "", "$", "_", ".", "_").Replace(name)
}

func (t *translator) declare(in *instruction) string {
	if len(in.types) != 1 || len(in.modifiers) > 0 {
		return t.unsupported()
	}
	var names []string
	for _, operand := range t.current.Operands {
		for _, name := range operand.Items {
			names, t.registers[identifier(name)] = append(names, identifier(name)), true
		}
	}
	kind := "bool"
	if in.types[0] != "pred" {
		kind = "uint" + strconv.Itoa(bits(in.types[0])) + "_t"
	}
	return kind + " " + strings.Join(names, ", ") + ";"
}

func bits(kind string) int {
	if kind == "f16x2" {
		return 32
	}
	n, _ := strconv.Atoi(strings.TrimLeft(kind, "bfsu"))
	return n
}

// operand returns operand n, which must be of one of the kinds.
func (t *translator) operand(n int, kinds ...OperandKind) []string {
	if n >= len(t.current.Operands) || !slices.Contains(kinds, t.current.Operands[n].Kind) || len(t.current.Operands[n].Items) == 0 {
		return []string{t.unsupported()}
	}
	return t.current.Operands[n].Items
}

func (t *translator) scalar(n int) string { return t.operand(n, Scalar)[0] }

var (
	asmOperand = regexp.MustCompile(`^%[a-z]?(\d+)$`)
	floatBits  = regexp.MustCompile(`^0[fF][[:xdigit:]]{8}$|^0[dD][[:xdigit:]]{16}$`)
	constant   = regexp.MustCompile(`^(0[xX][[:xdigit:]]+|0[bB][01]+|\d+)U?$|^\d+\.\d*([eE]\d+)?$`)
)

// raw returns the C++ for a register or a constant, in whatever type that has.
func (t *translator) raw(item string) string {
	if item != "" && strings.ContainsAny(item[:1], "!-~") {
		return item[:1] + t.raw(item[1:])
	}
	if match := asmOperand.FindStringSubmatch(item); match != nil && (item[1] <= '9' || !t.registers[identifier(item)]) {
		if n, err := strconv.Atoi(match[1]); err != nil || n >= t.operands {
			return t.fail(fmt.Errorf("the asm statement has no operand %s", item))
		}
		return "%" + match[1]
	}
	switch name := strings.TrimLeft(item, "%"); {
	case t.registers[identifier(item)]:
		return identifier(item)
	case floatBits.MatchString(item):
		return map[int]string{10: "sycl::bit_cast<float>(0x", 18: "sycl::bit_cast<double>(0x"}[len(item)] + item[2:] + map[int]string{10: "u)", 18: "ull)"}[len(item)]
	case constant.MatchString(item):
		return item
	case specialRegisters[name] != "":
		return t.intrinsics(specialRegisters[name])
	}
	return t.fail(&Unsupported{"register " + strings.Replace(item, "%%", "%", 1)})
}

// value reads a register's bits as a type.
func (t *translator) value(item, kind string) string {
	switch {
	case kind == "pred":
		return "bool(" + t.raw(item) + ")"
	case kind == "tf32":
		return t.unsupported()
	case kind == "bf16":
		return t.intrinsics("@__ushort_as_bfloat16") + "(" + t.value(item, "u16") + ")"
	case kind[0] == 'b':
		kind = "u" + kind[1:]
	}
	return "ptx::as_" + kind + "(" + t.raw(item) + ")"
}

func (t *translator) assign(item, value string) string {
	if item == "_" {
		return "(void)(" + value + ");"
	}
	return "ptx::set(" + t.raw(item) + ", " + value + ");"
}

var intrinsic = regexp.MustCompile(`@\w+`)

// intrinsics replaces each `@name` by the helper for that name of CUDA's.
func (t *translator) intrinsics(code string) string {
	if strings.Contains(code, "ptx::lane") {
		t.need(&rules.Rule{Include: "ptx_warp.hpp", Effects: rules.Warp})
	}
	return intrinsic.ReplaceAllStringFunc(code, func(name string) string {
		rule := t.rules.Lookup(name[1:])
		if rule == nil || rule.To == "" {
			return t.unsupported()
		}
		t.need(rule)
		return rule.To
	})
}

func (t *translator) need(rule *rules.Rule) {
	if t.Effects |= rule.Effects; !slices.Contains(t.Includes, rule.Include) {
		t.Includes = append(t.Includes, rule.Include)
	}
}
