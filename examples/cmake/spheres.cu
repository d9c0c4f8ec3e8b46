#include <cstdio>
#include <cuda_runtime.h>

#include "trace.h"

int main() {
  float *thicknesses;
  cudaError_t status = cudaMallocManaged(&thicknesses, RAYS * sizeof(float));
  if (status == cudaSuccess) {
    trace<<<1, RAYS>>>(thicknesses);
    status = cudaDeviceSynchronize();
  }
  if (status != cudaSuccess) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
    return 1;
  }
  std::printf("through the centre: %g\n", thicknesses[RAYS / 2]);
}
