#pragma once
extern __device__ int total;
extern __constant__ int weights[];
__device__ int weigh(int i);
struct Scaler {
    int factor;
    __device__ Scaler(int factor);
    __device__ int operator()(int x) const;
};
void addElsewhere(int *out);
