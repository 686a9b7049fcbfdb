// Operations whose every bit CUDA specifies.
#include "check.cuh"

#include <algorithm>

// The host's own arithmetic in the rounding mode `mode`.
template <class Real> wide in_mode(char operation, volatile Real a, volatile Real b, volatile Real c = 0) {
    fesetround(mode);
    volatile Real r = operation == '+' ? a + b : operation == '-' ? a - b : operation == '*' ? a * b
                    : operation == '/' ? a / b : operation == 'r' ? std::sqrt(a) : std::fma(a, b, c);
    fesetround(FE_TONEAREST);
    return r;
}

static long long field(u64 word, int index, int width, bool is_signed) {
    const long long range = 1ll << width, value = (word >> index * width) % range;
    return is_signed && value >= range / 2 ? value - range : value;
}
static int count_bits(u64 x) { return x ? x % 2 + count_bits(x / 2) : 0; }
static int lowest_bit(u64 x, int none) { return !x ? none : x % 2 ? 0 : 1 + lowest_bit(x / 2, none); }
static u64 reversed(u64 x, int bits, int width) {
    u64 r = 0;
    for (int n = 0; n < bits / width; ++n) r = r << width | field(x, n, width, false);
    return r;
}
static unsigned permuted(u64 bytes, unsigned selector) {
    unsigned r = 0;
    for (int n = 3; n >= 0; --n) r = r << 8 | field(bytes, field(selector, n, 4, false) % 8, 8, false);
    return r;
}
static unsigned nth_bit(unsigned mask, int base, int offset) {
    std::vector<unsigned> places;
    for (int n = 0; n < 32; ++n)
        if (mask >> n & 1 && (offset > 0 ? n >= base : offset < 0 ? n <= base : n == base)) places.push_back(n);
    if (offset < 0) std::reverse(places.begin(), places.end());
    const size_t rank = offset ? abs(offset) - 1 : 0;
    return rank < places.size() ? places[rank] : ~0u;
}

struct Lane {
    int width;
    bool is_signed;
    long long l, r, third;
};
static Lane lane;
static const long long &l = lane.l, &r = lane.r, &third = lane.third;
static long long clamp(long long x) { return saturated(x, lane.width, lane.is_signed, false); }
static long long wrap(long long x) { return field(x, 0, lane.width, lane.is_signed); }

static unsigned combine(const Operands &in, int width, int right_width, bool is_signed, int skipped, bool sum, long long (*operation)()) {
    unsigned total = 0;
    for (int n = 0; n < 32 / width; ++n) {
        lane = {width, is_signed, field(in.u, n, width, is_signed), field(in.v, n + skipped, right_width, is_signed), field(in.w, n, width, is_signed)};
        total += sum ? operation() : field(operation(), 0, width, false) << n * width;
    }
    return total;
}
#define LANES(width, is_signed, ...) combine(in, width, width, is_signed, 0, false, []() -> long long { return __VA_ARGS__; })
#define SUM(width, right_width, is_signed, skipped, term) combine(in, width, right_width, is_signed, skipped, true, []() -> long long { return term; })
#define WIDTHS(X, two, four, arguments, is_signed, reference) \
    X(two arguments, LANES(16, is_signed, reference)) X(four arguments, LANES(8, is_signed, reference))

