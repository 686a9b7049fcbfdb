// CUDA names that macros paste together, take as arguments, or only quote.
#include <cstdio>
#include <cstring>
#include "portable.h"

__constant__ int table_low = 3;
#define TABLE(which) table_##which
#define SHUFFLE(direction, v) __shfl_##direction##_sync(~0u, v, 1)

#define DEFINE_SUM(type) \
    __global__ void sum_##type(int *out) { \
        type v = make_##type(threadIdx.x, TABLE(low)); \
        JOIN(atomic, Add)(out, (int)SHUFFLE(xor, v.x) * (threadIdx.y == 0) + (int)v.y); \
    }
#define TYPES(X) X(int2) X(float2)
#define ADD_SIZE(type) + sizeof(type)
TYPES(DEFINE_SUM)
DEFINE_SUM(uint2)

int main() {
    int *JOIN(o, ut);
    GPU(Error_t) status = CALL(MallocManaged, &out, sizeof(int));
    *out = 0;
    sum_int2<<<1, dim3(8, 4)>>>(out);
    sum_float2<<<1, dim3(8, 4)>>>(out);
    sum_uint2<<<1, dim3(8, 4)>>>(out);
    bool ok = status == GPU(Success) && GPU(DeviceSynchronize)() == GPU(Success) && *out == 3 * (28 + 96);
    ok &= strcmp(NAME_OF(cudaMalloc), "cuda" "Malloc") == 0;
    ok &= 0 TYPES(ADD_SIZE) == 16;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
