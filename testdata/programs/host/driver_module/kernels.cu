__constant__ int offsets[2] = {10, 20};

extern "C" __global__ void shift(int *data) { data[threadIdx.x] += offsets[threadIdx.x % 2]; }

namespace tools {
__global__ void scale(int *data, int factor) { data[threadIdx.x] *= factor; }
}
