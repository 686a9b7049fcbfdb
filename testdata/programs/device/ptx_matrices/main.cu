// mma, ldmatrix and movmatrix, with fragments laid out as the PTX ISA describes, against a product on the host.
#include <cstdint>
#include <cstdio>
#include <cuda_fp16.h>

struct Data {
    __half a[16][16], b[16][8];
    int8_t qa[16][32], qb[8][32];
    float product[16][8];
    __half narrow[16][8], transposed[8][8];
    int whole[16][8];
};

__global__ void multiply(Data *d) {
    __shared__ __align__(16) __half a[16][16], b[16][8];
    const int lane = threadIdx.x, g = lane / 4, t = lane % 4;
    for (int i = lane; i < 256; i += 32) a[i / 16][i % 16] = d->a[i / 16][i % 16], b[i / 16][i % 8] = d->b[i / 16][i % 8];
    __syncthreads();

    unsigned fa[4], fb[2], h[2] = {0, 0}, turned;
    float c[4] = {1, 1, 1, 1};
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(fa[0]), "=r"(fa[1]), "=r"(fa[2]), "=r"(fa[3]) : "r"((unsigned)__cvta_generic_to_shared(&a[lane % 16][lane / 16 * 8])));
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];" : "=r"(fb[0]), "=r"(fb[1]) : "l"(b[lane % 16]));
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3]) : "r"(fa[0]), "r"(fa[1]), "r"(fa[2]), "r"(fa[3]), "r"(fb[0]), "r"(fb[1]));
    asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3}, {%4}, {%0, %1};" : "+r"(h[0]), "+r"(h[1]) : "r"(fa[0]), "r"(fa[1]), "r"(fb[0]));
    asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(turned) : "r"(fa[0]));

    auto word = [&](const int8_t *row, int half) { return *(const int *)(row + 16 * half + 4 * t); };
    int n[4] = {0, 0, 0, 0};
    asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+r"(n[0]), "+r"(n[1]), "+r"(n[2]), "+r"(n[3])
        : "r"(word(d->qa[g], 0)), "r"(word(d->qa[g + 8], 0)), "r"(word(d->qa[g], 1)), "r"(word(d->qa[g + 8], 1)), "r"(word(d->qb[g], 0)), "r"(word(d->qb[g], 1)));

    for (int i = 0; i < 4; ++i) d->product[g + i / 2 * 8][2 * t + i % 2] = c[i], d->whole[g + i / 2 * 8][2 * t + i % 2] = n[i];
    memcpy(&d->narrow[g][2 * t], &h[0], 4);
    memcpy(&d->narrow[g + 8][2 * t], &h[1], 4);
    memcpy(&d->transposed[g][2 * t], &turned, 4);
}

int main() {
    Data *d;
    cudaMallocManaged(&d, sizeof *d);
    unsigned state = 5;
    auto next = [&](int range) { return int((state = state * 1664525 + 1013904223) >> 16) % range - range / 2; };
    for (int i = 0; i < 512; ++i) {
        d->a[i % 16][i / 32] = __float2half(next(16)), d->b[i % 16][i / 64] = __float2half(next(16));
        d->qa[i % 16][i / 16] = next(256), d->qb[i % 8][i / 16] = next(256);
    }
    multiply<<<1, 32>>>(d);
    bool ok = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
    for (int row = 0; row < 16; ++row)
        for (int column = 0; column < 8; ++column) {
            float halves[2] = {0, 0};
            int whole = 0;
            for (int k = 0; k < 16; ++k) halves[k / 8] += __half2float(d->a[row][k]) * __half2float(d->b[k][column]);
            for (int k = 0; k < 32; ++k) whole += d->qa[row][k] * d->qb[column][k];
            ok &= d->product[row][column] == 1 + halves[0] + halves[1] && __half2float(d->narrow[row][column]) == halves[0];
            ok &= d->whole[row][column] == whole && __half2float(d->transposed[row % 8][column]) == __half2float(d->a[column][row % 8]);
        }
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
