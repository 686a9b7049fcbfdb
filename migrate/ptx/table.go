package ptx

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// In a template, $1 is operand 1 read as the instruction's type, $1:u as the unsigned type of that
// size, $1:w as the type twice as wide, and $1:u32 as that type. `@name` is an intrinsic of CUDA's.
// A template that ends in `;` is a statement, and any other is the value of operand 0.
// A key is an opcode, its modifiers, and then a type, its first letter, `i` for any integer, or nothing.
var templates = map[string]string{
	"add.i": "$1:u + $2:u", "sub.i": "$1:u - $2:u", "neg.s": "0 - $1:u", "abs.s": "ptx::magnitude($1)",
	"add.sat.s32": "sycl::add_sat($1, $2)", "sub.sat.s32": "sycl::sub_sat($1, $2)",
	"mul.lo.i": "ptx::low($1, $2)", "mul.hi.i": "sycl::mul_hi($1, $2)", "mul.wide.i": "ptx::wide($1, $2)",
	"mad.lo.i": "ptx::low($1, $2) + $3:u", "mad.hi.i": "ptx::high($1, $2) + $3:u", "mad.wide.i": "ptx::wide($1, $2) + $3:w",
	"mul24.lo.u32": "@__umul24($1, $2)", "mul24.lo.s32": "@__mul24($1, $2)",
	"mad24.lo.u32": "@__umul24($1, $2) + $3", "mad24.lo.s32": "@__mul24($1, $2) + $3:u",
	"div.i": "ptx::quotient($1, $2)", "rem.i": "$1:u - ptx::low(ptx::quotient($1, $2), $2)",
	"min.i": "sycl::min($1, $2)", "max.i": "sycl::max($1, $2)", "sad.u32": "@__usad($1, $2, $3)", "sad.s32": "@__sad($1, $2, $3)",

	"add.cc.i": "ptx::add_carry($1:u, $2:u, false, " + Carry + ")", "addc.cc.i": "ptx::add_carry($1:u, $2:u, " + Carry + ", " + Carry + ")",
	"sub.cc.i": "ptx::sub_borrow($1:u, $2:u, false, " + Carry + ")", "subc.cc.i": "ptx::sub_borrow($1:u, $2:u, " + Carry + ", " + Carry + ")",
	"addc.i": "$1:u + $2:u + " + Carry, "subc.i": "$1:u - $2:u - " + Carry,
	"mad.cc.lo.i": "ptx::add_carry(ptx::low($1, $2), $3:u, false, " + Carry + ")", "madc.lo.i": "ptx::low($1, $2) + $3:u + " + Carry,
	"mad.cc.hi.i": "ptx::add_carry(ptx::high($1, $2), $3:u, false, " + Carry + ")", "madc.hi.i": "ptx::high($1, $2) + $3:u + " + Carry,
	"madc.cc.lo.i": "ptx::add_carry(ptx::low($1, $2), $3:u, " + Carry + ", " + Carry + ")",
	"madc.cc.hi.i": "ptx::add_carry(ptx::high($1, $2), $3:u, " + Carry + ", " + Carry + ")",

	"and": "$1 & $2", "or": "$1 | $2", "xor": "$1 ^ $2", "not.b": "~$1", "not.pred": "!$1", "cnot.b": "!$1",
	"shl.b": "ptx::shift_left($1, $2:u32)", "shr.i": "ptx::shift_right($1, $2:u32)",
	"shf.l.wrap.b32": "@__funnelshift_l($1, $2, $3)", "shf.clamp.l.b32": "@__funnelshift_lc($1, $2, $3)",
	"shf.r.wrap.b32": "@__funnelshift_r($1, $2, $3)", "shf.clamp.r.b32": "@__funnelshift_rc($1, $2, $3)",
	"popc.b": "sycl::popcount($1)", "clz.b": "sycl::clz($1)", "brev.b32": "@__brev($1)", "brev.b64": "@__brevll($1)",
	"bfind.i": "ptx::find_top_bit($1, false)", "bfind.shiftamt.i": "ptx::find_top_bit($1, true)", "fns.b32": "@__fns($1, $2, $3:s32)",
	"bfe.i": "ptx::extract_bits($1, $2:u32, $3:u32)", "bfi.b": "ptx::insert_bits($1, $2, $3:u32, $4:u32)",
	"szext.clamp.i": "ptx::extract_bits($1, 0, sycl::min($2:u32, 32u))", "szext.wrap.i": "ptx::extract_bits($1, 0, $2:u32 & 31)",
	"bmsk.clamp.b32": "ptx::insert_bits(~0u, 0u, sycl::min($1, 32u), sycl::min($2, 32u))", "bmsk.wrap.b32": "ptx::insert_bits(~0u, 0u, $1 & 31, $2 & 31)",
	"prmt.b32": "ptx::permute($1, $2, $3)", "lop3.b32": "ptx::logic3($1, $2, $3, $4)", "selp": "$3:pred ? $1 : $2",

	"add.f": "$1 + $2", "sub.f": "$1 - $2", "mul.f": "$1 * $2", "neg.f": "-$1", "abs.f": "sycl::fabs($1)",
	"min.f": "sycl::fmin($1, $2)", "max.f": "sycl::fmax($1, $2)", "copysign.f": "sycl::copysign($2, $1)",
	"add.rn.f": "$1 + $2", "sub.rn.f": "$1 - $2", "mul.rn.f": "$1 * $2", "fma.rn.f": "sycl::fma($1, $2, $3)",
	"div.full.f32": "$1 / $2", "div.approx.f32": "@__fdividef($1, $2)", "rcp.approx.f": "1 / $1",
	"sqrt.approx.f": "sycl::sqrt($1)", "rsqrt.approx.f": "sycl::rsqrt($1)", "tanh.approx.f": "sycl::tanh($1)",
	"ex2.approx.f": "sycl::exp2($1)", "lg2.approx.f32": "@__log2f($1)", "sin.approx.f32": "@__sinf($1)", "cos.approx.f32": "@__cosf($1)",
	"testp.finite.f": "sycl::isfinite($1)", "testp.infinite.f": "sycl::isinf($1)", "testp.number.f": "!sycl::isnan($1)", "testp.notanumber.f": "sycl::isnan($1)",

	"trap": "@__trap();", "nanosleep.u32": "@__nanosleep($0);",

	"activemask.b32": "@__activemask()", "bar.sync.warp": "@__syncwarp($0:u32);",
	"vote.ballot.sync.b32": "@__ballot_sync($2, $1:pred)", "vote.any.sync.pred": "@__any_sync($2:u32, $1)",
	"vote.all.sync.pred": "@__all_sync($2:u32, $1)", "vote.sync.uni.pred": "@__uni_sync($2:u32, $1)",
	"vote.ballot.b32": "@__ballot($1:pred)", "vote.any.pred": "@__any($1)", "vote.all.pred": "@__all($1)",
	"match.any.sync.b": "@__match_any_sync($2:u32, $1)",
	"redux.add.sync.i": "@__reduce_add_sync($2:u32, $1)", "redux.min.sync.i": "@__reduce_min_sync($2:u32, $1)", "redux.max.sync.i": "@__reduce_max_sync($2:u32, $1)",
	"redux.and.sync.b": "@__reduce_and_sync($2, $1)", "redux.or.sync.b": "@__reduce_or_sync($2, $1)", "redux.sync.xor.b": "@__reduce_xor_sync($2, $1)",
}

