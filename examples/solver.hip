// Sphere tracing. `ray` and `t` become values; `count` points into a kernel argument, and stays a pointer.
// Build: clang-22 -x hip --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -fuse-cuid=none -O2 -g -fdebug-compilation-dir=. -fno-discard-value-names -fno-ident -S -emit-llvm solver.hip -o solver.ll

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __noinline__ __attribute__((noinline))

struct Ray {
  float x, y, z;
  float dx, dy, dz;
};

__device__ int limits[64];

// Steps along the ray to the unit sphere, and says whether the lane may go on.
__device__ __noinline__ static bool solve_step(const Ray &ray, float *t, int *count) {
  float x = ray.x + *t * ray.dx;
  float y = ray.y + *t * ray.dy;
  float z = ray.z + *t * ray.dz;
  float distance = __builtin_sqrtf(x * x + y * y + z * z) - 1;
  *t += distance;
  int steps = *count += 1;
  int limit = limits[__builtin_amdgcn_workitem_id_x() % 64];
  return distance > 1e-3f && steps < limit;
}

__global__ void trace(const float *slopes, float *depths, int *counts) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  Ray r = {0, 0, -3, slopes[2 * lane], slopes[2 * lane + 1], 1};
  float t = 0;
  while (solve_step(r, &t, &counts[lane])) {
  }
  depths[lane] = t;
}
