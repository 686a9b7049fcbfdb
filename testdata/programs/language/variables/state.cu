#include "state.cuh"
__device__ int total = 5;
__constant__ int weights[3] = {10, 20, 30};
__device__ int own = 2;

__device__ int weigh(int i) { return weights[i]; }
__device__ Scaler::Scaler(int factor) : factor(factor) {}
__device__ int Scaler::operator()(int x) const { return x * factor; }

static __global__ void add(int *out) { total += 100; *out = own; }
void addElsewhere(int *out) { add<<<1, 1>>>(out); }
