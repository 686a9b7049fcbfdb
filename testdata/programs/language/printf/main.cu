// What device printf prints, and in what order with the host's text.
#include <cstdio>

#define LOG(...) printf(__VA_ARGS__)
enum Colour { Red = 3 };

__host__ __device__ void say(const char *who) { std::printf("%s says %c\n", who, 'x'); }

__global__ void print(long long big) {
    printf("plain 100%%\n");
    printf("%d %u %lld %llx %zu %hd %d %d\n", -1, threadIdx.x, -big, big, sizeof(int), (short)-7, true, Red);
    printf("%f %.3f %e %g %10.4f|%-8.2f|%.17g\n", 1.5f, 2.25, 1e-7f, 1e20, 3.14159f, 2.5f, 0.1);
    printf("%.*f|%*d|%*.*s|\n", 2, 1.23456, 5, 42, 4, 2, "xyz");
    LOG("%05d %#x\n", 42, 255);
    say("device");
}

int main() {
    LOG("before\n");
    print<<<1, 1>>>(1ll << 36);
    cudaDeviceSynchronize();
    say("host");
    puts("PASS");
}
