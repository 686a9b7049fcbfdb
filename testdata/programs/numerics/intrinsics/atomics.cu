// Every atomic operation, type and scope under contention, in global and in shared memory.
#include "check.cuh"

template <class T> struct Cells { T add, sub, exchanged, taken, low, high, all, any, odd, swapped; };
struct Totals {
    Cells<int> s32;
    Cells<unsigned> u32;
    Cells<unsigned long long> u64s;
    long long low64, high64;
    unsigned up, down;
    float real, exchanged, taken;
    double precise;
    float2 two;
    float4 four;
};

#define SCOPE(name, Add, Sub, Exch, Min, Max, And, Or, Xor, Inc, Dec, CAS) \
    template <class T> __device__ void name(Cells<T> &c, int i) { \
        Add(&c.add, i); \
        if constexpr (sizeof(T) == 4) Sub(&c.sub, 2); else Add(&c.sub, -2); \
        Add(&c.taken, Exch(&c.exchanged, i + 1)); \
        Min(&c.low, 50 - i), Max(&c.high, i - 50); \
        And(&c.all, ~(1 << i % 20)), Or(&c.any, 1 << i % 24), Xor(&c.odd, i * 12345); \
        for (T seen = 0, old; (old = CAS(&c.swapped, seen, seen + 3)) != seen;) seen = old; \
    } \
    __device__ void name(Totals &t, int i) { \
        name(t.s32, i), name(t.u32, i), name(t.u64s, i); \
        Min(&t.low64, -i * (1ll << 33)), Max(&t.high64, (i - 1) * (1ll << 33)); \
        Inc(&t.up, 16), Dec(&t.down, 10); \
        Add(&t.real, 0.25), Add(&t.precise, 1 + 0x1p-30), Add(&t.taken, Exch(&t.exchanged, i + 1)); \
    }
SCOPE(in_device, atomicAdd, atomicSub, atomicExch, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor, atomicInc, atomicDec, atomicCAS)
SCOPE(in_block, atomicAdd_block, atomicSub_block, atomicExch_block, atomicMin_block, atomicMax_block, atomicAnd_block,
      atomicOr_block, atomicXor_block, atomicInc_block, atomicDec_block, atomicCAS_block)
SCOPE(in_system, atomicAdd_system, atomicSub_system, atomicExch_system, atomicMin_system, atomicMax_system, atomicAnd_system,
      atomicOr_system, atomicXor_system, atomicInc_system, atomicDec_system, atomicCAS_system)

struct Narrow {
    __half halves[2];
    __half2 pair;
    __nv_bfloat16 brains[2];
    __nv_bfloat162 brain_pair;
    unsigned short shorts[2];
};

struct Ordered {
    Cells<int> fetched, unfetched;
    int stored, copied;
    float real;
};

