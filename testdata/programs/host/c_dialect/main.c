/* What C allows, or means, and C++ does not. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <cuda_runtime.h>
#include "list.h"

#define NEW(p, n) p = calloc(n, sizeof *(p))
#define EXPECT(ok) if (!(ok)) printf("failed: %s\n", #ok), ++failures

typedef enum { first, second, third } step;
struct job { float *data; step at; };
const int limit = 21;
static int failures;
int from_plain(void);

int twice(int x) { return 2 * x; }
static float *untyped(void *restrict p) { return p; }
static float head(const float *p) { return *p; }
static int compare(const int *a, const int *b) { return *a - *b; }

int main(void) {
    struct stat status = {0};
    struct cudaDeviceProp prop;
    void *device;
    register int count = 0;
    float values[] = {2, 1.0 / 3}, *back;
    int order[] = {3, 1, 2};
    struct job job = {malloc(8), 1};
    const char *text = "a=b";
    if (cudaGetDeviceProperties(&prop, 0) || cudaMalloc(&device, 8)) goto done;
    int lanes = prop.warpSize, *extra = malloc(status.st_size + prop.warpSize);
    char *equals = strchr(text, '=');
    NEW(back, 2);
    cudaMemcpy(device, values, 8, cudaMemcpyHostToDevice);
    cudaMemcpy(back, untyped(device), 8, cudaMemcpyDeviceToHost);
    for (step s = 0; s <= third; s++) count += s;
#ifdef OTHER_BUILD
    job.data = realloc(job.data, 32);
#else
    job.data = realloc(job.data, 16);
#endif
    qsort(order, 3, sizeof *order, compare);
    struct node *list = push(push(NULL, extra), back);
    EXPECT(head(list->private) == 2 && length(list) == 2);
    EXPECT(sqrt(back[0]) == sqrt(2.0) && lanes == 32 && equals[1] == 'b');
    EXPECT(count == 3 && job.at == second && order[0] == 1 && from_plain() == 42);
    puts(failures ? "FAIL" : "PASS");
done:
    return failures;
}