#define ARITHMETIC(X) \
    MODES(X, __fadd_rn, __fadd_rz, __fadd_ru, __fadd_rd, (a, b), in_mode('+', a, b)) \
    MODES(X, __dadd_rn, __dadd_rz, __dadd_ru, __dadd_rd, (x, y), in_mode('+', x, y)) \
    MODES(X, __fsub_rn, __fsub_rz, __fsub_ru, __fsub_rd, (a, b), in_mode('-', a, b)) \
    MODES(X, __dsub_rn, __dsub_rz, __dsub_ru, __dsub_rd, (x, y), in_mode('-', x, y)) \
    MODES(X, __fmul_rn, __fmul_rz, __fmul_ru, __fmul_rd, (a, b), in_mode('*', a, b)) \
    MODES(X, __dmul_rn, __dmul_rz, __dmul_ru, __dmul_rd, (x, y), in_mode('*', x, y)) \
    MODES(X, __fdiv_rn, __fdiv_rz, __fdiv_ru, __fdiv_rd, (a, b), in_mode('/', a, b)) \
    MODES(X, __ddiv_rn, __ddiv_rz, __ddiv_ru, __ddiv_rd, (x, y), in_mode('/', x, y)) \
    MODES(X, __frcp_rn, __frcp_rz, __frcp_ru, __frcp_rd, (a), in_mode('/', 1.0f, a)) \
    MODES(X, __drcp_rn, __drcp_rz, __drcp_ru, __drcp_rd, (x), in_mode('/', 1.0, x)) \
    MODES(X, __fsqrt_rn, __fsqrt_rz, __fsqrt_ru, __fsqrt_rd, (a), in_mode('r', a, a)) \
    MODES(X, __dsqrt_rn, __dsqrt_rz, __dsqrt_ru, __dsqrt_rd, (x), in_mode('r', x, x)) \
    MODES(X, __fmaf_rn, __fmaf_rz, __fmaf_ru, __fmaf_rd, (a, b, c), in_mode('f', a, b, c)) \
    MODES(X, __fmaf_ieee_rn, __fmaf_ieee_rz, __fmaf_ieee_ru, __fmaf_ieee_rd, (a, b, c), in_mode('f', a, b, c)) \
    MODES(X, __fma_rn, __fma_rz, __fma_ru, __fma_rd, (x, y, z), in_mode('f', x, y, z)) \
    X(__frsqrt_rn(a), 1 / sqrtl(a)) \
    X(__fmul_rn(a, b) + c, in_mode('+', (float)in_mode('*', a, b, (mode = FE_TONEAREST, c)), c))

#define PAIRS(X) \
    MODES(X, __fadd2_rn, __fadd2_rz, __fadd2_ru, __fadd2_rd, ({a, b}, {c, a}).y, in_mode('+', b, a)) \
    MODES(X, __fmul2_rn, __fmul2_rz, __fmul2_ru, __fmul2_rd, ({a, b}, {c, a}).x, in_mode('*', a, c)) \
    MODES(X, __ffma2_rn, __ffma2_rz, __ffma2_ru, __ffma2_rd, ({a, b}, {c, a}, {b, c}).y, in_mode('f', b, a, c))

#define CONVERSIONS(X) \
    MODES(X, __float2int_rn, __float2int_rz, __float2int_ru, __float2int_rd, (a), saturated(whole(a, mode), 32, true, false)) \
    MODES(X, __int2float_rn, __int2float_rz, __int2float_ru, __int2float_rd, (i), rounded(i, FLOAT, mode)) \
    MODES(X, __float2uint_rn, __float2uint_rz, __float2uint_ru, __float2uint_rd, (a), saturated(whole(a, mode), 32, false, false)) \
    MODES(X, __uint2float_rn, __uint2float_rz, __uint2float_ru, __uint2float_rd, (u), rounded(u, FLOAT, mode)) \
    MODES(X, __float2ll_rn, __float2ll_rz, __float2ll_ru, __float2ll_rd, (a), saturated(whole(a, mode), 64, true, true)) \
    MODES(X, __ll2float_rn, __ll2float_rz, __ll2float_ru, __ll2float_rd, ((long long)p), rounded((long long)p, FLOAT, mode)) \
    MODES(X, __float2ull_rn, __float2ull_rz, __float2ull_ru, __float2ull_rd, (a), saturated(whole(a, mode), 64, false, true)) \
    MODES(X, __ull2float_rn, __ull2float_rz, __ull2float_ru, __ull2float_rd, (p), rounded(p, FLOAT, mode)) \
    MODES(X, __double2int_rn, __double2int_rz, __double2int_ru, __double2int_rd, (x), saturated(whole(x, mode), 32, true, true)) \
    MODES(X, __double2uint_rn, __double2uint_rz, __double2uint_ru, __double2uint_rd, (x), saturated(whole(x, mode), 32, false, true)) \
    MODES(X, __double2ll_rn, __double2ll_rz, __double2ll_ru, __double2ll_rd, (x), saturated(whole(x, mode), 64, true, true)) \
    MODES(X, __ll2double_rn, __ll2double_rz, __ll2double_ru, __ll2double_rd, ((long long)p), rounded((long long)p, DOUBLE, mode)) \
    MODES(X, __double2ull_rn, __double2ull_rz, __double2ull_ru, __double2ull_rd, (x), saturated(whole(x, mode), 64, false, true)) \
    MODES(X, __ull2double_rn, __ull2double_rz, __ull2double_ru, __ull2double_rd, (p), rounded(p, DOUBLE, mode)) \
    MODES(X, __double2float_rn, __double2float_rz, __double2float_ru, __double2float_rd, (x), rounded(x, FLOAT, mode)) \
    X(__int2double_rn(i), i) X(__uint2double_rn(u), u) \
    X(__int_as_float(i), value_of(u, FLOAT)) X(__uint_as_float(u), value_of(u, FLOAT)) \
    X(__float_as_int(a), (int)result(a).bits) X(__float_as_uint(a), result(a).bits) \
    X(__longlong_as_double(p), value_of(p, DOUBLE)) X(__double_as_longlong(x), (long long)result(x).bits) \
    X(__double2hiint(x), (int)(result(x).bits >> 32)) X(__double2loint(x), (int)result(x).bits) \
    X(__hiloint2double(i, j), value_of((u64)u << 32 | v, DOUBLE)) \
    X(lrintf(a), saturated(rintl(a), 64, true, true)) X(llrintf(a), saturated(rintl(a), 64, true, true)) \
    X(lrint(x), saturated(rintl(x), 64, true, true)) X(llrint(x), saturated(rintl(x), 64, true, true)) \
    X(lroundf(a), saturated(roundl(a), 64, true, true)) X(llroundf(a), saturated(roundl(a), 64, true, true)) \
    X(lround(x), saturated(roundl(x), 64, true, true)) X(llround(x), saturated(roundl(x), 64, true, true)) \
    X(std::lround(a), saturated(roundl(a), 64, true, true)) \
    X(__saturatef(a), a > 0 ? fminl(a, 1) : 0)

