// Times kernels that sample a texture against ones that read plain memory, and prints each ratio as `name value`.
#include <algorithm>
#include <chrono>
#include <cstdio>

constexpr int SIDE = 512, TAPS = 4;

// A function of the user's own that is called twice, which a compiler is reluctant to inline.
__device__ float pair(cudaTextureObject_t texture, float x, float y, float scale) {
    return tex2D<float>(texture, x * scale, y * scale) + tex2D<float>(texture, (x + 1) * scale, y * scale);
}

__global__ void sampled(float *out, cudaTextureObject_t texture, float scale) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    out[y * SIDE + x] = pair(texture, x + 0.5f, y + 0.5f, scale) + pair(texture, x + 2.5f, y + 0.5f, scale);
}

__global__ void loaded(float *out, const float *in) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float sum = 0;
    for (int tap = 0; tap < TAPS; ++tap) sum += in[y * SIDE + min(x + tap, SIDE - 1)];
    out[y * SIDE + x] = sum;
}

template <class Launch> static double bestTime(Launch launch) {
    double best = 1e9;
    for (int round = 0; round < 20; ++round) {
        const auto start = std::chrono::steady_clock::now();
        launch();
        cudaDeviceSynchronize();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

int main() {
    float *in, *out;
    cudaMalloc(&in, SIDE * SIDE * sizeof(float));
    cudaMalloc(&out, SIDE * SIDE * sizeof(float));
    cudaMemset(in, 0, SIDE * SIDE * sizeof(float));
    const dim3 block(16, 16), grid(SIDE / 16, SIDE / 16);
    const double plain = bestTime([&] { loaded<<<grid, block>>>(out, in); });

    auto compare = [&](const char *name, cudaChannelFormatDesc format, cudaTextureFilterMode filter, cudaTextureAddressMode address) {
        cudaResourceDesc resource = {cudaResourceTypePitch2D};
        resource.res.pitch2D = {in, format, SIDE, SIDE, SIDE * sizeof(float)};
        cudaTextureDesc sampling = {{address, address}, filter, format.x < 32 ? cudaReadModeNormalizedFloat : cudaReadModeElementType};
        sampling.normalizedCoords = address == cudaAddressModeWrap;
        cudaTextureObject_t texture;
        if (cudaCreateTextureObject(&texture, &resource, &sampling, nullptr) != cudaSuccess) return;
        const float scale = sampling.normalizedCoords ? 1.0f / SIDE : 1.0f;
        printf("%s %.3f\n", name, bestTime([&] { sampled<<<grid, block>>>(out, texture, scale); }) / plain);
        cudaDestroyTextureObject(texture);
    };
    compare("point", cudaCreateChannelDesc<float>(), cudaFilterModePoint, cudaAddressModeClamp);
    compare("point-wrapped", cudaCreateChannelDesc<float>(), cudaFilterModePoint, cudaAddressModeWrap);
    compare("linear", cudaCreateChannelDesc<float>(), cudaFilterModeLinear, cudaAddressModeClamp);
    compare("linear-bytes", cudaCreateChannelDesc<unsigned char>(), cudaFilterModeLinear, cudaAddressModeClamp);
}
