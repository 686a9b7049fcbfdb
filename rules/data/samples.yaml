# What projects borrow from the Common folder of cuda-samples. A tree that has the header keeps its own.
area: cuda-samples
defaults: {borrowed: true, include: samples.hpp, drop: true}
rules:
  <helper_cuda.h>:
  <helper_cuda_drvapi.h>:
  <helper_functions.h>:
  <helper_image.h>:
  <helper_string.h>:
  <helper_timer.h>:
---
area: cuda-samples
defaults: {borrowed: true, include: samples.hpp}
rules:
  checkCudaErrors:
    to: SYCLIFY_CHECK
    differs: The message is worded differently.
    example: |
      #include <helper_cuda.h>
      void allocate(float **data) { checkCudaErrors(cudaMalloc(data, 1024)); }
  getLastCudaError: {to: SYCLIFY_CHECK_LAST, differs: The message is worded differently.}
  printLastCudaError: {to: SYCLIFY_PRINT_LAST, differs: The message is worded differently.}
  _cudaGetErrorEnum: {to: syclify::samples::name_of, differs: "A library's status is named by its number."}
  EXIT_WAIVED: syclify::samples::exit_waived
  MAX: {to: SYCLIFY_SAMPLE_MAX, function: true}
  MIN: {to: SYCLIFY_SAMPLE_MIN, function: true}
  ftoi: {to: syclify::samples::nearest_int, function: true}
  findCudaDevice: {to: syclify::samples::choose_device, differs: "Without `-device=N` it takes SYCL's default device."}
  findCudaDeviceDRV: {to: syclify::samples::choose_device, differs: "Without `-device=N` it takes SYCL's default device."}
  gpuDeviceInit: syclify::samples::use_device
  gpuGetMaxGflopsDeviceId: {to: syclify::samples::best_device, differs: "It gives SYCL's default device."}
  checkCudaCapabilities: syclify::samples::has_capability
  _ConvertSMVer2Cores: {to: syclify::samples::lanes_per_unit, differs: It gives the current device's native vector width for float.}
  _ConvertSMVer2CoresDRV: {to: syclify::samples::lanes_per_unit, differs: It gives the current device's native vector width for float.}
  _ConvertSMVer2ArchName: {to: syclify::samples::architecture_name, differs: It gives the current device's name.}
  checkCmdLineFlag: syclify::samples::has_option
  getCmdLineArgumentInt: syclify::samples::int_option
  getCmdLineArgumentFloat: syclify::samples::float_option
  getCmdLineArgumentString: syclify::samples::string_option
  STRCASECMP: {to: strcasecmp, include: <strings.h>}
  STRNCASECMP: {to: strncasecmp, include: <strings.h>}
  sdkFindFilePath: {to: syclify::samples::find_file, differs: "It looks in the working directory, beside the program and in the three directories above each, and in their `data` folders."}
  StopWatchInterface: syclify::samples::stopwatch
  sdkCreateTimer: syclify::samples::create_timer
  sdkDeleteTimer: syclify::samples::delete_timer
  sdkStartTimer: syclify::samples::start_timer
  sdkStopTimer: syclify::samples::stop_timer
  sdkResetTimer: syclify::samples::reset_timer
  sdkGetTimerValue: syclify::samples::timer_total
  sdkGetAverageTimerValue: syclify::samples::timer_average
  compareData: {to: syclify::samples::nearly_equal, function: true}
  sdkCompareL2fe: syclify::samples::close_in_norm
---
area: cuda-samples
defaults:
  borrowed: true
  blocker: It is from the Common folder of cuda-samples, and has no helper. Copy that folder's headers into the tree, where they migrate as any other source does.
rules:
  <helper_cusolver.h>:
  <helper_gl.h>:
  <helper_math.h>:
  <nvrtc_helper.h>:
  compareDataAsFloatThreshold:
  findIntegratedGPU:
  getCmdLineArgumentValue:
  getFileExtension:
  sdkCompareBin2BinFloat:
  sdkCompareBin2BinUint:
  sdkComparePGM:
  sdkComparePPM:
  sdkDumpBin:
  sdkLoadPGM:
  sdkLoadPPM4:
  sdkLoadPPM4ub:
  sdkLoadPPMub:
  sdkReadFile:
  sdkReadFileBlocks:
  sdkSavePGM:
  sdkSavePPM4ub:
  sdkWriteFile:
  stringRemoveDelimiter:
