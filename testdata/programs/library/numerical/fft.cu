// cuFFT against a direct transform, in each rank, layout and placement.
#include "check.h"
#include <cufftXt.h>
#include <numeric>

namespace {

struct Layout {
    std::vector<int> extents;
    int stride, distance;
};
int volume(const std::vector<int> &n) { return std::accumulate(n.begin(), n.end(), 1, std::multiplies<>()); }
Layout packed(std::vector<int> n, int last) { return n.back() = last, Layout{n, 1, volume(n)}; }

// Row i is the i-th point of an array of `shape`, and column j the j-th transform.
Place place(std::vector<int> shape, Layout layout) {
    return [=](int i, int j) {
        int at = 0;
        for (int d = shape.size() - 1, step = layout.stride; d >= 0; i /= shape[d], step *= layout.extents[d--]) at += i % shape[d] * step;
        return at + j * layout.distance;
    };
}
Dense dft(const std::vector<int> &n, const std::vector<int> &bins, int sign) {
    return {volume(bins), volume(n), [&](int bin, int i) {
        double turns = 0;
        for (int d = n.size() - 1; d >= 0; bin /= bins[d], i /= n[d--]) turns += double(bin % bins[d] * (i % n[d])) / n[d];
        return std::polar(1.0, sign * 2 * acos(-1.0) * turns);
    }};
}

// Each way to make a plan for packed data, in turn.
cufftHandle plan(std::vector<int> n, cufftType type, int batch) {
    static int turn = 0;
    cufftHandle made;
    size_t bytes;
    std::vector<long long> wide(n.begin(), n.end());
    const int rank = n.size(), way = turn++ % 5;
    if (way > 1) OK(cufftCreate(&made));
    if (way == 0 && rank == 1) OK(cufftPlan1d(&made, n[0], type, batch));
    else if (way == 0 && batch == 1) OK(rank == 2 ? cufftPlan2d(&made, n[0], n[1], type) : cufftPlan3d(&made, n[0], n[1], n[2], type));
    else if (way <= 1) OK(cufftPlanMany(&made, rank, n.data(), NULL, 7, 7, NULL, 7, 7, type, batch));
    else if (way == 2 && rank == 1) OK(cufftMakePlan1d(made, n[0], type, batch, &bytes));
    else if (way == 2 && batch == 1) OK(rank == 2 ? cufftMakePlan2d(made, n[0], n[1], type, &bytes) : cufftMakePlan3d(made, n[0], n[1], n[2], type, &bytes));
    else if (way <= 3) OK(cufftMakePlanMany(made, rank, n.data(), NULL, 1, 0, NULL, 1, 0, type, batch, &bytes));
    else OK(cufftMakePlanMany64(made, rank, wide.data(), NULL, 1, 0, NULL, 1, 0, type, batch, &bytes));
    return made;
}
cufftHandle plan(std::vector<int> n, cufftType type, int batch, Layout in, Layout out) {
    cufftHandle made;
    OK(cufftPlanMany(&made, n.size(), n.data(), in.extents.data(), in.stride, in.distance, out.extents.data(), out.stride, out.distance, type, batch));
    return made;
}
// Padded rows with gaps between elements, and a batch that interleaves.
Layout spread(std::vector<int> n) {
    for (int &extent : n) ++extent;
    return {n, 2, 2 * volume(n) + 3};
}
Layout interleaved(std::vector<int> n, int batch) { return {n, batch, 1}; }

constexpr int room = 2000;
const std::vector<int> shapes[] = {{15}, {8}, {3, 7}, {5, 4}, {3, 2, 5}};

template <class T, class F> void complexToComplex(cufftType type, F execute) {
    for (auto n : shapes) for (int batch : {1, 3}) for (bool custom : {false, true}) {
        const Layout in = custom ? spread(n) : packed(n, n.back()), out = custom ? interleaved(n, batch) : in;
        const cufftHandle p = custom ? plan(n, type, batch, in, out) : plan(n, type, batch);
        for (int sign : {CUFFT_FORWARD, CUFFT_INVERSE}) {
            Array<T> x(room), y(room);
            const Dense want = dft(n, n, sign) * x.was(volume(n), batch, place(n, in));
            EXPECT(execute(p, x, y, sign) == CUFFT_SUCCESS && y.holds(want, place(n, out)));
            if (!custom) EXPECT(execute(p, x, x, sign) == CUFFT_SUCCESS && x.holds(want, place(n, out)));
        }
        OK(cufftDestroy(p));
    }
}

template <class R, class T, class Forward, class Back> void realAndBack(cufftType there, cufftType back, Forward forward, Back inverse) {
    enum { Apart, InPlace, Custom };
    for (auto n : shapes) for (int batch : {1, 3}) for (int how : {Apart, InPlace, Custom}) {
        const Layout tight = packed(n, n.back() / 2 + 1), spectrum = how == Custom ? interleaved(tight.extents, batch) : tight;
        const Layout signal = how == Custom ? spread(n) : packed(n, how == InPlace ? 2 * tight.extents.back() : n.back());
        const cufftHandle p = how == Custom ? plan(n, there, batch, signal, spectrum) : plan(n, there, batch);
        const cufftHandle q = how == Custom ? plan(n, back, batch, spectrum, signal) : plan(n, back, batch);
        Array<R> x(room), apart(room);
        Array<T> y(room);
        T *bins = how == InPlace ? reinterpret_cast<T *>(x.data) : y.data;
        const Array<R> &result = how == InPlace ? x : apart;
        const Dense original = x.was(volume(n), batch, place(n, signal));
        OK(forward(p, x, bins));
        cudaDeviceSynchronize();
        const Place where = place(tight.extents, spectrum);
        EXPECT(near<T>(Dense(volume(tight.extents), batch, [&](int i, int j) { return value(bins[where(i, j)]); }), dft(n, tight.extents, -1) * original));
        EXPECT(inverse(q, bins, result) == 0 && near<T>(result.now(volume(n), batch, place(n, signal)), original * volume(n)));
        OK(cufftDestroy(p)), OK(cufftDestroy(q));
    }
}

void management() {
    cufftHandle p;
    long long length = 6;
    int n = 6, version;
    size_t bytes = 1, most = 0;
    Array<cufftComplex> x;
    OK(cufftCreate(&p));
    EXPECT(cufftExecC2C(p, x, x, CUFFT_FORWARD) == CUFFT_INVALID_PLAN);
    OK(cufftSetAutoAllocation(p, 0));
    const auto sized = [&](cufftResult result) { return most = std::max(most, bytes), result; };
    OK(sized(cufftEstimate1d(6, CUFFT_C2C, 1, &bytes))), OK(sized(cufftEstimate2d(6, 2, CUFFT_C2C, &bytes))), OK(sized(cufftEstimate3d(6, 2, 2, CUFFT_C2C, &bytes)));
    OK(sized(cufftEstimateMany(1, &n, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 1, &bytes))), OK(sized(cufftGetSize1d(p, 6, CUFFT_C2C, 1, &bytes)));
    OK(sized(cufftGetSize2d(p, 6, 2, CUFFT_C2C, &bytes))), OK(sized(cufftGetSize3d(p, 6, 2, 2, CUFFT_C2C, &bytes)));
    OK(sized(cufftGetSizeMany(p, 1, &n, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 1, &bytes))), OK(sized(cufftGetSizeMany64(p, 1, &length, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 1, &bytes)));
    OK(sized(cufftXtGetSizeMany(p, 1, &length, NULL, 1, 0, CUDA_C_32F, NULL, 1, 0, CUDA_C_32F, 1, &bytes, CUDA_C_32F)));
    OK(cufftXtMakePlanMany(p, 1, &length, NULL, 1, 0, CUDA_C_32F, NULL, 1, 0, CUDA_C_32F, 1, &bytes, CUDA_C_32F));
    OK(sized(cufftGetSize(p, &bytes)));
    Buffer<char> work(most);
    OK(cufftSetWorkArea(p, work));
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    OK(cufftXtExec(p, x, x, CUFFT_FORWARD)), OK(cufftSetStream(p, stream)), OK(cufftXtExec(p, x, x, CUFFT_INVERSE));
    EXPECT(x.holds(x.was(6, 1, columns(1)) * 6, columns(1)));
    EXPECT(cufftExecC2C(p, nullptr, x, CUFFT_FORWARD) == CUFFT_INVALID_VALUE);
    OK(cufftDestroy(p));
    cudaStreamDestroy(stream);
    EXPECT(cufftDestroy(p) == CUFFT_INVALID_PLAN && cufftPlan1d(&p, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE && cufftPlan1d(&p, 4, cufftType(0), 1) == CUFFT_INVALID_TYPE);
    EXPECT(cufftGetVersion(&version) == 0 && version == CUFFT_VERSION);
}

const Suite suite([] {
    complexToComplex<cufftComplex>(CUFFT_C2C, cufftExecC2C);
    complexToComplex<cufftDoubleComplex>(CUFFT_Z2Z, cufftExecZ2Z);
    realAndBack<cufftReal, cufftComplex>(CUFFT_R2C, CUFFT_C2R, cufftExecR2C, cufftExecC2R);
    realAndBack<cufftDoubleReal, cufftDoubleComplex>(CUFFT_D2Z, CUFFT_Z2D, cufftExecD2Z, cufftExecZ2D);
    management();
});

} // namespace