#define INTEGERS(X) \
    X(__popc(u), count_bits(u)) X(__popcll(p), count_bits(p)) \
    X(__clz(i), lowest_bit(reversed(u, 32, 1), 32)) X(__clzll(p), lowest_bit(reversed(p, 64, 1), 64)) \
    X(__ffs(i), lowest_bit(u, -1) + 1) X(__ffsll(p), lowest_bit(p, -1) + 1) \
    X(__fns(u, v % 32, k % 8), nth_bit(u, v % 32, k % 8)) \
    X(__brev(u), reversed(u, 32, 1)) X(__brevll(p), reversed(p, 64, 1)) \
    X(__nv_bswap16(u), reversed(u, 16, 8)) X(__nv_bswap32(u), reversed(u, 32, 8)) X(__nv_bswap64(p), reversed(p, 64, 8)) \
    X(__byte_perm(u, v, w), permuted((u64)v << 32 | u, w)) \
    X(__funnelshift_l(u, v, w), (unsigned)(((u64)v << 32 | u) >> (32 - w % 32))) \
    X(__funnelshift_lc(u, v, w), w > 32 ? u : (unsigned)(((u64)v << 32 | u) >> (32 - w))) \
    X(__funnelshift_r(u, v, w), w % 32 ? u >> w % 32 | v << (32 - w % 32) : u) \
    X(__funnelshift_rc(u, v, w), w >= 32 ? v : w ? u >> w | v << (32 - w) : u) \
    X(__mul24(i, j), (int)(field(u, 0, 24, true) * field(v, 0, 24, true))) \
    X(__umul24(u, v), (unsigned)(field(u, 0, 24, false) * field(v, 0, 24, false))) \
    X(__mulhi(i, j), floorl((wide)i * j / 0x1p32)) X(__umulhi(u, v), floorl((wide)u * v / 0x1p32)) \
    X(__mul64hi(p, q), (long long)((__int128)(long long)p * (long long)q >> 64)) \
    X(__umul64hi(p, q), (u64)((unsigned __int128)p * q >> 64)) \
    X(__hadd(i, j), floorl(((wide)i + j) / 2)) X(__rhadd(i, j), ceill(((wide)i + j) / 2)) \
    X(__uhadd(u, v), floorl(((wide)u + v) / 2)) X(__urhadd(u, v), ceill(((wide)u + v) / 2)) \
    X(__sad(i, j, w), (unsigned)(llabs((long long)i - j) + w)) X(__usad(u, v, w), (unsigned)(llabs((long long)u - v) + w)) \
    X(min(i, j), fminl(i, j)) X(max(i, v), fmaxl(u, v)) X(min(u, j), fminl(u, v)) X(max((long long)p, q), fmaxl(p, q)) \
    X(min((size_t)p, (size_t)q), fminl(p, q)) X(max((short)i, (char)j), fmaxl((short)i, (char)j)) \
    X(min(a, b), fminl(a, b), ANY_ZERO) X(max(a, y), fmaxl(a, y), ANY_ZERO) X(max(x, y), fmaxl(x, y), ANY_ZERO) \
    X(umin(i, j), fminl(u, v)) X(umax(i, j), fmaxl(u, v)) X(ullmin(p, q), fminl(p, q)) X(ullmax(p, q), fmaxl(p, q)) \
    X(llmin(p, i), fminl((long long)p, i)) X(llmax(p, i), fmaxl((long long)p, i)) \
    X(abs(i / 2), fabsl((wide)(i / 2))) X(labs(i), fabsl((wide)i)) X(llabs(i), fabsl((wide)i))

