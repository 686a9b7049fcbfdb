package ptx

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"syclify/rules"
)

// address returns the generic address of operand n, as an integer.
func (t *translator) address(n int, shared bool) string {
	items := t.operand(n, Address)
	address := t.value(items[0], "u64")
	for _, offset := range items[1:] {
		address += " + " + t.raw(offset)
	}
	if shared {
		t.need(&rules.Rule{Include: "address_spaces.hpp"})
		return "uintptr_t(syclify::local_pointer(" + address + "))"
	}
	return address
}

// access describes a load or a store.
type access struct {
	kind, element string
	// ordered accesses are volatile, with a fence on the side that their order asks for.
	order, fence string
	shared       bool
}

func (t *translator) access(in *instruction) access {
	a := access{kind: t.onlyType(in), shared: in.take("shared") != "", order: in.take("volatile", "cv", "relaxed", "acquire", "release", "acq_rel")}
	in.take("v2", "v4", "v8")
	if scope := in.take("cta", "gpu", "sys"); a.order == "acquire" || a.order == "release" || a.order == "acq_rel" {
		a.fence = t.intrinsics(fences[cmp.Or(scope, "gpu")])
	}
	a.element = fmt.Sprintf("uint%d_t", bits(a.kind))
	if a.kind[0] == 's' {
		a.element = integerType(a.kind)
	}
	if a.order != "" {
		a.element = "volatile " + a.element
	}
	return a
}

func load(t *translator, in *instruction) string {
	a := t.access(in)
	code := []string{"{ const uint64_t ptx_address = " + t.address(1, a.shared) + ";"}
	for i, item := range t.operand(0, Scalar, Vector) {
		code = append(code, t.assign(item, fmt.Sprintf("ptx::load<%s>(ptx_address, %d)", a.element, i)))
	}
	return strings.Join(append(code, a.fence+"}"), " ")
}

func store(t *translator, in *instruction) string {
	a := t.access(in)
	var values []string
	for _, item := range t.operand(1, Scalar, Vector) {
		values = append(values, t.value(item, a.kind))
	}
	return fmt.Sprintf("%sptx::store<%s>(%s, %s);", a.fence, a.element, t.address(0, a.shared), strings.Join(values, ", "))
}

var atomics = map[string]string{
	"add": "Add", "min": "Min", "max": "Max", "and": "And", "or": "Or", "xor": "Xor", "inc": "Inc", "dec": "Dec", "exch": "Exch", "cas": "CAS",
}

var atomicTypes = map[string]string{
	"s32": "int", "u32": "unsigned", "b32": "unsigned", "s64": "long long", "u64": "unsigned long long", "b64": "unsigned long long", "f32": "float", "f64": "double",
}

// atomic works at system scope, which serves for any narrower one.
func atomic(t *translator, in *instruction) string {
	a := t.access(in)
	if len(in.modifiers) != 1 || atomics[in.modifiers[0]] == "" || atomicTypes[a.kind] == "" {
		return t.unsupported()
	}
	result, first := "_", 0
	if in.name == "atom" {
		result, first = t.scalar(0), 1
	}
	call := t.intrinsics("@atomic"+atomics[in.take(in.modifiers[0])]+"_system") + "(reinterpret_cast<" + atomicTypes[a.kind] + " *>(" + t.address(first, a.shared) + ")"
	for n := first + 1; n < len(t.current.Operands); n++ {
		call += ", " + t.value(t.scalar(n), a.kind)
	}
	return a.fence + t.assign(result, call+")") + a.fence
}

// copyAsync copies at once, so there is never anything to commit or to wait for.
func copyAsync(t *translator, in *instruction) string {
	if in.take("async") == "" {
		return t.unsupported()
	}
	if in.take("commit_group", "wait_group", "wait_all") != "" {
		return ""
	}
	in.take("shared")
	size := t.value(t.scalar(2), "u32")
	read := size
	if len(t.current.Operands) > 3 {
		read = "ptx::bytes_to_read(" + t.raw(t.scalar(3)) + ", " + size + ")"
	}
	return "ptx::copy(" + t.address(0, true) + ", " + t.address(1, false) + ", " + size + ", " + read + ");"
}

// convertAddress needs to act only from local memory's short addresses, which are the low bits of generic ones.
func convertAddress(t *translator, in *instruction) string {
	address := t.value(t.scalar(1), t.onlyType(in))
	if in.take("shared") != "" && !slices.Contains(t.current.Opcode, "to") {
		t.need(&rules.Rule{Include: "address_spaces.hpp"})
		address = "uintptr_t(syclify::local_pointer(" + address + "))"
	}
	return t.assign(t.scalar(0), address)
}
