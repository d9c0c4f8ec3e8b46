#pragma once

struct Ray {
  float x, y, z;
  float dx, dy, dz;
};

struct Hit {
  float near, far;
};

__device__ bool intersect(const Ray &ray, Hit *hit);
