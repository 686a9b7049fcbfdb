// Every math function, intrinsic and small floating-point type, against references in long double.
#include "check.cuh"

#include <cfloat>
#include <map>
#include <random>
#include <string>

static std::map<std::string, int> failures;

static std::vector<void (*)()> &tests() {
    static std::vector<void (*)()> all;
    return all;
}

int add_test(void (*test)()) {
    tests().push_back(test);
    return 0;
}

void expect(bool ok, const char *what) {
    if (!ok && !failures[what]++) printf("failed: %s\n", what);
}

template <class Real> static Real edge(int n, Real tiny, Real normal, Real largest) {
    const Real values[16] = {0, 1, 0.5, 2.5, 3, INFINITY, NAN, tiny, normal, largest, 0x1p31, 0x1p32, 0x1p63, 0x1p64, 65520, Real(1) / 3};
    return n & 16 ? -values[n & 15] : values[n & 15];
}

const std::vector<Operands> &operands() {
    static std::vector<Operands> all;
    if (!all.empty()) return all;
    std::mt19937_64 random(2024);
    const unsigned words[16] = {0, 1, ~0u, 0x80000000, 0x7fffffff, 0x80808080, 0x7f7f7f7f, 0x80008000,
                                0x7fff7fff, 31, 32, 33, 0x00ffffff, 0x01000001, 0xff00ff00, 0x01010101};
    const unsigned short shorts[16] = {0, 1, 0x3c00, 0x3f80, 0x7c00, 0x7f80, 0x7fff, 0x7bff,
                                       0x7f7f, 0x0400, 0x0080, 0x4100, 0x4020, 0x3800, 0x3f00, 0x03ff};
    for (int n = 0; n < 6144; ++n) {
        Operands in;
        for (size_t at = 0; at < sizeof in; ++at) ((unsigned char *)&in)[at] = random();
        float *floats[3] = {&in.a, &in.b, &in.c};
        double *doubles[3] = {&in.x, &in.y, &in.z};
        unsigned *integers[3] = {&in.u, &in.v, &in.w};
        for (int m = 0; m < 3; ++m) {
            if (n < 2048) {  // every pair of edges, twice
                const int e = m < 2 ? n >> 5 * m & 31 : random() % 32;
                *floats[m] = edge<float>(e, 0x1p-149f, FLT_MIN, FLT_MAX);
                *doubles[m] = edge<double>(e, 0x1p-1074, DBL_MIN, DBL_MAX);
                *integers[m] = words[e & 15];
                in.h[m] = shorts[e & 15] | (e & 16) << 11;
            } else if (n < 5120) {  // ordinary sizes, often with few digits, so that ties and cancellation occur
                const int dropped = n % 3 ? 11 : 40 + random() % 20;
                const double digits = (long long)random() >> dropped;
                *floats[m] = *doubles[m] = ldexp(digits, dropped - 72 + random() % 17);
                *integers[m] >>= random() % 32;
                in.h[m] = (in.h[m] & 0x8fff) + 0x3800;
            }
        }
        if (n % 16 == 0 && n >= 2048) in.c = -in.a * in.b, in.z = -in.x * in.y;
        if (n < 2048) in.p = (u64)in.u << 32 | in.v, in.q = (u64)in.w << 32 | in.u;
        else if (n < 5120) in.p >>= random() % 64;
        all.push_back(in);
    }
    return all;
}

wide whole(wide x, int mode) {
    return mode == FE_TONEAREST ? rintl(x) : mode == FE_TOWARDZERO ? truncl(x) : mode == FE_UPWARD ? ceill(x) : floorl(x);
}

static wide ulp(wide x, Format format) {
    return ldexpl(1, (x == 0 || ilogbl(x) < format.min_exponent ? format.min_exponent : ilogbl(x)) - format.digits + 1);
}

wide rounded(wide exact, Format format, int mode) {
    if (!std::isfinite(exact)) return exact;
    const wide unit = ulp(exact, format), near = whole(exact / unit, mode) * unit, bound = ldexpl(1, format.max_exponent + 1);
    if (fabsl(near) < bound) return near;
    const bool overflows = mode == FE_TONEAREST || mode == (exact > 0 ? FE_UPWARD : FE_DOWNWARD);
    return copysignl(overflows ? INFINITY : bound - ulp(bound / 2, format), exact);
}

wide value_of(u64 bits, Format format) {
    const u64 one = 1ull << (format.digits - 1), top = 2 * format.max_exponent + 1, exponent = bits / one & top, fraction = bits % one;
    const wide size = exponent == top ? (fraction ? NAN : INFINITY)
                    : ldexpl(fraction + (exponent ? one : 0), (exponent ? exponent : 1) - format.max_exponent - format.digits + 1);
    return bits / one > top ? -size : size;
}

wide saturated(wide x, int bits, bool is_signed, bool nan_sets_top_bit) {
    const wide top = ldexpl(1, bits - 1);
    if (std::isnan(x)) return nan_sets_top_bit ? (is_signed ? -top : top) : 0;
    return fminl(fmaxl(x, is_signed ? -top : 0), (is_signed ? top : 2 * top) - 1);
}

void verify(const char *expression, const Operands &in, Result got, wide reference, double ulps, double absolute) {
    const Format formats[] = {INTEGER, INTEGER, FLOAT, DOUBLE, HALF, BFLOAT}, format = formats[got.kind];
    const wide value = format.digits ? value_of(got.bits, format) : got.kind == Result::Signed ? (wide)(long long)got.bits : got.bits;
    const wide want = format.digits ? rounded(reference, format) : reference;
    const bool approximate = absolute || (ulps && (reference != 0 || ulps == ANY_ZERO));
    if (value == want && (!format.digits || approximate || std::signbit(value) == std::signbit(want))) return;
    if (format.digits && std::isnan(value) && std::isnan(want)) return;
    if (approximate && std::isfinite(want) && fabsl(value - want) <= fmaxl(ulps * ulp(want, format), absolute)) return;
    if (!failures[expression]++)
        printf("failed: %s is %.20Lg, not %.20Lg; a b c = %.9g %.9g %.9g, x y z = %.17g %.17g %.17g, u v w = %x %x %x, h = %x %x %x\n",
               expression, value, want, in.a, in.b, in.c, in.x, in.y, in.z, in.u, in.v, in.w, in.h[0], in.h[1], in.h[2]);
}

int main() {
    for (auto test : tests()) test();
    puts(failures.empty() && !tests().empty() ? "PASS" : "FAIL");
    return !failures.empty();
}
