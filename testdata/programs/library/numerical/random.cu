// cuRAND against values recorded from cuRAND's own host-callable code, and against the moments of each distribution.
// Built with RECORD, and with QUALIFIERS defined to make the device interface callable, it prints random_values.h.
#include "check.h"
#include <curand.h>
#include <curand_kernel.h>

namespace {

#ifdef RECORD
void compare(const std::vector<double> &got, double, const char *) {
    for (size_t i = 0; i < got.size(); ++i) printf("%.17g,%c", got[i], i % 6 == 5 || i + 1 == got.size() ? '\n' : ' ');
}
#else
const double recorded[] = {
#include "random_values.h"
};
void compare(const std::vector<double> &got, double tolerance, const char *what) {
    static const double *want = recorded;
    for (size_t i = 0; i < got.size(); ++i, ++want)
        if (!(fabs(got[i] - *want) <= tolerance * (1 + fabs(*want))))
            ++failures, printf("failed: %s: value %td is %.17g, not %.17g\n", what, want - recorded, got[i], *want);
}
#endif

// Values that must be exact, and those that pass through functions of a float or of a double.
struct Draws {
    double values[3][24];
    int counts[3];
    template <class... T> __device__ void add(int kind, T... each) { ((values[kind][counts[kind]++] = each), ...); }
    template <class V> __device__ void add2(int kind, V v) { add(kind, v.x, v.y); }
    template <class V> __device__ void add4(int kind, V v) { add(kind, v.x, v.w); }
};
enum { Exact, Single, Double };

template <class State> __device__ void common(State &s, Draws &d) {
    d.add(Exact, curand(&s) & 0xffffffffffffull), d.add(Exact, curand_uniform(&s)), d.add(Exact, curand_uniform_double(&s));
    skipahead(1000003, &s), d.add(Exact, curand_uniform(&s));
}
// cuRAND's host-callable code has no inverse of the normal distribution, so these are judged by the distribution itself.
template <class State> __device__ void quasi(State &s, Draws &d) {
    common(s, d);
#ifdef RECORD
    d.add(Single, 0, 0, 0, 0);
#else
    State twin = s;
    const double drawn[] = {curand_normal(&s), curand_normal_double(&s), log(curand_log_normal(&s, 0, 1)), log(curand_log_normal_double(&s, 0, 1))};
    for (double z : drawn) d.add(Single, erfc(-z / sqrt(2.0)) / 2 - curand_uniform(&twin));
#endif
}
template <class State> __device__ void pseudo(State &s, Draws &d, bool far) {
    curand_init(far ? 0x123456789abcdef1 : 0, far ? 0x3cba987654321 : 0, far ? 0xf123456789abcde3 : 0, &s);
    common(s, d);
    for (int i = 0; i < 3; ++i) d.add(Single, curand_normal(&s)), d.add(Double, curand_normal_double(&s));
    d.add(Single, curand_log_normal(&s, 1, 0.5f)), d.add(Double, curand_log_normal_double(&s, 1, 0.5));
    d.add2(Single, curand_normal2(&s)), d.add2(Double, curand_normal2_double(&s));
    d.add2(Single, curand_log_normal2(&s, 0, 1)), d.add2(Double, curand_log_normal2_double(&s, 0, 1));
    d.add(Exact, curand_poisson(&s, 9.5)), d.add(Exact, curand_poisson(&s, 50000));
    skipahead_sequence(77, &s), d.add(Exact, curand(&s));
}
__device__ void draw(Draws &d, int which, unsigned *narrow, unsigned long long *wide) {
    if (which < 2) {
        curandStateXORWOW_t s;
        pseudo<curandState>(s, d, which);
    } else if (which < 4) {
        curandStateMRG32k3a_t s;
        pseudo(s, d, which & 1);
        skipahead_subsequence(5, &s), d.add(Exact, curand(&s));
    } else if (which < 6) {
        curandStatePhilox4_32_10_t s;
        pseudo(s, d, which & 1);
        d.add4(Exact, curand4(&s)), d.add4(Exact, curand_uniform4(&s)), d.add2(Exact, curand_uniform2_double(&s)), d.add4(Exact, curand_uniform4_double(&s));
        d.add4(Single, curand_normal4(&s)), d.add4(Double, curand_normal4_double(&s));
        d.add4(Single, curand_log_normal4(&s, 0, 1)), d.add4(Double, curand_log_normal4_double(&s, 0, 1));
        d.add4(Exact, curand_Philox4x32_10({1, 2, 3, 4}, {5, 6}));
    } else if (which == 6) {
        curandStateSobol32_t s;
        curand_init(narrow, 12345, &s), quasi(s, d);
    } else if (which == 7) {
        curandStateScrambledSobol32_t s;
        curand_init(narrow, 0x9abcdef0, 12345, &s), quasi(s, d);
    } else if (which == 8) {
        curandStateSobol64_t s;
        curand_init(wide, 0x123456789abc, &s), quasi(s, d);
    } else {
        curandStateScrambledSobol64_t s;
        curand_init(wide, 0x9abcdef012345678, 12345, &s), quasi(s, d);
    }
}
constexpr int cases = 10;

#ifndef RECORD
__global__ void drawAll(Draws *all, unsigned *narrow, unsigned long long *wide) { draw(all[threadIdx.x], threadIdx.x, narrow, wide); }
#endif

void deviceInterface() {
    curandDirectionVectors32_t *narrow;
    curandDirectionVectors64_t *wide;
    OK(curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    OK(curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    std::vector<double> last;
    for (int i = 0; i < 16; ++i) last.push_back(narrow[i][31]);
    compare(last, 0, "direction vectors");
    std::vector<Draws> all(cases);
#ifdef RECORD
    for (int i = 0; i < cases; ++i) draw(all[i], i, narrow[9], wide[15]);
#else
    const Buffer<Draws> results(all);
    drawAll<<<1, cases>>>(results, Buffer<unsigned>(std::vector(narrow[9], narrow[9] + 32)), Buffer<unsigned long long>(std::vector(wide[15], wide[15] + 64)));
    all = results.all();
#endif
    for (const Draws &d : all)
        for (int kind : {Exact, Single, Double})
            compare({d.values[kind], d.values[kind] + d.counts[kind]}, kind == Exact ? 0 : kind == Single ? 2e-5 : 1e-12, "the device interface");
}

// Calls of each kind in turn, with lengths that end inside a round and inside Philox's blocks.
void hostInterface(bool onHost, void *memory) {
    struct Case { curandRngType_t type; curandOrdering_t order; unsigned long long offset; };
    for (const Case c : {Case{CURAND_RNG_PSEUDO_DEFAULT, CURAND_ORDERING_PSEUDO_DEFAULT, 0}, {CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_BEST, 1000003},
                         {CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_DEFAULT, 3}, {CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_LEGACY, 100003},
                         {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT, 0}, {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT, 1000003},
                         {CURAND_RNG_QUASI_SOBOL32, CURAND_ORDERING_QUASI_DEFAULT, 5}, {CURAND_RNG_QUASI_SOBOL64, CURAND_ORDERING_QUASI_DEFAULT, 1000003}}) {
        curandGenerator_t g;
        const bool hosted = onHost || c.offset == 5;
        OK(hosted ? curandCreateGeneratorHost(&g, c.type) : curandCreateGenerator(&g, c.type));
        OK(c.order == CURAND_ORDERING_QUASI_DEFAULT ? curandSetQuasiRandomGeneratorDimensions(g, 5) : curandSetPseudoRandomGeneratorSeed(g, 0x123456789));
        OK(curandSetGeneratorOffset(g, c.offset)), OK(curandSetGeneratorOrdering(g, c.order)), OK(curandGenerateSeeds(g));
        const auto check = [&](auto *out, size_t n, double tolerance, auto generate, auto... shape) {
            OK(generate(g, out, n, shape...));
            cudaDeviceSynchronize();
            compare({double(out[0]), double(out[n / 2 + 1]), double(out[n - 1])}, tolerance, "the host interface");
        };
        if (c.type == CURAND_RNG_QUASI_SOBOL64) check((unsigned long long *)memory, 15, 0, curandGenerateLongLong);
        else check((unsigned *)memory, 15, 0, [](auto... arguments) { return curandGenerate(arguments...); });
        check((float *)memory, 300005, 0, curandGenerateUniform);
        check((float *)memory, 300010, 2e-5, curandGenerateNormal, 1, 2);
        check((double *)memory, 300005, 0, curandGenerateUniformDouble);
        check((double *)memory, 10, 1e-12, curandGenerateNormalDouble, 1, 2);
        check((float *)memory, 10, 2e-5, curandGenerateLogNormal, 1, 0.5f);
        check((double *)memory, 300010, 1e-12, curandGenerateLogNormalDouble, 1, 0.5);
        EXPECT(curandGenerateNormal(g, (float *)memory, 3, 0, 1) == (c.type == CURAND_RNG_PSEUDO_PHILOX4_32_10 ? 0 : CURAND_STATUS_LENGTH_NOT_MULTIPLE));
        OK(curandDestroyGenerator(g));
    }
}

#ifndef RECORD
constexpr int samples = 40000;

// Within six standard errors.
template <class T> bool hasMoments(const std::vector<T> &v, double mean, double variance) {
    double sum = 0, squares = 0;
    for (double x : v) sum += x - mean, squares += (x - mean) * (x - mean);
    return fabs(sum / samples) < 0.03 * sqrt(variance) && fabs(squares / samples / variance - 1) < 0.05;
}

__global__ void poissons(uint4 *out) {
    curandStatePhilox4_32_10 s;
    curand_init(3, blockIdx.x, 0, &s);
    out[blockIdx.x] = curand_poisson4(&s, 300);
}

// What is not cuRAND's own sequence.
void distributions() {
    Buffer<unsigned> counts(samples);
    Buffer<float> values(samples);
    poissons<<<samples / 4, 1>>>((uint4 *)counts.data);
    EXPECT(hasMoments(counts.all(), 300, 300));
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    for (auto type : {CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_MT19937, CURAND_RNG_QUASI_DEFAULT, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64}) {
        curandGenerator_t g;
        OK(curandCreateGenerator(&g, type)), OK(curandSetStream(g, stream));
        EXPECT(curandSetQuasiRandomGeneratorDimensions(g, 50) == (type < CURAND_RNG_QUASI_DEFAULT ? CURAND_STATUS_TYPE_ERROR : CURAND_STATUS_SUCCESS));
        EXPECT(curandSetGeneratorOffset(g, 0) == (type < CURAND_RNG_QUASI_DEFAULT ? CURAND_STATUS_TYPE_ERROR : CURAND_STATUS_SUCCESS));
        EXPECT(curandGenerateUniform(g, values, samples) == 0 && hasMoments(values.all(), 0.5, 1.0 / 12));
        for (double mean : {2.5, 100.0, 9000.0}) EXPECT(curandGeneratePoisson(g, counts, samples, mean) == 0 && hasMoments(counts.all(), mean, mean));
        OK(curandDestroyGenerator(g));
    }
    cudaStreamDestroy(stream);
    unsigned *narrow;
    unsigned long long *wide;
    int version;
    EXPECT(curandGetScrambleConstants32(&narrow) == 0 && curandGetScrambleConstants64(&wide) == 0 && narrow[19999] != narrow[0] && wide[19999] >> 32);
    EXPECT(curandGetVersion(&version) == 0 && version == CURAND_VERSION && curandSetGeneratorOffset(nullptr, 0) == CURAND_STATUS_NOT_INITIALIZED);
}
#endif

const Suite suite([] {
    deviceInterface();
#ifdef RECORD
    hostInterface(true, std::vector<double>(300010).data());
#else
    hostInterface(false, Buffer<double>(300010));
    distributions();
#endif
});

} // namespace
