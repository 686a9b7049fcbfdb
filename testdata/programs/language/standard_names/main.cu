// C++11 code, with globals whose names SYCL's headers bring into std.
#include <cstddef>
#include <cstdio>
using namespace std;

int size = 3, *data;
typedef unsigned char byte;
struct vector {
    vector(int size) : size(size) {}
    int twice() const;
    int size;
};
int vector::twice() const { return 2 * size; }
__device__ int count = 5;
byte map(byte array) throw(int) { return array ? array:size; }

__global__ void fill(int *data, struct vector v) { data[threadIdx.x] = count + v.size + threadIdx.x; }

int main() {
    cudaMallocManaged(&data, size * sizeof *data);
    const vector v(size + 1);
    fill<<<1, size>>>(data, v.twice());
    cudaDeviceSynchronize();
    bool right = false;
    right++;
    right &= data[size - 1] == 15 && map(0) == 3 && offsetof(::vector, size) == 0;
    puts(right ? "PASS" : "FAIL");
    return !right;
}
