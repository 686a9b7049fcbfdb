/* C sees none of this header's CUDA. */
extern const int limit;
#ifdef __CUDACC__
__device__ static inline unsigned lane(void) { return threadIdx.x % 32; }
#endif
