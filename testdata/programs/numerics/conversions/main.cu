// Conversions from float to integer give nvcc's results, however they are written, with and without warps.
#include <cmath>
#include <cstdio>
#include <limits>
#include <random>

// nvcc converts to 32 or 64 bits, which saturates, and then drops what a narrower type cannot hold.
template <class Integer, class Real> Integer reference(Real x) {
    const int bits = sizeof(Integer) == 8 ? 64 : 32;
    const long double top = ldexpl(1, bits - 1), least = Integer(-1) < 0 ? -top : 0;
    if (std::isnan(x)) return bits == 32 && sizeof(Real) == 4 ? 0 : Integer(1ull << (bits - 1));
    const long double whole = fminl(fmaxl(truncl(x), least), least + 2 * top - 1);
    return whole < 0 ? Integer((long long)whole) : Integer((unsigned long long)whole);
}

#define CAST(Type, value) ((Type)(value))
template <class Integer> __device__ Integer passed(Integer value) { return value; }
template <class Integer, class Real> __device__ Integer returned(Real value) { return value; }

template <class Integer> struct Ways {
    Integer cast, assigned, argument, result, compound;

    template <class Real> __device__ void convert(Real x) {
        cast = CAST(Integer, x);
        assigned = x;
        argument = passed<Integer>(x);
        result = returned<Integer>(x);
        compound = 1;
        compound *= x;
    }

    template <class Real> bool agree(Real x) const {
        const Integer want = reference<Integer>(x);
        if (cast == want && assigned == want && argument == want && result == want && compound == want) return true;
        printf("%g became %lld, not %lld, in %zu bytes\n", x, (long long)cast, (long long)want, sizeof want);
        return false;
    }
};

template <class... Integers> struct Each : Ways<Integers>... {
    template <class Real> __device__ void convert(Real x) { (Ways<Integers>::convert(x), ...); }
    template <class Real> bool agree(Real x) const { return (Ways<Integers>::agree(x) && ...); }
};
typedef Each<char, unsigned char, short, unsigned short, int, unsigned, long long, unsigned long long> Converted;

template <class Real> __global__ void alone(Converted *out, const Real *in) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i].convert(in[i]);
}

template <class Real> __global__ void inWarps(Converted *out, const Real *in) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i].convert(__shfl_xor_sync(~0u, in[i ^ 1], 1));
}

template <class Real> bool check() {
    const int count = 2048;
    Real *in;
    Converted *out;
    cudaMallocManaged(&in, count * sizeof *in);
    cudaMallocManaged(&out, 2 * count * sizeof *out);
    int n = 0;
    for (Real sign : {1, -1}) {
        for (Real edge : {Real(0), Real(NAN), Real(INFINITY), std::numeric_limits<Real>::max(), Real(257.5)}) in[n++] = sign * edge;
        for (int power = -1; power < 66; ++power) {
            const Real edge = std::ldexp(sign, power);
            for (Real towards : {Real(0), edge, 2 * edge}) in[n++] = std::nextafter(edge, towards);
        }
    }
    for (std::mt19937_64 random(2024); n < count; ++n) {
        const Real digits = (long long)random();
        in[n] = std::ldexp(digits, int(random() % 70) - 65);
    }
    alone<<<count / 64, 64>>>(out, in);
    inWarps<<<count / 64, 64>>>(out + count, in);
    bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < 2 * count && ok; ++i) ok = out[i].agree(in[i % count]);
    return ok;
}

int main() {
    const bool ok = check<float>() && check<double>();
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
