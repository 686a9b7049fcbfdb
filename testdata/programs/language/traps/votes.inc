// Statements for a kernel's body.
__shared__ int perWarp[2];
perWarp[threadIdx.x / 32 + threadIdx.y / 4] = countOdd();
meet();
*out = weight * (perWarp[0] + perWarp[1]);
