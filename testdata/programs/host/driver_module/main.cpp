// A module that the build makes from kernels.cu is loaded from its file and from its bytes.
#include "check.h"
#include <cstring>
#include <cuda.h>
#include <fstream>
#include <sstream>

int main() {
  CUcontext context;
  CUmodule module, owner;
  CUfunction shift, scale;
  CUdeviceptr data, offsets;
  int factor = 2, values[2] = {1, 2}, changed = 300;
  size_t bytes = 0;
  const char *name;
  void *arguments[] = {&data, &factor};
  EXPECT(!cuInit(0) && !cuCtxCreate(&context, 0, 0) && !cuMemAlloc(&data, 8) && !cuMemcpyHtoD(data, values, 8));
  EXPECT(cuModuleLoad(&module, "absent.fatbin") == CUDA_ERROR_FILE_NOT_FOUND && cuModuleLoad(&module, "check.h") == CUDA_ERROR_INVALID_IMAGE);

  EXPECT(!cuModuleLoad(&module, "kernels.fatbin") && !cuModuleGetFunction(&shift, module, "shift"));
  EXPECT(!cuFuncGetModule(&owner, shift) && owner == module && !cuFuncGetName(&name, shift) && !strcmp(name, "shift"));
  EXPECT(cuModuleGetFunction(&scale, module, name + 1) == CUDA_ERROR_NOT_FOUND);
  OK(cuLaunchKernel(shift, 1, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT(!cuModuleGetGlobal(&offsets, &bytes, module, "offsets") && bytes == 8 && !cuMemcpyHtoD(offsets + 4, &changed, 4));
  OK(cuLaunchKernel(shift, 1, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT(!cuMemcpyDtoH(values, data, 8) && values[0] == 21 && values[1] == 322 && !cuModuleUnload(module));

  std::ostringstream image;
  image << std::ifstream("kernels.fatbin", std::ios::binary).rdbuf();
  char log[64] = "unset";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, CU_JIT_MAX_REGISTERS};
  void *settings[] = {log, (void *)sizeof log, (void *)32};
  EXPECT(!cuModuleLoadData(&module, image.str().c_str()) && !cuModuleLoadFatBinary(&module, image.str().c_str()));
  EXPECT(!cuModuleLoadDataEx(&module, image.str().c_str(), 3, options, settings) && !log[0]);
  EXPECT(!cuModuleGetFunction(&scale, module, "_ZN5tools5scaleEPii") && !cuLaunchKernel(scale, 1, 1, 1, 2, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT(!cuMemcpyDtoH(values, data, 8) && values[0] == 42 && values[1] == 644);
  return verdict();
}
