// The walks of curand.cu, with rocRAND.
#include <hip/hip_runtime.h>
#include <rocrand/rocrand_kernel.h>

#define WALK(name, State)                                                                 \
  extern "C" __global__ void name(float *data, int steps, unsigned long long seed) {      \
    unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;                              \
    State state;                                                                          \
    rocrand_init(seed, thread, 0, &state);                                                \
    float position = 0;                                                                   \
    for (int step = 0; step < steps; step++)                                              \
      position += rocrand_normal(&state) + rocrand_poisson(&state, data[step]);           \
    data[thread] = position;                                                              \
  }

WALK(xorwow, rocrand_state_xorwow)
WALK(philox, rocrand_state_philox4x32_10)
WALK(mrg32k3a, rocrand_state_mrg32k3a)
