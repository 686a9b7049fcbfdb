// More PTX instructions on edge and seeded random values, each beside its definition in the PTX ISA.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <random>

typedef uint32_t u32;
typedef int64_t s64;

struct Case { u32 a, b, c, cell; float f; u32 got[64]; float real[16]; };

__device__ void videos(u32 a, u32 b, u32 c, u32 *&r) {
    asm("vadd.s32.s32.u32.sat %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("vsub.u32.u32.u32.sat.add %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vabsdiff.u32.s32.s32 %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("vmin.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vmax.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vshl.u32.u32.u32.wrap %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b % 40), "r"(c));
    asm("vset.s32.u32.lt %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("vadd2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vsub2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vavrg2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vabsdiff2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vmin2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vmax2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vset2.u32.u32.ge %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vadd4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vsub4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vavrg4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vmin4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vmax4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("vset4.s32.s32.gt.add %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
}

__global__ void run(Case *cases) {
    Case &k = cases[blockIdx.x * 32 + threadIdx.x];
    u32 a = k.a, b = k.b, c = k.c, *r = k.got;
    videos(a, b, c, r);
    asm("mul24.lo.u32 %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("mad24.lo.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("div.u32 %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b | 1));
    asm("min.s32 %0, %1, %2;" : "=r"(*r++) : "r"(a), "r"(b));
    asm("sad.u32 %0, %1, %2, %3;" : "=r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("and.b32 %0, %1, %2; xor.b32 %0, %0, %3; not.b32 %0, %0;" : "=&r"(*r++) : "r"(a), "r"(b), "r"(c));
    asm("cnot.b32 %0, %1;" : "=r"(*r++) : "r"(a));
    asm("brev.b32 %0, %1; clz.b32 %0, %0;" : "=r"(*r++) : "r"(a));
    asm("fns.b32 %0, %1, 0, 1;" : "=r"(*r++) : "r"(a));
    asm("szext.wrap.s32 %0, %1, 40;" : "=r"(*r++) : "r"(a));
    asm("bmsk.clamp.b32 %0, %1, 5;" : "=r"(*r++) : "r"(b % 40));
    asm volatile("prefetch.global.L2 [%1]; ldu.global.u32 %0, [%1];" : "=r"(*r++) : "l"(&cases->a));
    asm volatile("{ .reg .u64 p; cvta.to.global.u64 p, %1; atom.global.max.u32 %0, [p], %2; }" : "=r"(*r++) : "l"(&k.cell), "r"(b) : "memory");
    asm volatile("membar.gl; fence.acq_rel.cta; barrier.sync 0; bar.warp.sync -1;" ::: "memory");
    *r++ = k.cell;
    asm volatile("activemask.b32 %0;" : "=r"(*r++));
    asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(*r++) : "r"(threadIdx.x % 2));
    asm volatile("redux.sync.add.u32 %0, %1, -1;" : "=r"(*r++) : "r"(threadIdx.x));
    asm("{ .reg .pred p; testp.finite.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(*r++) : "f"(k.f / (a % 2)));

    float f = k.f, *z = k.real;
    asm("rcp.rn.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("sqrt.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("rsqrt.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("lg2.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("sin.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("cos.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("tanh.approx.f32 %0, %1;" : "=f"(*z++) : "f"(f));
    asm("copysign.f32 %0, %1, %2;" : "=f"(*z++) : "f"(-1.0f), "f"(f));
}

static s64 clamp(s64 v, s64 low, s64 high) { return std::min(std::max(v, low), high); }

// Applies an operation to each pair of fields, and packs or sums the results.
template <class Field, class Operation> static u32 fields(const Case &k, Operation operation, bool sum = false) {
    u32 result = sum ? k.c : 0;
    for (unsigned at = 0; at < 32; at += 8 * sizeof(Field)) {
        s64 value = operation((s64)Field(k.a >> at), (s64)Field(k.b >> at));
        result += sum ? (u32)value : (u32)(std::make_unsigned_t<Field>)value << at;
    }
    return result;
}
#define EACH(Field, value, ...) fields<Field>(k, [](s64 x, s64 y) { return (s64)(value); }, ##__VA_ARGS__)

static int check(const Case &k, unsigned lane, u32 first) {
    const u32 a = k.a, b = k.b, c = k.c, product = (a & 0xffffff) * (b & 0xffffff);
    const s64 sa = (int)a, sb = (int)b, sc = (int)c;
    const u32 want[] = {
        (u32)clamp(sa + b, INT32_MIN, INT32_MAX), (a > b ? a - b : 0) + c, (u32)llabs(sa - sb), (u32)std::max(std::min(sa, sb), sc),
        std::min(std::max(a, b), c), a << b % 32, (u32)((s64)a >> b % 40) + c, sa < (s64)b,
        EACH(int16_t, clamp(x + y, -32768, 32767)), EACH(uint16_t, x - y), EACH(int16_t, llround((x + y) / 2.0)), EACH(uint16_t, llabs(x - y)),
        EACH(int16_t, std::min(x, y)), EACH(uint16_t, std::max(x, y)), EACH(uint16_t, x >= y),
        EACH(uint8_t, clamp(x + y, 0, 255)), EACH(int8_t, clamp(x - y, -128, 127)), EACH(uint8_t, (x + y + 1) / 2), EACH(uint8_t, llabs(x - y), true),
        EACH(uint8_t, std::min(x, y)), EACH(int8_t, std::max(x, y)), EACH(int8_t, x > y, true),
        product, product + c, a / (b | 1), (u32)std::min(sa, sb), std::max(a, b) - std::min(a, b) + c, ~((a & b) ^ c), a == 0,
        a ? (u32)__builtin_ctz(a) : 32, a ? (u32)__builtin_ctz(a) : ~0u, (u32)(int8_t)a, (u32)(31ull << b % 40), first, a, std::max(a, b),
        ~0u, 0x55555555u << lane % 2, 496, a % 2};
    const double f = k.f, reals[] = {1 / f, sqrt(f), 1 / sqrt(f), log2(f), sin(f), cos(f), tanh(f), -f};
    int failures = 0;
    for (unsigned n = 0; n < sizeof want / sizeof *want; ++n)
        if (k.got[n] != want[n]) failures += printf("failed: result %u for %x %x %x is %x, not %x\n", n, a, b, c, k.got[n], want[n]);
    for (unsigned n = 0; n < sizeof reals / sizeof *reals; ++n)
        if (!(fabs(k.real[n] - reals[n]) < 1e-6)) failures += printf("failed: real result %u for %g is %g\n", n, f, k.real[n]);
    return failures;
}

int main() {
    const unsigned count = 1024;
    const u32 edges[] = {0, 1, 31, 0x7fff7f7f, 0x7fffffff, 0x80000000, 0xffffffff, 0x8000ff80};
    std::mt19937 random(11);
    Case *cases;
    cudaMallocManaged(&cases, count * sizeof(Case));
    for (unsigned i = 0; i < count; ++i) {
        Case &k = cases[i] = {(u32)random(), (u32)random(), (u32)random(), 0, 0.5f + random() % 1000 / 400.0f, {}, {}};
        if (i >= 512) k.a = edges[i % 8], k.b = edges[i / 8 % 8], k.c = edges[i / 64 % 8];
        k.cell = k.a;
    }
    run<<<count / 32, 32>>>(cases);
    int failures = cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess;
    for (unsigned i = 0; i < count && !failures; ++i) failures += check(cases[i], i % 32, cases->a);
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
