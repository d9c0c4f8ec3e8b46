#include <cstdio>
#include <hip/hip_runtime.h>

#include "trace.h"

int main() {
  float *thicknesses;
  hipError_t status = hipMallocManaged(&thicknesses, RAYS * sizeof(float));
  if (status == hipSuccess) {
    trace<<<1, RAYS>>>(thicknesses);
    status = hipDeviceSynchronize();
  }
  if (status != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(status));
    return 1;
  }
  std::printf("through the centre: %g\n", thicknesses[RAYS / 2]);
}
