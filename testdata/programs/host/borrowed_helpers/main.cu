// Uses the helpers of cuda-samples without holding their headers.
#include <helper_cuda.h>
#include <helper_functions.h>
#include <helper_timer.h>
#include <sys/wait.h>
#include <unistd.h>

static int failures = 0;
#define EXPECT(condition) ((condition) ? 0 : (++failures, printf("line %d: %s\n", __LINE__, #condition)))

__global__ void square(float *v) { v[threadIdx.x] *= v[threadIdx.x]; }

template <class Body> int exitStatusOf(Body body) {
  fflush(stdout);
  if (fork() == 0) {
    freopen("/dev/null", "w", stderr);
    body();
    _exit(0);
  }
  int status = 0;
  wait(&status);
  return WEXITSTATUS(status);
}

void options() {
  const char *line[] = {"app", "--Size=12", "-quiet", "-rate=0.25", "--size=34", "-file=in.txt"};
  char *file = nullptr;
  EXPECT(checkCmdLineFlag(6, line, "quiet") && checkCmdLineFlag(6, line, "size"));
  EXPECT(!checkCmdLineFlag(6, line, "qui") && !checkCmdLineFlag(6, line, "app"));
  EXPECT(getCmdLineArgumentInt(6, line, "size") == 34 && getCmdLineArgumentInt(2, line, "size=") == 12);
  EXPECT(getCmdLineArgumentInt(6, line, "absent") == 0 && getCmdLineArgumentFloat(6, line, "rate") == 0.25f);
  EXPECT(getCmdLineArgumentString(6, line, "file", &file) && std::string(file) == "in.txt");
  EXPECT(!getCmdLineArgumentString(6, line, "absent", &file) && !file);
  EXPECT(STRCASECMP("Ab", "aB") == 0 && STRNCASECMP("Ab", "aC", 1) == 0 && STRCASECMP("Ab", "aC") < 0);

  std::ofstream("found.txt") << "here";
  char *path = sdkFindFilePath("found.txt", "app");
  EXPECT(path && std::ifstream(path).get() == 'h' && !sdkFindFilePath("absent.txt", "app"));
  free(path);
}

void timers() {
  StopWatchInterface *timer = NULL;
  EXPECT(sdkGetTimerValue(&timer) == 0 && sdkCreateTimer(&timer));
  for (int i = 0; i < 2; ++i) {
    sdkStartTimer(&timer);
    usleep(2000);
    sdkStopTimer(&timer);
  }
  EXPECT(sdkGetTimerValue(&timer) >= 4 && sdkGetAverageTimerValue(&timer) == timer->getTime() / 2);
  sdkResetTimer(&timer);
  EXPECT(sdkGetTimerValue(&timer) == 0 && sdkDeleteTimer(&timer) && !timer);
}

int main(int argc, char **argv) {
  EXPECT(exitStatusOf([] { checkCudaErrors(cudaErrorInvalidValue); }) == EXIT_FAILURE);
  EXPECT(exitStatusOf([] { checkCudaErrors(cudaSuccess); exit(EXIT_WAIVED); }) == 2);
  options();
  timers();

  const int device = findCudaDevice(argc, (const char **)argv);
  cudaDeviceProp properties;
  checkCudaErrors(cudaGetDeviceProperties(&properties, device));
  EXPECT(device == gpuGetMaxGflopsDeviceId() && gpuDeviceInit(device) == device && gpuDeviceInit(99) == -99);
  EXPECT(checkCudaCapabilities(properties.major, properties.minor) && !checkCudaCapabilities(properties.major + 1, 0));
  EXPECT(_ConvertSMVer2Cores(properties.major, properties.minor) > 0 && *_ConvertSMVer2ArchName(properties.major, properties.minor));

  float *v;
  const float squares[] = {0, 1, 4, 9}, oneWrong[] = {0, 1, 4, 10};
  checkCudaErrors(cudaMallocManaged(&v, sizeof squares));
  for (int i = 0; i < 4; ++i)
    v[i] = i;
  square<<<1, 4>>>(v);
  getLastCudaError("square");
  checkCudaErrors(cudaDeviceSynchronize());
  EXPECT(compareData(squares, v, 4, 0.0f, 0.0f) && !compareData(oneWrong, v, 4, 0.5f, 0.0f));
  EXPECT(compareData(oneWrong, v, 4, 0.5f, 0.3f) && !compareData(oneWrong, v, 4, 0.5f, 0.25f));
  EXPECT(sdkCompareL2fe(oneWrong, v, 4, 0.1f) && !sdkCompareL2fe(oneWrong, v, 4, 0.09f));
  EXPECT(MAX(2, 3.5) == 3.5 && MIN(2, 3.5) == 2 && ftoi(2.5f) == 3 && ftoi(-2.5f) == -3);

  cudaSetDevice(99);
  EXPECT(std::string(_cudaGetErrorEnum(cudaPeekAtLastError())) == cudaGetErrorName(cudaErrorInvalidDevice));
  printLastCudaError("an error on purpose");
  EXPECT(cudaGetLastError() == cudaSuccess);
  puts(failures ? "FAIL" : "PASS");
  return failures != 0;
}