__device__ void in_order(Ordered &o, int i) {
    Cells<int> &c = o.fetched, &d = o.unfetched;
    __nv_atomic_fetch_add(&c.add, i, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_add(&d.add, i, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
    __nv_atomic_fetch_sub(&c.sub, 2, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_SYSTEM);
    __nv_atomic_sub(&d.sub, 2, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_CLUSTER);
    __nv_atomic_fetch_min(&c.low, 50 - i, __NV_ATOMIC_RELAXED), __nv_atomic_min(&d.low, 50 - i, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_max(&c.high, i - 50, __NV_ATOMIC_RELAXED), __nv_atomic_max(&d.high, i - 50, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_and(&c.all, ~(1 << i % 20), __NV_ATOMIC_RELAXED), __nv_atomic_and(&d.all, ~(1 << i % 20), __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_or(&c.any, 1 << i % 24, __NV_ATOMIC_RELAXED), __nv_atomic_or(&d.any, 1 << i % 24, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_xor(&c.odd, i * 12345, __NV_ATOMIC_RELAXED), __nv_atomic_xor(&d.odd, i * 12345, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_add(&o.real, 0.5f, __NV_ATOMIC_RELAXED);

    int value = i + 1, old;
    atomicAdd(&c.taken, __nv_atomic_exchange_n(&c.exchanged, value, __NV_ATOMIC_RELAXED));
    __nv_atomic_exchange(&d.exchanged, &value, &old, __NV_ATOMIC_RELAXED);
    atomicAdd(&d.taken, old);
    old = __nv_atomic_load_n(&c.swapped, __NV_ATOMIC_CONSUME);
    while (!__nv_atomic_compare_exchange_n(&c.swapped, &old, old + 3, true, __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED)) {}
    __nv_atomic_load(&d.swapped, &old, __NV_ATOMIC_ACQUIRE);
    do value = old + 3;
    while (!__nv_atomic_compare_exchange(&d.swapped, &old, &value, false, __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED));
    if (i == 7) {
        __nv_atomic_store_n(&o.stored, i, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_THREAD);
        __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_store(&o.copied, &i, __NV_ATOMIC_RELAXED);
    }
}

constexpr int THREADS = 128;

__global__ void contend(Totals *totals, Narrow *n, Ordered *o) {
    __shared__ Totals local;
    const int i = threadIdx.x;
    if (i == 0) local = totals[2];
    __syncthreads();
    in_device(totals[0], i);
    in_system(totals[1], i);
    in_order(*o, i);
    atomicAdd(&totals->two, make_float2(1, 2));
    atomicAdd(&totals->four, make_float4(1, 2, 3, 4));
    atomicAdd(&n->halves[i % 2], 1 + i % 2), atomicAdd(&n->pair, __half2(1, 2));
    atomicAdd(&n->brains[i % 2], 1 + i % 2), atomicAdd(&n->brain_pair, __nv_bfloat162(1, 2));
    for (unsigned short seen = 0, old; (old = atomicCAS(&n->shorts[i % 2], seen, seen + 1 + i % 2)) != seen;) seen = old;
    in_block(local, i);
    // A fence just before a barrier must not take its place.
    __threadfence();
    __syncthreads();
    if (i == 0) totals[2] = local;
}

template <class T> static Cells<T> initial() { return {0, 0, 0, 0, 99, 0, T(-1), 0, 0, 0}; }

template <class T> static void verify(const Cells<T> &c, const char *what) {
    Cells<T> want = initial<T>();
    for (int i = 0; i < THREADS; ++i) {
        want.add += i, want.sub -= 2, want.taken += i + 1, want.swapped += 3;
        want.low = std::min<T>(want.low, 50 - i), want.high = std::max<T>(want.high, i - 50);
        want.all &= ~(1 << i % 20), want.any |= 1 << i % 24, want.odd ^= i * 12345;
    }
    want.exchanged = c.exchanged, want.taken -= c.exchanged;
    expect(memcmp(&c, &want, sizeof c) == 0, what);
}

static int added = add_test([] {
    Totals *totals;
    Narrow *n;
    Ordered *o;
    cudaMallocManaged(&totals, 3 * sizeof *totals);
    cudaMallocManaged(&n, sizeof *n);
    cudaMallocManaged(&o, sizeof *o);
    totals[0] = totals[1] = totals[2] = {initial<int>(), initial<unsigned>(), initial<unsigned long long>()};
    *n = {};
    *o = {initial<int>(), initial<int>()};
    contend<<<1, THREADS>>>(totals, n, o);
    expect(cudaDeviceSynchronize() == cudaSuccess, "the atomics run");
    for (const Totals *t = totals; t < totals + 3; ++t) {
        verify(t->s32, "int atomics"), verify(t->u32, "unsigned atomics"), verify(t->u64s, "64-bit atomics");
        expect(t->low64 == -127 * (1ll << 33) && t->high64 == 126 * (1ll << 33), "signed 64-bit minimum and maximum");
        expect(t->up == THREADS % 17 && t->down == 10 - (THREADS - 1) % 11, "counters that wrap");
        expect(t->real == 32 && t->precise == THREADS * (1 + 0x1p-30) && t->taken + t->exchanged == 64 * 129, "floating-point atomics");
    }
    expect(totals->two.y == 2 * THREADS && totals->four.x == THREADS && totals->four.w == 4 * THREADS, "vector atomics");
    expect((float)n->halves[0] == 64 && (float)n->halves[1] == 128 && n->pair == __half2(128, 256), "half atomics");
    expect((float)n->brains[0] == 64 && (float)n->brains[1] == 128 && n->brain_pair == __nv_bfloat162(128, 256), "bfloat16 atomics");
    expect(n->shorts[0] == 64 && n->shorts[1] == 128, "16-bit compare-and-swap");
    verify(o->fetched, "ordered atomics that fetch"), verify(o->unfetched, "ordered atomics that do not fetch");
    expect(o->stored == 7 && o->copied == 7 && o->real == 64, "ordered stores and float addition");
    cudaFree(totals), cudaFree(n), cudaFree(o);
});

// One thread's operation on any values: what it returns, and what it leaves.
#define STEP(X, cell, first, call, reference) X((cell = first, call), first) X(cell, reference)
#define STEPS(X) \
    STEP(X, s->s32, i, atomicAdd(&s->s32, j), (int)(u + v)) STEP(X, s->u32, u, atomicSub(&s->u32, v), u - v) \
    STEP(X, s->u64s, p, atomicAdd(&s->u64s, q), p + q) STEP(X, s->u64s, p, atomicExch(&s->u64s, q), q) \
    STEP(X, s->real, a, atomicAdd(&s->real, b), a + b) STEP(X, s->real, a, atomicExch(&s->real, b), b) \
    STEP(X, s->precise, x, atomicAdd(&s->precise, y), x + y) \
    STEP(X, s->s32, i, atomicMin(&s->s32, j), fminl(i, j)) STEP(X, s->s32, i, atomicMax(&s->s32, j), fmaxl(i, j)) \
    STEP(X, s->u32, u, atomicMin(&s->u32, v), fminl(u, v)) STEP(X, s->u32, u, atomicMax(&s->u32, v), fmaxl(u, v)) \
    STEP(X, s->u64s, p, atomicMin(&s->u64s, q), fminl(p, q)) STEP(X, s->u64s, p, atomicMax(&s->u64s, q), fmaxl(p, q)) \
    STEP(X, s->s64, (long long)p, atomicMin(&s->s64, (long long)q), fminl((long long)p, (long long)q)) \
    STEP(X, s->u64s, p, atomicAnd(&s->u64s, q), p & q) STEP(X, s->u32, u, atomicOr(&s->u32, v), u | v) \
    STEP(X, s->s32, i, atomicXor(&s->s32, j), i ^ j) \
    STEP(X, s->u32, u, atomicInc(&s->u32, v), u < v ? u + 1 : 0) STEP(X, s->u32, u, atomicDec(&s->u32, v), u && u <= v ? u - 1 : v) \
    STEP(X, s->u32, u, atomicCAS(&s->u32, v, w), u == v ? w : u) \
    STEP(X, s->shorts[1], in.h[0], atomicCAS(&s->shorts[1], in.h[1], in.h[2]), in.h[in.h[0] == in.h[1] ? 2 : 0]) \
    X((s->shorts[0] = in.h[0], atomicAdd((__half *)s, __ushort_as_half(in.h[1]))), value_of(in.h[0], HALF)) \
    X(*(__half *)s, value_of(in.h[0], HALF) + value_of(in.h[1], HALF)) \
    X((s->shorts[1] = in.h[0], atomicAdd((__nv_bfloat16 *)s + 1, __ushort_as_bfloat16(in.h[1]))), value_of(in.h[0], BFLOAT)) \
    X(((__nv_bfloat16 *)s)[1], value_of(in.h[0], BFLOAT) + value_of(in.h[1], BFLOAT)) \
    X(0, 0)

union Slot { int s32; unsigned u32; long long s64; u64 u64s; float real; double precise; unsigned short shorts[2]; };

__device__ void steps(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    Slot *s = (Slot *)(out + (0 STEPS(COUNT)) - 1);  // the last result, which is written last
    STEPS(EVALUATE)
}
TEST_LIST(steps, STEPS, )