// roundedIntrinsics names the float and double intrinsics that take a rounding mode.
var roundedIntrinsics = map[string][2]string{
	"add": {"@__fadd_~($1, $2)", "@__dadd_~($1, $2)"}, "sub": {"@__fsub_~($1, $2)", "@__dsub_~($1, $2)"},
	"mul": {"@__fmul_~($1, $2)", "@__dmul_~($1, $2)"}, "div": {"@__fdiv_~($1, $2)", "@__ddiv_~($1, $2)"},
	"fma": {"@__fmaf_~($1, $2, $3)", "@__fma_~($1, $2, $3)"}, "mad": {"@__fmaf_~($1, $2, $3)", "@__fma_~($1, $2, $3)"},
	"rcp": {"@__frcp_~($1)", "@__drcp_~($1)"}, "sqrt": {"@__fsqrt_~($1)", "@__dsqrt_~($1)"},
}

// roundings gives CUDA's suffix for each of PTX's modes.
var roundings = map[string]string{"rn": "rn", "rz": "rz", "rm": "rd", "rp": "ru"}

var specialRegisters = map[string]string{
	"tid.x": "@threadIdx.x", "tid.y": "@threadIdx.y", "tid.z": "@threadIdx.z",
	"ntid.x": "@blockDim.x", "ntid.y": "@blockDim.y", "ntid.z": "@blockDim.z",
	"ctaid.x": "@blockIdx.x", "ctaid.y": "@blockIdx.y", "ctaid.z": "@blockIdx.z",
	"nctaid.x": "@gridDim.x", "nctaid.y": "@gridDim.y", "nctaid.z": "@gridDim.z",
	"WARP_SZ": "@warpSize", "laneid": "ptx::lane_number()", "warpid": "ptx::lane_group()",
	"lanemask_eq": "(1u << ptx::lane_number())", "lanemask_lt": "~(~0u << ptx::lane_number())", "lanemask_le": "~(~1u << ptx::lane_number())",
	"lanemask_gt": "(~1u << ptx::lane_number())", "lanemask_ge": "(~0u << ptx::lane_number())",
	"clock": "@clock64()", "clock64": "@clock64()",
}

