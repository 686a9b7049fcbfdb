package ptx

import (
	"fmt"
	"strings"
)

// specials translates the instructions whose operands or modifiers are too varied for a template.
// Each takes from the instruction the modifiers that it honours.
var specials = map[string]func(*translator, *instruction) string{
	"mov": move, "cvt": convert, "setp": compare, "shfl": shuffle, "dp4a": dotProduct,
	"ld": load, "ldu": load, "st": store, "atom": atomic, "red": atomic, "cp": copyAsync, "cvta": convertAddress,
	"mma": multiplyMatrices, "ldmatrix": loadMatrices, "movmatrix": transposeMatrix,
	"membar": fence, "fence": fence, "barrier": barrier, "prefetch": hint, "prefetchu": hint,
}

func (t *translator) onlyType(in *instruction) string {
	if len(in.types) != 1 {
		t.unsupported()
		return "b32"
	}
	return in.types[0]
}

func hint(_ *translator, in *instruction) string {
	in.modifiers = nil
	return ""
}

// move also packs and unpacks, as in `mov.b64 {lo, hi}, x`.
func move(t *translator, in *instruction) string {
	kind := t.onlyType(in)
	to, from := t.operand(0, Scalar, Vector), t.operand(1, Scalar, Vector)
	if len(to) == 1 && len(from) == 1 {
		return t.assign(to[0], t.value(from[0], kind))
	}
	width := bits(kind) / max(len(to), len(from))
	if width < 8 || width&(width-1) != 0 || kind[0] != 'b' {
		return t.unsupported()
	}
	part := fmt.Sprint("u", width)
	var code []string
	if len(to) == 1 {
		for i, item := range from {
			code = append(code, fmt.Sprintf("uint64_t(%s) << %d", t.value(item, part), i*width))
		}
		return t.assign(to[0], "ptx::as_u"+kind[1:]+"("+strings.Join(code, " | ")+")")
	}
	for i, item := range to {
		code = append(code, t.assign(item, fmt.Sprintf("ptx::as_%s(ptx_whole >> %d)", part, i*width)))
	}
	return "{ const auto ptx_whole = " + t.value(from[0], kind) + "; " + strings.Join(code, " ") + " }"
}

// cudaTypes spells types as the names of CUDA's conversions do.
var cudaTypes = map[string]string{
	"f16": "half", "bf16": "bfloat16", "f32": "float", "f64": "double",
	"s8": "int", "s16": "int", "s32": "int", "u8": "uint", "u16": "uint", "u32": "uint", "s64": "ll", "u64": "ull",
}

var wholeRoundings = map[string]string{"rni": "rint", "rzi": "trunc", "rmi": "floor", "rpi": "ceil"}

func convert(t *translator, in *instruction) string {
	if len(in.types) != 2 {
		return t.unsupported()
	}
	to, from := in.types[0], in.types[1]
	value := t.value(t.scalar(1), from)
	flush, saturate := in.take("ftz") != "", in.take("sat") != ""
	if flush && from == "f32" {
		value = "ptx::flush(" + value + ")"
	}
	isFloat := func(kind string) bool { return strings.Contains(kind, "f") }
	if bits(from) == 16 && isFloat(from) && to != from {
		value, from = "float("+value+")", "f32" // which is exact
	}
	whole, mode := in.take("rni", "rzi", "rmi", "rpi"), in.take("rn", "rz", "rm", "rp")
	by := func(mode string) string {
		return t.intrinsics("@__"+cudaTypes[from]+"2"+cudaTypes[to]+"_"+roundings[mode]) + "(" + value + ")"
	}
	switch {
	case to == "f16x2" && mode == "rn":
		value = t.intrinsics("@__floats2half2_rn") + "(" + t.value(t.scalar(2), from) + ", " + value + ")"
	case !isFloat(to) && isFloat(from) && whole != "":
		value = "ptx::clamp<" + integerType(to) + ">(" + by(whole[:2]) + ")"
	case !isFloat(to) && !isFloat(from) && saturate:
		value = "ptx::clamp<" + integerType(to) + ">(" + value + ")"
	case !isFloat(to) && !isFloat(from):
		value = integerType(to) + "(" + value + ")"
	case to == from && whole != "" && to != "bf16":
		value = "sycl::" + wholeRoundings[whole] + "(" + value + ")"
	case to == "f64" && bits(from) < 64 || to == from && to != "f16x2":
		value = "ptx::as_" + to + "(" + strings.Replace(cudaTypes[to], "half", "sycl::half", 1) + "(" + value + "))"
	case to == "f32" && from == "f32" || mode == "" || !isFloat(to):
		return t.unsupported()
	default:
		value = by(mode)
	}
	if to == "f32" && saturate {
		value = t.intrinsics("@__saturatef") + "(" + value + ")"
	} else if isFloat(to) && saturate {
		return t.unsupported()
	}
	if flush && to == "f32" {
		value = "ptx::flush(" + value + ")"
	}
	return t.assign(t.scalar(0), value)
}

