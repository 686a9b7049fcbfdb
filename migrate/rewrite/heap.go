package rewrite

import (
	"syclify/migrate/engine"
	"syclify/migrate/finding"
	"syclify/migrate/index"
	"syclify/migrate/syntax"
)

var deviceAllocation = finding.Define(finding.Kind{
	ID: "device-allocation", Severity: finding.Blocker, Title: "an allocation in device code could not be followed",
	Meaning: "`delete` in device code becomes a call, and here the end of its operand cannot be seen.",
	Fix:     "Put the pointer in a variable, and delete that in a statement of its own.",
})

const heapHeader = "heap.hpp"

func init() {
	engine.Pass("heap", func(c *engine.Context) {
		if !mayAllocate(c.File) {
			return
		}
		uses := heapUsesOf(c.In.Program)
		for _, p := range uses.places[c.Unit] {
			rewriteAllocation(c, p)
		}
	})
}

// heapUses holds each malloc, free, new and delete that a kernel may reach, and the routines that reach one.
type heapUses struct {
	places  map[*index.Unit][]syntax.Pos
	reached map[*index.Routine]bool
	// unnamed says that an operator or a destructor is among those, so any kernel may be.
	unnamed bool
}

func mayAllocate(file *syntax.File) bool {
	return file.Sym("malloc") != syntax.EOF || file.Sym("free") != syntax.EOF || file.Sym("new") != syntax.EOF || file.Sym("delete") != syntax.EOF
}

var heapUsesOf = index.PerProgram(func(p *index.Program) heapUses {
	uses := heapUses{places: map[*index.Unit][]syntax.Pos{}, reached: map[*index.Routine]bool{}}
	for r := range p.Routines() {
		if !r.Space.OnDevice() || r.Space.Has(index.Host) && len(r.Callers) == 0 || !mayAllocate(r.Unit.File) {
			continue
		}
		u, code := r.Unit, r.Range
		if r.Function != nil {
			code.First = max(code.First, r.Function.Params.End)
		}
		for q := code.First; q < code.End; q++ {
			if isAllocation(u, q) && u.DeviceRoutine(q) == r && u.In.LivenessAt(u.Tokens[q].Start) != index.Dead {
				uses.places[u] = append(uses.places[u], q)
				markCallers(uses.reached, r)
			}
		}
	}
	for r := range uses.reached {
		uses.unnamed = uses.unnamed || r.Function != nil && (r.Name == "" || r.Name == "operator" || isConstructor(r))
	}
	return uses
})

func needsHeap(kernel *index.Routine) bool {
	uses := heapUsesOf(kernel.Unit.In.Program)
	return uses.unnamed || uses.reached[kernel]
}

func isAllocation(u *index.Unit, p syntax.Pos) bool {
	switch sym := u.Sym(p); {
	case sym == syntax.KwNew:
		return u.Sym(p-1) != syntax.KwOperator && u.Sym(p+1) != syntax.LParen
	case sym == syntax.KwDelete:
		return u.Sym(p-1) != syntax.KwOperator && u.Sym(p-1) != syntax.Assign
	case !sym.IsName() || u.Sym(p+1) != syntax.LParen:
		return false
	}
	name := u.Text(p)
	return (name == "malloc" || name == "free") && !u.IsMember(p) && (u.Sym(p-1) != syntax.Scoped || !u.Sym(p-2).IsName() || u.Text(p-2) == "std") &&
		len(holdersAt(u, p)) == 0 && !u.In.HasMacro(name)
}

func rewriteAllocation(c *engine.Context, p syntax.Pos) {
	c.Need(p, heapHeader)
	name := syntax.Range{First: p, End: p + 1}
	if c.Sym(p-1) == syntax.Scoped && c.Sym(p).IsName() {
		if name.First--; c.Text(p-2) == "std" {
			name.First--
		}
	}
	switch c.Text(p) {
	case "malloc":
		c.Replace(name, "syclify::heap_allocate")
	case "free":
		c.Replace(name, "syclify::heap_free")
	case "new":
		c.InsertAfter(p, " (syclify::on_heap)")
	default:
		helper, first := "syclify::heap_delete(", p+1
		if c.Sym(first) == syntax.LBracket {
			helper, first = "syclify::heap_delete_array(", p+3
		}
		end := operandEnd(c.Unit, first)
		if next := c.Sym(end); end == first || next != syntax.Semicolon && next != syntax.Comma && next != syntax.RParen && next != syntax.EOF {
			c.Block(deviceAllocation, name, engine.Problem{Message: "what is deleted here cannot be read"})
			return
		}
		c.ReplaceSpan(syntax.Span{Start: c.Tokens[p].Start, End: c.Tokens[first].Start}, helper)
		c.InsertAfter(end-1, ")")
	}
}