func (t *translator) tabled(in *instruction) string {
	kind := "b32"
	if len(in.types) > 0 {
		kind = in.types[0]
	}
	flush, saturate := in.take("ftz") != "" && kind == "f32", kind == "f32" && in.take("sat") != ""
	template := find(in, kind)
	if template == "" || len(in.types) > 1 {
		return t.unsupported()
	}
	if strings.Contains(template, Carry) {
		t.NeedsCarry = t.NeedsCarry || !t.UsesCarry && strings.HasSuffix(in.name, "c")
		t.UsesCarry = true
	}
	code := t.fill(template, kind, flush)
	switch {
	case strings.HasSuffix(code, ";"):
		return code
	case saturate:
		code = t.intrinsics("@__saturatef") + "(" + code + ")"
	}
	if flush && in.name != "testp" {
		code = "ptx::flush(" + code + ")"
	}
	return t.assign(t.scalar(0), code)
}

func find(in *instruction, kind string) string {
	if forms, ok := roundedIntrinsics[in.name]; ok && len(in.modifiers) == 1 && roundings[in.modifiers[0]] != "" && (kind == "f32" || kind == "f64") {
		return strings.ReplaceAll(forms[bits(kind)/64], "~", roundings[in.modifiers[0]])
	}
	if kind == "bf16" {
		return ""
	}
	slices.Sort(in.modifiers)
	suffixes := []string{"." + kind, "." + kind[:1], ""}
	if strings.ContainsAny(kind[:1], "bsu") {
		suffixes = append(suffixes, ".i")
	}
	for _, suffix := range suffixes {
		if template := templates[in.key()+suffix]; template != "" {
			return template
		}
	}
	return ""
}

var placeholder = regexp.MustCompile(`\$(\d)(?::(\w+))?`)

func (t *translator) fill(template, kind string, flush bool) string {
	return placeholder.ReplaceAllStringFunc(t.intrinsics(template), func(text string) string {
		match, as := placeholder.FindStringSubmatch(text), kind
		switch match[2] {
		case "":
		case "u":
			as = "u" + kind[1:]
		case "w":
			as = "u" + strconv.Itoa(min(64, 2*bits(kind)))
		default:
			as = match[2]
		}
		value := t.value(t.scalar(int(match[1][0]-'0')), as)
		if flush && as == "f32" {
			return "ptx::flush(" + value + ")"
		}
		return value
	})
}
