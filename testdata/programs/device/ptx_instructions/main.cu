// Each PTX instruction on edge and seeded random values, against the definitions in the PTX ISA written out on the host.
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <cuda_runtime.h>
#include <random>

typedef uint32_t u32;
typedef int32_t s32;
typedef uint64_t u64;
typedef int64_t s64;

template <class To, class From> __host__ __device__ To bits(From from) {
    To to = 0;
    memcpy(&to, &from, sizeof from < sizeof to ? sizeof from : sizeof to);
    return to;
}

struct Case { u32 a, b, c; u64 x, y; float f, g; u64 got[96]; };

__device__ void integers(Case &k, u64 *&got) {
    u32 a = k.a, b = k.b, c = k.c, r, s;
    u64 x = k.x, y = k.y, w;
    unsigned short h;
    asm("add.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *got++ = r;
    asm("sub.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *got++ = r;
    asm("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *got++ = r;
    asm("mul.hi.u64 %0, %1, %2;" : "=l"(w) : "l"(x), "l"(y)); *got++ = w;
    asm("mul.lo.u16 %0, %1, %2;" : "=h"(h) : "h"((unsigned short)a), "h"((unsigned short)b)); *got++ = h;
    asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(w) : "r"(a), "r"(b), "l"(x)); *got++ = w;
    asm("mad.hi.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *got++ = r;
    asm("rem.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b | 1)); *got++ = r;
    asm("abs.s32 %0, %1; neg.s32 %0, %0; max.s32 %0, %0, -1000;" : "=r"(r) : "r"(a)); *got++ = r;
    asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(c % 40)); *got++ = r;
    asm("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(c % 40)); *got++ = r;
    asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *got++ = r;
    asm("popc.b64 %0, %1;" : "=r"(r) : "l"(x)); *got++ = r;
    asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(a)); *got++ = r;
    asm("bfe.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b % 40), "r"(c % 40)); *got++ = r;
    asm("bfe.u64 %0, %1, %2, %3;" : "=l"(w) : "l"(x), "r"(b % 70), "r"(c % 70)); *got++ = w;
    asm("bfi.b32 %0, %1, %2, %3, 7;" : "=r"(r) : "r"(a), "r"(b), "r"(c % 40)); *got++ = r;
    asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *got++ = r;
    asm("mov.b64 {%0, %1}, %2;" : "=r"(r), "=r"(s) : "l"(x));
    asm("mov.b64 %0, {%1, %2};" : "=l"(w) : "r"(s), "r"(r)); *got++ = w;
    asm("{ .reg .pred p, q; .reg .u32 t<2>;\n"
        "setp.lt.s32 p|q, %1, %2; mov.u32 t0, 1; @q mov.u32 t0, 2; selp.u32 t1, 0x10, 0x20, p; or.b32 %0, t0, t1; }"
        : "=r"(r) : "r"(a), "r"(b)); *got++ = r;
    asm("{ .reg .pred more; mov.u32 %0, 0;\nAGAIN: add.u32 %0, %0, 3; setp.lt.u32 more, %0, %1; @more bra AGAIN; }" : "=&r"(r) : "r"(a % 50)); *got++ = r;
    // The carry flag passes from one statement to the next.
    asm volatile("sub.cc.u64 %0, %1, %2;" : "=l"(w) : "l"(x), "l"(y)); *got++ = w;
    asm volatile("subc.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *got++ = r;
    asm("mad.lo.cc.u32 %0, %2, %3, %4; madc.hi.u32 %1, %2, %3, 0;" : "=&r"(r), "=r"(s) : "r"(a), "r"(b), "r"(c)); *got++ = r | (u64)s << 32;
}

__device__ void reals(Case &k, u64 *&got) {
    float f = k.f, g = k.g, z;
    double d;
    u32 r;
    unsigned short h;
    asm("add.rz.f32 %0, %1, %2;" : "=f"(z) : "f"(f), "f"(g)); *got++ = bits<u32>(z);
    asm("fma.rn.f32 %0, %1, %2, 0f3F800000;" : "=f"(z) : "f"(f), "f"(g)); *got++ = bits<u32>(z);
    asm("mul.ftz.f32 %0, %1, 0.5;" : "=f"(z) : "f"(f)); *got++ = bits<u32>(z);
    asm("cvt.rmi.s32.f32 %0, %1;" : "=r"(r) : "f"(f)); *got++ = r;
    asm("cvt.rni.sat.u8.f32 %0, %1;" : "=r"(r) : "f"(f)); *got++ = r;
    asm("cvt.sat.s8.s32 %0, %1;" : "=r"(r) : "r"(k.a)); *got++ = r;
    asm("cvt.rp.f32.u32 %0, %1;" : "=f"(z) : "r"(k.a)); *got++ = bits<u32>(z);
    asm("cvt.rzi.f32.f32 %0, %1;" : "=f"(z) : "f"(f)); *got++ = bits<u32>(z);
    asm("cvt.f64.f32 %0, %1;" : "=d"(d) : "f"(f)); *got++ = bits<u64>(d);
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"((float)(k.a % 1000)));
    asm("add.f16 %0, %0, %0;" : "+h"(h));
    asm("cvt.f32.f16 %0, %1;" : "=f"(z) : "h"(h)); *got++ = bits<u32>(z);
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(z) : "f"((float)(k.a % 16))); *got++ = (u32)(z + 0.5f);
    asm("mov.b32 %0, %1;" : "=r"(r) : "f"(f)); *got++ = r;
}

__global__ void run(Case *cases, u32 *total) {
    Case &k = cases[blockIdx.x * 64 + threadIdx.x];
    u64 *got = k.got;
    integers(k, got);
    reals(k, got);

    u32 r, s;
    asm("{ .reg .u32 n, t; mov.u32 %0, %%ctaid.x; mov.u32 n, %%ntid.x; mov.u32 t, %%tid.x; mad.lo.u32 %0, %0, n, t; }" : "=r"(r)); *got++ = r;
    asm("mov.u32 %0, %%lanemask_ge;" : "=r"(r)); *got++ = r;
    asm volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %2, 3, 0x1800, -1; selp.u32 %1, 1, 0, p; }" : "=r"(r), "=r"(s) : "r"(k.a)); *got++ = r; *got++ = s;
    asm volatile("shfl.sync.idx.b32 %0, %1, 5, 0x101f, 0xffffffff;" : "=r"(r) : "r"(k.a)); *got++ = r;
    asm volatile("shfl.sync.bfly.b32 %0, %1, 9, 31, 0xffffffff;" : "=r"(r) : "r"(k.a)); *got++ = r;
    asm volatile("{ .reg .pred p; setp.gt.u32 p, %1, %2; vote.sync.ballot.b32 %0, !p, -1; }" : "=r"(r) : "r"(k.a), "r"(k.b)); *got++ = r;

    __shared__ __align__(16) u32 fixed[64];
    extern __shared__ __align__(16) u32 staged[];
    u32 mine = __cvta_generic_to_shared(&fixed[threadIdx.x]), pair = __cvta_generic_to_shared(&staged[2 * threadIdx.x]);
    asm volatile("st.shared.u32 [%0], %1;" ::"r"(mine), "r"(k.b) : "memory");
    asm volatile("cp.async.ca.shared.global [%0], [%1], 8, 4;\ncp.async.commit_group;\ncp.async.wait_group 0;" ::"r"(pair), "l"(&k.a) : "memory");
    asm volatile("bar.sync 0;" ::: "memory");
    *got++ = fixed[threadIdx.x ^ 33];
    *got++ = staged[2 * (threadIdx.x ^ 33)] + (u64)staged[2 * (threadIdx.x ^ 33) + 1];
    *got++ = *(u32 *)__cvta_shared_to_generic(mine);
    asm volatile("ld.global.nc.v2.u32 {%0, %1}, [%2];" : "=r"(r), "=r"(s) : "l"(__cvta_generic_to_global(&k))); *got++ = r ^ s;
    asm volatile("ld.acquire.gpu.s8 %0, [%1+4];" : "=r"(r) : "l"(__cvta_global_to_generic(__cvta_generic_to_global(&k)))); *got++ = r;
    asm volatile("" ::: "memory");
    asm volatile("red.global.add.u32 [%0], 2;" ::"l"(total) : "memory");
}

template <class Compute> static u32 rounded(int mode, Compute compute) {
    fesetround(mode);
    volatile float result = compute();
    fesetround(FE_TONEAREST);
    return bits<u32>((float)result);
}

static s64 clamp(double v, s64 low, s64 high) { return v < low ? low : v > high ? high : (s64)v; }

static int check(const Case *all, unsigned i) {
    const Case &k = all[i];
    const u32 a = k.a, b = k.b, c = k.c;
    const u64 x = k.x, y = k.y;
    volatile float f = k.f, g = k.g;
    volatile u32 whole = a;
    auto field = [](u64 v, unsigned top, unsigned start, unsigned length, bool sign) {
        u64 out = 0, fill = sign && length ? v >> (start + length - 1 < top ? start + length - 1 : top) & 1 : 0;
        for (unsigned n = 0; n <= top; ++n) out |= (n < length && start + n <= top ? v >> (start + n) & 1 : fill) << n;
        return out;
    };
    auto flush = [](float v) { return std::fpclassify(v) == FP_SUBNORMAL ? std::copysign(0.0f, v) : v; };
    u32 top = ~0u, inserted = b, dot = c, votes = 0;
    for (unsigned n = 0; n < 32; ++n) {
        if ((a >> n & 1) != a >> 31) top = n;
        if (n >= c % 40 && n < c % 40 + 7) inserted = (inserted & ~(1u << n)) | (a >> (n - c % 40) & 1) << n;
        if (n % 8 == 0) dot += (int8_t)(a >> n) * (uint8_t)(b >> n);
        votes |= u32(all[i / 32 * 32 + n].a <= all[i / 32 * 32 + n].b) << n;
    }
    const s64 negated = a == 0x80000000 ? INT32_MIN : -llabs((s32)a);
    const u64 want[] = {
        a + b, (u32)clamp((double)(s32)a - (s32)b, INT32_MIN, INT32_MAX), (u32)((s64)(s32)a * (s32)b >> 32),
        (u64)((unsigned __int128)x * y >> 64), a * b & 0xffff, (u64)((s64)(s32)a * (s32)b) + x, (u32)((u64)a * b >> 32) + c, a % (b | 1),
        (u32)(negated < -1000 ? -1000 : negated), (u32)((u64)a << c % 40), (u32)((s64)(s32)a >> c % 40), (u32)(((u64)b << 32 | a) << c % 32 >> 32),
        (u64)__builtin_popcountll(x), top, field(a, 31, b % 40, c % 40, true), field(x, 63, b % 70, c % 70, false), inserted, dot, x << 32 | x >> 32,
        (s32)a < (s32)b ? 0x11u : 0x22u, a % 50 ? (a % 50 + 2) / 3 * 3 : 3, x - y, a - b - (x < y), (u64)a * b + c,

        rounded(FE_TOWARDZERO, [&] { return f + g; }), bits<u32>(fmaf(f, g, 1)), bits<u32>(flush(flush(f) * 0.5f)),
        (u32)clamp(floor(f), INT32_MIN, INT32_MAX), (u32)clamp(nearbyint(f), 0, 255), (u32)clamp((s32)a, -128, 127),
        rounded(FE_UPWARD, [&] { return (float)whole; }), bits<u32>(truncf(f)), bits<u64>((double)f), bits<u32>(2.0f * (a % 1000)), 1u << a % 16, bits<u32>((float)f),

        i, ~0u << i % 32, all[i % 8 >= 3 ? i - 3 : i].a, i % 8 >= 3, all[i / 16 * 16 + 5].a, all[i ^ 9].a, votes,
        all[i ^ 33].b, all[i ^ 33].a, b, a ^ b, (u32)(int8_t)b};
    int failures = 0;
    for (unsigned n = 0; n < sizeof want / sizeof *want; ++n)
        if (k.got[n] != want[n]) failures += printf("failed: result %u of case %u is %llx, not %llx\n", n, i, (unsigned long long)k.got[n], (unsigned long long)want[n]);
    return failures;
}

int main() {
    const unsigned count = 1024;
    const u32 edges[] = {0, 1, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff, 0xff00ff80};
    const float reals[] = {0.0f, -0.0f, 0.5f, -2.5f, 254.5f, 3e9f, 1e-40f, 2e-38f};
    std::mt19937_64 random(7);
    Case *cases;
    u32 *total;
    cudaMallocManaged(&cases, count * sizeof(Case));
    cudaMallocManaged(&total, sizeof(u32));
    *total = 0;
    for (unsigned i = 0; i < count; ++i) {
        Case &k = cases[i];
        k = {(u32)random(), (u32)random(), (u32)random(), random(), random(), (s32)random() / 4096.0f, (s32)random() / 3e9f, {}};
        if (i < 512) k.a = edges[i % 8], k.b = edges[i / 8 % 8], k.c = edges[i / 64], k.f = reals[i % 8], k.y = i % 3 ? k.y : k.x;
    }
    run<<<count / 64, 64, 128 * sizeof(u32)>>>(cases, total);
    int failures = cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess || *total != 2 * count;
    for (unsigned i = 0; i < count && !failures; ++i) failures += check(cases, i);
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