func integerType(kind string) string {
	return map[byte]string{'s': "int", 'u': "uint", 'b': "uint"}[kind[0]] + kind[1:] + "_t"
}

var comparisons = map[string]string{
	"eq": "$1 == $2", "ne": "($1 < $2 || $1 > $2)", "lt": "$1 < $2", "le": "$1 <= $2", "gt": "$1 > $2", "ge": "$1 >= $2",
	"lo": "$1 < $2", "ls": "$1 <= $2", "hi": "$1 > $2", "hs": "$1 >= $2",
	"equ": "!($1 < $2 || $1 > $2)", "neu": "$1 != $2", "ltu": "!($1 >= $2)", "leu": "!($1 > $2)", "gtu": "!($1 <= $2)", "geu": "!($1 < $2)",
	"num": "sycl::isordered($1, $2)", "nan": "sycl::isunordered($1, $2)",
}

func compare(t *translator, in *instruction) string {
	kind, flush, joined := t.onlyType(in), in.take("ftz") != "", in.take("and", "or", "xor")
	if len(in.modifiers) != 1 || comparisons[in.modifiers[0]] == "" || kind == "f16x2" {
		return t.unsupported()
	}
	holds := t.fill(comparisons[in.take(in.modifiers[0])], kind, flush)
	var code []string
	for i, result := range t.operand(0, Scalar, Pair) {
		value := strings.Repeat("!", i) + "(" + holds + ")"
		if joined != "" {
			value += map[string]string{"and": " && ", "or": " || ", "xor": " != "}[joined] + t.value(t.scalar(3), "pred")
		}
		code = append(code, t.assign(result, value))
	}
	return strings.Join(code, " ")
}

func shuffle(t *translator, in *instruction) string {
	in.take("sync")
	mode := in.take("up", "down", "bfly", "idx")
	if mode == "" {
		return t.unsupported()
	}
	results := t.operand(0, Scalar, Pair)
	code := "{ const auto ptx_source = " + t.fill("ptx::lane_"+mode+"($2, $3)", "b32", false) + "; " +
		t.assign(results[0], t.fill("@__shfl($1, ptx_source.lane)", "b32", false))
	if len(results) > 1 {
		code += " " + t.assign(results[1], "ptx_source.in_range")
	}
	return code + " }"
}

func dotProduct(t *translator, in *instruction) string {
	if len(in.types) != 2 {
		return t.unsupported()
	}
	return t.assign(t.scalar(0), t.fill("ptx::dot_bytes($1:"+in.types[0]+", $2:"+in.types[1]+", $3)", "u32", false))
}

// barrier refuses a count of threads, since SYCL has barriers only for a whole work-group.
func barrier(t *translator, in *instruction) string {
	if in.take("cta"); in.take("sync") == "" || len(t.current.Operands) != 1 {
		return t.unsupported()
	}
	return t.intrinsics("@__syncthreads();")
}

var fences = map[string]string{"cta": "@__threadfence_block();", "gl": "@__threadfence();", "gpu": "@__threadfence();", "sys": "@__threadfence_system();"}

func fence(t *translator, in *instruction) string {
	in.take("sc", "acq_rel", "acquire", "release")
	scope := in.take("cta", "gl", "gpu", "sys")
	if scope == "" {
		return t.unsupported()
	}
	return t.intrinsics(fences[scope])
}
