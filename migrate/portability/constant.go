package portability

import (
	"strconv"
	"strings"

	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

// largest keeps products within 64 bits.
const largest = 1 << 30

// evaluator works out sizes from literals, macros and variables that never change. The value of a dim3 is its volume.
type evaluator struct {
	unknown bool
	// steps bounds the work, since macros can nest and multiply.
	steps int
}

// evaluate returns the value of an expression, or 0 if it cannot tell.
func evaluate(u *index.Unit, r syntax.Range) int64 {
	var e evaluator
	if value := e.expression(u, r); !e.unknown {
		return max(value, 0)
	}
	return 0
}

func (e *evaluator) fail() int64 {
	e.unknown = true
	return 1
}

func (e *evaluator) spent() bool {
	e.steps++
	return e.unknown || e.steps > 200
}

var precedence = map[syntax.Sym]int{syntax.ShiftLeft: 1, syntax.Plus: 2, syntax.Minus: 2, syntax.Star: 3, syntax.Slash: 3}

// expression splits at the last operator of the lowest precedence.
func (e *evaluator) expression(u *index.Unit, r syntax.Range) int64 {
	if r.Empty() || e.spent() {
		return e.fail()
	}
	split := syntax.NoPos
	for p := r.First; p < r.End; p = u.Skip(p) {
		if level := precedence[u.Sym(p)]; level > 0 && (split == syntax.NoPos || level <= precedence[u.Sym(split)]) {
			split = p
		}
	}
	if split == syntax.NoPos {
		return e.operand(u, r)
	}
	left, right := e.expression(u, syntax.Range{First: r.First, End: split}), e.expression(u, syntax.Range{First: split + 1, End: r.End})
	switch sym := u.Sym(split); {
	case sym == syntax.Plus:
		return min(left+right, largest)
	case sym == syntax.Minus && left >= right:
		return left - right
	case sym == syntax.Star:
		return min(left*right, largest)
	case sym == syntax.Slash && right != 0:
		return left / right
	case sym == syntax.ShiftLeft && right < 30:
		return min(left<<right, largest)
	}
	return e.fail()
}

func (e *evaluator) operand(u *index.Unit, r syntax.Range) int64 {
	p := r.First
	bracketed := func(open syntax.Pos) bool {
		return (u.Opens(open, syntax.LParen) || u.Opens(open, syntax.LBrace)) && u.Skip(open) == r.End
	}
	switch {
	case r.End == p+1 && u.Sym(p) == syntax.Number:
		if n, err := strconv.ParseInt(strings.TrimRight(u.Text(p), "uUlL"), 0, 31); err == nil {
			return n
		}
	case r.End == p+1 && u.Sym(p).IsName():
		return e.name(u, p)
	case u.Sym(p) == syntax.KwSizeof && bracketed(p+1):
		if size := e.sizeOf(u, u.Inside(p+1)); size > 0 {
			return size
		}
	case u.Sym(p) == syntax.Assign || u.Text(p) == "dim3" && bracketed(p+1):
		return e.expression(u, syntax.Range{First: p + 1, End: r.End})
	case bracketed(p):
		volume := int64(1)
		for _, extent := range u.SplitList(u.Inside(p)) {
			volume = min(volume*e.expression(u, extent), largest)
		}
		return volume
	}
	return e.fail()
}

// definition returns the sole declaration or macro that the name at p stands for. The unit is nil if there is none.
func definition(u *index.Unit, p syntax.Pos) (in *index.Unit, decl *syntax.Decl) {
	if u.MacroParam(u.Sym(p)) >= 0 {
		return nil, nil
	}
	if decl = u.LocalDecl(p); decl != nil {
		return u, decl
	}
	for d := range u.In.Visible(u.Text(p)) {
		if in != nil {
			return nil, nil
		}
		in, decl = d.Unit, d.Decl
	}
	return in, decl
}

func (e *evaluator) name(u *index.Unit, p syntax.Pos) int64 {
	switch in, d := definition(u, p); {
	case in == nil:
	case d == nil:
		return e.expression(in, in.All())
	case d.Kind == syntax.VariableDecl && neverChanges(in, d):
		return e.expression(in, d.Init)
	}
	return e.fail()
}

// neverChanges accepts a constant, or a local that its function neither assigns nor takes the address of.
func neverChanges(u *index.Unit, d *syntax.Decl) bool {
	if u.Find(d.Specifiers, syntax.KwConst) != syntax.NoPos || u.Find(d.Specifiers, syntax.KwConstexpr) != syntax.NoPos {
		return true
	}
	const farthest = 20000 // tokens, which keeps a generated function from costing its size for each launch
	function := u.FunctionAt(d.Name)
	if function == nil || function.Body.End-d.Name > farthest {
		return false
	}
	for p := d.Name + 1; p < function.Body.End; p++ {
		if u.Tokens[p].Sym != u.Tokens[d.Name].Sym {
			continue
		}
		next := u.Sym(p + 1)
		if next == syntax.Dot {
			next = u.Sym(p + 3)
		}
		if next == syntax.Assign || next == syntax.CompoundAssign || u.Sym(p-1) == syntax.Amp {
			return false
		}
	}
	return true
}

var scalarSizes = map[string]int64{
	"bool": 1, "char": 1, "uchar": 1, "int8_t": 1, "uint8_t": 1, "short": 2, "ushort": 2, "int16_t": 2, "uint16_t": 2, "half": 2, "__half": 2,
	"__nv_bfloat16": 2, "int": 4, "uint": 4, "int32_t": 4, "uint32_t": 4, "float": 4,
	"long": 8, "ulong": 8, "longlong": 8, "ulonglong": 8, "int64_t": 8, "uint64_t": 8, "size_t": 8, "double": 8,
}

// sizeOf returns the size of a scalar or vector type, or 0 if it cannot tell.
func (e *evaluator) sizeOf(u *index.Unit, r syntax.Range) (size int64) {
	for p := r.First; p < r.End && !e.spent(); p = u.Skip(p) {
		word := u.Text(p)
		switch lanes := int64(word[len(word)-1] - '0'); {
		case u.Sym(p) == syntax.Less:
			return 0
		case scalarSizes[word] > 0:
			return scalarSizes[word]
		case lanes <= 4 && scalarSizes[word[:len(word)-1]] > 0:
			return lanes * scalarSizes[word[:len(word)-1]]
		case word == "unsigned":
			size = scalarSizes["int"]
		case u.Sym(p).IsName():
			if in, d := definition(u, p); in != nil && d == nil {
				size = max(size, e.sizeOf(in, in.All()))
			} else if in != nil && d.Kind == syntax.AliasDecl {
				size = max(size, e.sizeOf(in, d.Specifiers), e.sizeOf(in, d.Init))
			}
		}
	}
	return size
}
