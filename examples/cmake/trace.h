// `intersect` is not inlined, so a plain build keeps `hit` in scratch memory.

#ifdef INTERSECT_IS_LINKED
#include "ray.h"
#else
#include "intersect.h"
#endif

constexpr int RAYS = 64;

// The sphere's thickness along each of a row of parallel rays.
extern "C" __global__ void trace(float *thicknesses) {
  Ray ray = {threadIdx.x * 2.0f / RAYS - 1, 0, -3, 0, 0, 1};
  Hit hit = {0, 0};
  intersect(ray, &hit);
  thicknesses[threadIdx.x] = hit.far - hit.near;
}
