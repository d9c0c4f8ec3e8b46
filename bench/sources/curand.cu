// A random walk with each of three generators: normal steps, and jumps at a rate that varies.
#include <curand_kernel.h>

#define WALK(name, State)                                                                 \
  extern "C" __global__ void name(float *data, int steps, unsigned long long seed) {      \
    unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;                              \
    State state;                                                                          \
    curand_init(seed, thread, 0, &state);                                                 \
    float position = 0;                                                                   \
    for (int step = 0; step < steps; step++)                                              \
      position += curand_normal(&state) + curand_poisson(&state, data[step]);             \
    data[thread] = position;                                                              \
  }

WALK(xorwow, curandStateXORWOW_t)
WALK(philox, curandStatePhilox4_32_10_t)
WALK(mrg32k3a, curandStateMRG32k3a_t)
