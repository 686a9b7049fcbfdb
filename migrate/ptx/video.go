package ptx

import (
	"cmp"
	"fmt"
	"strings"
)

// videoOperations work on ptx_a and ptx_b, which are wide enough not to overflow.
var videoOperations = map[string]string{
	"vadd": "ptx_a + ptx_b", "vsub": "ptx_a - ptx_b", "vabsdiff": "ptx_a < ptx_b ? ptx_b - ptx_a : ptx_a - ptx_b",
	"vmin": "ptx_a < ptx_b ? ptx_a : ptx_b", "vmax": "ptx_a < ptx_b ? ptx_b : ptx_a", "vavrg": "(ptx_a + ptx_b + (ptx_a + ptx_b >= 0)) >> 1",
	"vshl.clamp": "int64_t(uint64_t(ptx_a) << (ptx_b > 32 ? 32 : ptx_b))", "vshl.wrap": "int64_t(uint64_t(ptx_a) << (ptx_b & 31))",
	"vshr.clamp": "ptx_a >> (ptx_b > 32 ? 32 : ptx_b)", "vshr.wrap": "ptx_a >> (ptx_b & 31)",
	"vset.eq": "ptx_a == ptx_b", "vset.ne": "ptx_a != ptx_b", "vset.lt": "ptx_a < ptx_b",
	"vset.le": "ptx_a <= ptx_b", "vset.gt": "ptx_a > ptx_b", "vset.ge": "ptx_a >= ptx_b",
}

func init() {
	for _, name := range strings.Fields("vadd vsub vabsdiff vmin vmax vavrg vset") {
		specials[name], specials[name+"2"], specials[name+"4"] = video, video, video
	}
	specials["vshl"], specials["vshr"] = video, video
}

// video takes whole operands. One that selects a part, such as `%1.b0`, is refused as an unknown register.
func video(t *translator, in *instruction) string {
	name := strings.TrimRight(in.name, "24")
	width := map[string]int{"": 32, "2": 16, "4": 8}[in.name[len(name):]]
	if name == "vset" {
		in.types = append([]string{"u32"}, in.types...)
	}
	if mode := in.take("clamp", "wrap", "eq", "ne", "lt", "le", "gt", "ge"); mode != "" {
		name += "." + mode
	}
	saturate, then := !strings.HasPrefix(name, "vshl") && in.take("sat") != "", in.take("add", "min", "max")
	if len(in.types) != 3 || videoOperations[name] == "" {
		return t.unsupported()
	}
	third := "0"
	if then != "" {
		third = t.scalar(3)
	}
	return t.assign(t.scalar(0), fmt.Sprintf("ptx::video<%d, %t, ptx::then_%s>(%s, %s, %s, [](int64_t ptx_a, int64_t ptx_b) { return %s; })",
		width, saturate, cmp.Or(then, "pack"),
		t.value(t.scalar(1), in.types[1]), t.value(t.scalar(2), in.types[2]), t.value(third, in.types[0]), videoOperations[name]))
}