#define PACKED(X) \
    WIDTHS(X, __vabs2, __vabs4, (u), true, llabs(l)) \
    WIDTHS(X, __vabsss2, __vabsss4, (u), true, clamp(llabs(l))) \
    WIDTHS(X, __vneg2, __vneg4, (u), true, -l) \
    WIDTHS(X, __vnegss2, __vnegss4, (u), true, clamp(-l)) \
    WIDTHS(X, __vadd2, __vadd4, (u, v), false, l + r) \
    WIDTHS(X, __vaddss2, __vaddss4, (u, v), true, clamp(l + r)) \
    WIDTHS(X, __vaddus2, __vaddus4, (u, v), false, clamp(l + r)) \
    WIDTHS(X, __vsub2, __vsub4, (u, v), false, l - r) \
    WIDTHS(X, __vsubss2, __vsubss4, (u, v), true, clamp(l - r)) \
    WIDTHS(X, __vsubus2, __vsubus4, (u, v), false, clamp(l - r)) \
    WIDTHS(X, __vabsdiffs2, __vabsdiffs4, (u, v), true, llabs(l - r)) \
    WIDTHS(X, __vabsdiffu2, __vabsdiffu4, (u, v), false, llabs(l - r)) \
    WIDTHS(X, __vavgs2, __vavgs4, (u, v), true, llround((l + r) / 2.0)) \
    WIDTHS(X, __vavgu2, __vavgu4, (u, v), false, llround((l + r) / 2.0)) \
    WIDTHS(X, __vhaddu2, __vhaddu4, (u, v), false, (l + r) / 2) \
    WIDTHS(X, __vmaxs2, __vmaxs4, (u, v), true, std::max(l, r)) \
    WIDTHS(X, __vmaxu2, __vmaxu4, (u, v), false, std::max(l, r)) \
    WIDTHS(X, __vmins2, __vmins4, (u, v), true, std::min(l, r)) \
    WIDTHS(X, __vminu2, __vminu4, (u, v), false, std::min(l, r)) \
    WIDTHS(X, __vseteq2, __vseteq4, (u, v), false, l == r) \
    WIDTHS(X, __vcmpeq2, __vcmpeq4, (u, v), false, -(l == r)) \
    WIDTHS(X, __vsetne2, __vsetne4, (u, v), false, l != r) \
    WIDTHS(X, __vcmpne2, __vcmpne4, (u, v), false, -(l != r)) \
    WIDTHS(X, __vsetges2, __vsetges4, (u, v), true, l >= r) \
    WIDTHS(X, __vcmpges2, __vcmpges4, (u, v), true, -(l >= r)) \
    WIDTHS(X, __vsetgeu2, __vsetgeu4, (u, v), false, l >= r) \
    WIDTHS(X, __vcmpgeu2, __vcmpgeu4, (u, v), false, -(l >= r)) \
    WIDTHS(X, __vsetgts2, __vsetgts4, (u, v), true, l > r) \
    WIDTHS(X, __vcmpgts2, __vcmpgts4, (u, v), true, -(l > r)) \
    WIDTHS(X, __vsetgtu2, __vsetgtu4, (u, v), false, l > r) \
    WIDTHS(X, __vcmpgtu2, __vcmpgtu4, (u, v), false, -(l > r)) \
    WIDTHS(X, __vsetles2, __vsetles4, (u, v), true, l <= r) \
    WIDTHS(X, __vcmples2, __vcmples4, (u, v), true, -(l <= r)) \
    WIDTHS(X, __vsetleu2, __vsetleu4, (u, v), false, l <= r) \
    WIDTHS(X, __vcmpleu2, __vcmpleu4, (u, v), false, -(l <= r)) \
    WIDTHS(X, __vsetlts2, __vsetlts4, (u, v), true, l < r) \
    WIDTHS(X, __vcmplts2, __vcmplts4, (u, v), true, -(l < r)) \
    WIDTHS(X, __vsetltu2, __vsetltu4, (u, v), false, l < r) \
    WIDTHS(X, __vcmpltu2, __vcmpltu4, (u, v), false, -(l < r)) \
    X(__vsads2(u, v), SUM(16, 16, true, 0, llabs(l - r))) X(__vsads4(u, v), SUM(8, 8, true, 0, llabs(l - r))) \
    X(__dp4a(i, j, k), (int)(w + SUM(8, 8, true, 0, l * r))) \
    X(__dp2a_lo(i, j, k), (int)(w + SUM(16, 8, true, 0, l * r))) \
    X(__dp2a_hi(i, j, k), (int)(w + SUM(16, 8, true, 2, l * r))) \
    X(__vsadu2(u, v), SUM(16, 16, false, 0, llabs(l - r))) X(__vsadu4(u, v), SUM(8, 8, false, 0, llabs(l - r))) \
    X(__dp4a(u, v, w), (w + SUM(8, 8, false, 0, l * r))) \
    X(__dp2a_lo(u, v, w), (w + SUM(16, 8, false, 0, l * r))) \
    X(__dp2a_hi(u, v, w), (w + SUM(16, 8, false, 2, l * r))) \
    X(__dp4a(make_char4(i, i >> 8, i >> 16, i >> 24), make_char4(j, j >> 8, j >> 16, j >> 24), 0), (int)SUM(8, 8, true, 0, l * r)) \
    X(__dp2a_hi(make_ushort2(u, u >> 16), make_uchar4(v, v >> 8, v >> 16, v >> 24), 0u), SUM(16, 8, false, 2, l * r)) \
    X(__vimax3_s32(i, j, k), (int)LANES(32, true, std::max({l, r, third}))) \
    X(__viaddmax_s32(i, j, k), (int)LANES(32, true, std::max(wrap(l + r), third))) \
    X(__vibmax_s32(i, j, &low), (int)LANES(32, true, std::max(l, r))) \
    X(low, LANES(32, true, l >= r)) \
    X(__vimax3_s32_relu(i, j, k), (int)LANES(32, true, std::max(std::max({l, r, third}), 0ll))) \
    X(__viaddmax_s32_relu(i, j, k), (int)LANES(32, true, std::max(std::max(wrap(l + r), third), 0ll))) \
    X(__vimax_s32_relu(i, j), (int)LANES(32, true, std::max(std::max(l, r), 0ll))) \
    X(__vimax3_s16x2(u, v, w), LANES(16, true, std::max({l, r, third}))) \
    X(__viaddmax_s16x2(u, v, w), LANES(16, true, std::max(wrap(l + r), third))) \
    X(__vibmax_s16x2(u, v, &high, &low), LANES(16, true, std::max(l, r))) \
    X(high << 16 | low, LANES(16, true, l >= r)) \
    X(__vimax3_s16x2_relu(u, v, w), LANES(16, true, std::max(std::max({l, r, third}), 0ll))) \
    X(__viaddmax_s16x2_relu(u, v, w), LANES(16, true, std::max(std::max(wrap(l + r), third), 0ll))) \
    X(__vimax_s16x2_relu(u, v), LANES(16, true, std::max(std::max(l, r), 0ll))) \
    X(__vimax3_u32(u, v, w), LANES(32, false, std::max({l, r, third}))) \
    X(__viaddmax_u32(u, v, w), LANES(32, false, std::max(wrap(l + r), third))) \
    X(__vibmax_u32(u, v, &low), LANES(32, false, std::max(l, r))) \
    X(low, LANES(32, false, l >= r)) \
    X(__vimax3_u16x2(u, v, w), LANES(16, false, std::max({l, r, third}))) \
    X(__viaddmax_u16x2(u, v, w), LANES(16, false, std::max(wrap(l + r), third))) \
    X(__vibmax_u16x2(u, v, &high, &low), LANES(16, false, std::max(l, r))) \
    X(high << 16 | low, LANES(16, false, l >= r)) \
    X(__vimin3_s32(i, j, k), (int)LANES(32, true, std::min({l, r, third}))) \
    X(__viaddmin_s32(i, j, k), (int)LANES(32, true, std::min(wrap(l + r), third))) \
    X(__vibmin_s32(i, j, &low), (int)LANES(32, true, std::min(l, r))) \
    X(low, LANES(32, true, l <= r)) \
    X(__vimin3_s32_relu(i, j, k), (int)LANES(32, true, std::max(std::min({l, r, third}), 0ll))) \
    X(__viaddmin_s32_relu(i, j, k), (int)LANES(32, true, std::max(std::min(wrap(l + r), third), 0ll))) \
    X(__vimin_s32_relu(i, j), (int)LANES(32, true, std::max(std::min(l, r), 0ll))) \
    X(__vimin3_s16x2(u, v, w), LANES(16, true, std::min({l, r, third}))) \
    X(__viaddmin_s16x2(u, v, w), LANES(16, true, std::min(wrap(l + r), third))) \
    X(__vibmin_s16x2(u, v, &high, &low), LANES(16, true, std::min(l, r))) \
    X(high << 16 | low, LANES(16, true, l <= r)) \
    X(__vimin3_s16x2_relu(u, v, w), LANES(16, true, std::max(std::min({l, r, third}), 0ll))) \
    X(__viaddmin_s16x2_relu(u, v, w), LANES(16, true, std::max(std::min(wrap(l + r), third), 0ll))) \
    X(__vimin_s16x2_relu(u, v), LANES(16, true, std::max(std::min(l, r), 0ll))) \
    X(__vimin3_u32(u, v, w), LANES(32, false, std::min({l, r, third}))) \
    X(__viaddmin_u32(u, v, w), LANES(32, false, std::min(wrap(l + r), third))) \
    X(__vibmin_u32(u, v, &low), LANES(32, false, std::min(l, r))) \
    X(low, LANES(32, false, l <= r)) \
    X(__vimin3_u16x2(u, v, w), LANES(16, false, std::min({l, r, third}))) \
    X(__viaddmin_u16x2(u, v, w), LANES(16, false, std::min(wrap(l + r), third))) \
    X(__vibmin_u16x2(u, v, &high, &low), LANES(16, false, std::min(l, r))) \
    X(high << 16 | low, LANES(16, false, l <= r))

