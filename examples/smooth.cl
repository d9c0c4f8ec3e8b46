// Clamps each sample to the range of its neighbours. Each helper needs another part of spirv.dl.py.
// Build: clang-22 --target=spirv64 -cl-std=CL1.2 -O2 -fno-discard-value-names -fno-ident -S -emit-llvm smooth.cl -o smooth.ll

#define helper __attribute__((noinline)) static

helper int publish(local int *cell, int sample, global const int *weights) {
  *cell = sample;
  return weights[sample & 255];
}

helper void order(int a, int b, int *low, int *high) {
  *low = a < b ? a : b;
  *high = a < b ? b : a;
}

helper int bound(int sample, int low, int high, long *moved) {
  int bounded = sample < low ? low : sample > high ? high : sample;
  *moved = (long)bounded - sample;
  return bounded;
}

kernel void smooth(global int *samples, global const int *weights, global long *errors, local int *tile) {
  size_t i = get_local_id(0), width = get_local_size(0);
  int sample = samples[i], low, high;
  long moved;
  int weight = publish(&tile[i], sample, weights);
  barrier(CLK_LOCAL_MEM_FENCE);
  order(tile[(i + width - 1) % width], tile[(i + 1) % width], &low, &high);
  samples[i] = bound(sample, low, high, &moved);
  errors[i] = moved * weight;
}
