// A file that the host's compiler builds has `half` too, from CUDA's header.
#include <cuda_fp16.h>

float sum_on_host(const half *values, int count) {
    float sum = 0;
    for (int i = 0; i < count; ++i) sum += __half2float(values[i]);
    return sum;
}