__device__ void arithmetic(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    ARITHMETIC(EVALUATE)
}
TEST_LIST(arithmetic, ARITHMETIC, )

__device__ void pairs(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    PAIRS(EVALUATE)
}
TEST_LIST(pairs, PAIRS, )

__device__ void conversions(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    CONVERSIONS(EVALUATE)
}
TEST_LIST(conversions, CONVERSIONS, )

__device__ void integers(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    INTEGERS(EVALUATE)
}
TEST_LIST(integers, INTEGERS, )

__device__ void packed(const Operands in, Result *out) {
    NAME_OPERANDS(in)
    bool high; bool low;
    PACKED(EVALUATE)
}
TEST_LIST(packed, PACKED, )

// Scaling by four is exact, so the floats of [1, 4) stand for all.
__global__ void every_root(float *roots) {
    const unsigned n = blockIdx.x * blockDim.x + threadIdx.x;
    roots[n] = __frsqrt_rn(__uint_as_float(0x3f800000 + n));
}
static int every_root_added = add_test([] {
    float *roots;
    cudaMallocManaged(&roots, sizeof(float) << 24);
    every_root<<<1 << 16, 256>>>(roots);
    cudaDeviceSynchronize();
    bool ok = true;
    for (int n = 0; n < 1 << 23; ++n) {
        const wide x = 1 + n * 0x1p-23L;
        ok &= roots[n] == (float)(1 / sqrtl(x)) && roots[n + (1 << 23)] == (float)(1 / sqrtl(2 * x));
    }
    expect(ok, "__frsqrt_rn rounds every float correctly");
    cudaFree(roots);
});
