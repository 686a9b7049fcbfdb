package ptx

import (
	"fmt"
	"slices"
	"strings"

	"syclify/rules"
)

// matrixElements names the helper's type for each kind of element that a product takes.
var matrixElements = map[string]string{"f16": "sycl::half", "bf16": "ptx::bf16", "tf32": "ptx::tf32", "s8": "int8_t", "u8": "uint8_t"}

var accumulators = map[string]string{"f16": "sycl::half", "f32": "float", "s32": "int"}

func (t *translator) words(items []string) string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = t.value(item, "u32")
	}
	return "{" + strings.Join(values, ", ") + "}"
}

// spread assigns the words of an array to the registers of operand 0.
func (t *translator) spread(array string) string {
	t.need(&rules.Rule{Include: "ptx_matrix.hpp", Effects: rules.Warp})
	code := "{ const auto ptx_words = " + array + "; "
	for i, item := range t.operand(0, Scalar, Vector) {
		code += t.assign(item, fmt.Sprintf("ptx_words[%d]", i)) + " "
	}
	return code + "}"
}

// multiplyMatrices takes the shapes whose fragments are laid out in groups of four lanes.
func multiplyMatrices(t *translator, in *instruction) string {
	shape := in.take("m16n8k4", "m16n8k8", "m16n8k16", "m16n8k32", "m8n8k16")
	if in.take("sync"); shape == "" || !slices.Equal(in.modifiers, []string{"row", "col"}) || len(in.types) != 4 || in.types[0] != in.types[3] ||
		accumulators[in.types[0]] == "" || matrixElements[in.types[1]] == "" || matrixElements[in.types[2]] == "" {
		return t.unsupported()
	}
	in.modifiers = nil
	return t.spread(fmt.Sprintf("ptx::multiply_matrices<%s, %s, %s>(%s, %s, %s)", accumulators[in.types[0]], matrixElements[in.types[1]], matrixElements[in.types[2]],
		t.words(t.operand(1, Vector)), t.words(t.operand(2, Vector)), t.words(t.operand(3, Vector))))
}

func loadMatrices(t *translator, in *instruction) string {
	count, transposed, shared := in.take("x1", "x2", "x4"), in.take("trans") != "", in.take("shared") != ""
	if in.take("sync"); in.take("m8n8") == "" || count == "" || t.onlyType(in) != "b16" {
		return t.unsupported()
	}
	return t.spread(fmt.Sprintf("ptx::load_matrices<%s, %t>(%s)", count[1:], transposed, t.address(1, shared)))
}

func transposeMatrix(t *translator, in *instruction) string {
	if in.take("sync"); in.take("m8n8") == "" || in.take("trans") == "" {
		return t.unsupported()
	}
	return t.spread("ptx::transpose_matrix(" + t.value(t.scalar(1), "u32") + ")")
}
