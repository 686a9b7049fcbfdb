// nvcc converts a float to a char or a short with cvt.rzi.u32 or cvt.rzi.s32, and keeps the low bits.
#include <cstdio>

typedef unsigned char byte;

__global__ void convert(byte *bytes, short *shorts, const float *in) {
    bytes[0] = in[0];
    bytes[1] = in[1];
    bytes[2] = (unsigned char)(in[0] + 1.0f);
    unsigned char local = fmaxf(in[0], 20.f);
    bytes[3] = local;
    shorts[0] = static_cast<short>(in[2]);
}

int main() {
    byte *bytes;
    short *shorts;
    float *in;
    cudaMallocManaged(&bytes, 4);
    cudaMallocManaged(&shorts, sizeof(short));
    cudaMallocManaged(&in, 3 * sizeof(float));
    in[0] = 257.5f, in[1] = -3, in[2] = 32769;
    convert<<<1, 1>>>(bytes, shorts, in);
    cudaDeviceSynchronize();
    bool ok = bytes[0] == 1 && bytes[1] == 0 && bytes[2] == 2 && bytes[3] == 1 && shorts[0] == -32767;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
