// A ray against the unit sphere. `intersect` is not inlined, so a plain build keeps `hit` in scratch memory.

struct Ray {
  float x, y, z;
  float dx, dy, dz;
};

struct Hit {
  float near, far;
};

__device__ __attribute__((noinline)) bool intersect(const Ray &ray, Hit *hit) {
  float along = ray.x * ray.dx + ray.y * ray.dy + ray.z * ray.dz;
  float discriminant = along * along - (ray.x * ray.x + ray.y * ray.y + ray.z * ray.z - 1);
  if (discriminant < 0)
    return false;
  hit->near = -along - sqrtf(discriminant);
  hit->far = -along + sqrtf(discriminant);
  return true;
}

constexpr int RAYS = 64;

// The sphere's thickness along each of a row of parallel rays.
extern "C" __global__ void trace(float *thicknesses) {
  Ray ray = {threadIdx.x * 2.0f / RAYS - 1, 0, -3, 0, 0, 1};
  Hit hit = {0, 0};
  intersect(ray, &hit);
  thicknesses[threadIdx.x] = hit.far - hit.near;
}
