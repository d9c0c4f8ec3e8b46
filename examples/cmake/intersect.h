// A ray against the unit sphere.

#include "ray.h"

__device__ __attribute__((noinline)) bool intersect(const Ray &ray, Hit *hit) {
  float along = ray.x * ray.dx + ray.y * ray.dy + ray.z * ray.dz;
  float discriminant = along * along - (ray.x * ray.x + ray.y * ray.y + ray.z * ray.z - 1);
  if (discriminant < 0)
    return false;
  hit->near = -along - sqrtf(discriminant);
  hit->far = -along + sqrtf(discriminant);
  return true;
}
