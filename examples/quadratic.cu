// Both roots of a quadratic come back through pointers. Device functions are exported, so a copy of `roots` is made.
// Build: clang-22 -x cuda --offload-arch=sm_80 --offload-device-only -nocudainc -nocudalib -Wno-unknown-cuda-version -fuse-cuid=none -O2 -fno-discard-value-names -fno-ident -S -emit-llvm quadratic.cu -o quadratic.ll

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __noinline__ __attribute__((noinline))

__device__ __noinline__ bool roots(float b, float c, float *low, float *high) {
  float discriminant = b * b - 4 * c;
  if (discriminant < 0)
    return false;
  float root = __builtin_sqrtf(discriminant);
  *low = (-b - root) / 2;
  *high = (-b + root) / 2;
  return true;
}

extern "C" __global__ void chord(const float *b, const float *c, float *lengths) {
  unsigned i = __nvvm_read_ptx_sreg_tid_x();
  float low = 0, high = 0;
  roots(b[i], c[i], &low, &high);
  lengths[i] = high - low;
}
