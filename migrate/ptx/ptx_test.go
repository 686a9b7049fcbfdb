package ptx_test

import (
	"strings"
	"testing"

	"syclify/migrate/ptx"
	"syclify/rules"
)

var refusals = map[string]string{
	"mma.sync.aligned.m8n8k4.row.col.f32 {%0}, {%1};": "instruction mma.sync.aligned.m8n8k4.row.col.f32",
	"mov.u32 %0, %%smid;":                             "register %smid",
	"bar.sync 1, 64;":                                 "instruction bar.sync",
	"prmt.b32.f4e %0, %1, %1, %1;":                    "instruction prmt.b32.f4e",
	"ld.param.u32 %0, [%1];":                          "instruction ld.param.u32",
	"add.u32 %0, %1;":                                 "instruction add.u32",
	"add.u32 %0, %1, %2;":                             "no operand %2",
	"{ mov.u32 %0, 1;":                                "braces",
	"mov.u32 %0, [%1":                                 "ends within",
	"mov.u32 %0, (1);":                                "not expected",
	".reg .b32 r<99999999>;":                          "count of at most",
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for text, want := range refusals {
		if _, err := ptx.Translate(text, 2, rules.Builtin()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzTranslate(f *testing.F) {
	for text := range refusals {
		f.Add(text)
	}
	f.Add("{ .reg .pred p; L: setp.lt.and.f32 p|_, %0, 0f3F800000, !p; @p bra L; cvt.rzi.sat.u8.f32 %0, %1; mov.b64 {%0, %1}, %0; }")
	f.Add("cp.async.cg.shared::cta.global.L2::128B [%0+4], [%1], 16; atom.acquire.gpu.cas.b32 %0, [%1], 1, 2; shfl.sync.up.b32 %0, %1, 1, 0, -1;")
	f.Fuzz(func(t *testing.T, text string) {
		translation, err := ptx.Translate(text, 2, rules.Builtin())
		if err != nil {
			return
		}
		if code := strings.Join(translation.Statements, ""); strings.Count(code, "(") != strings.Count(code, ")") || strings.ContainsAny(code, "\"@#\\\n") {
			t.Errorf("%q became %s", text, code)
		}
	})
}
