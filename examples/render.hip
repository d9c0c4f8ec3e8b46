// Four kernels of a small ray tracer. Their stacks hold some variables that can go, and some that must stay.
// Build: clang-22 -x hip --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -fuse-cuid=none -O2 -g -fdebug-compilation-dir=. -fno-discard-value-names -fno-ident -S -emit-llvm render.hip -o render.ll

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __noinline__ __attribute__((noinline))
#define LANE __builtin_amdgcn_workitem_id_x()

struct Vec { float x, y, z; };
struct Ray { Vec from, along; };
struct Hit { Vec normal; float distance; int node; };
struct Node { Vec centre; float radius; int left, right; };
struct Path { Vec colour, weight; unsigned seed; };

template <int N> struct Bins {
  float weights[N];
  __device__ float &operator[](int i) { return weights[i]; }
};

__device__ static float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

__device__ __noinline__ static bool intersect(const Node &node, const Ray &ray, Hit *hit) {
  Vec out = {ray.from.x - node.centre.x, ray.from.y - node.centre.y, ray.from.z - node.centre.z};
  float half = dot(out, ray.along);
  float square = half * half - dot(out, out) + node.radius * node.radius;
  *hit = {out, -half - __builtin_sqrtf(square), node.left};
  return square > 0;
}

__device__ __noinline__ static void scatter(const Hit &hit, Ray *ray, Path *path) {
  path->seed = path->seed * 1664525 + 1013904223;
  float turn = 2 * dot(ray->along, hit.normal) + (path->seed >> 8) * 0x1p-28f;
  ray->along = {ray->along.x - turn * hit.normal.x, ray->along.y - turn * hit.normal.y, ray->along.z};
  path->weight = {path->weight.x * turn, path->weight.y * turn, path->weight.z * turn};
  path->colour.x += path->weight.x * hit.distance;
}

__device__ __noinline__ static void add_sample(Bins<24> &bins, int bin, float weight, float *total) {
  bins[bin] += weight;
  *total += weight;
}

__device__ __noinline__ static void to_polar(Vec v, float *radius, float *height) {
  *radius = __builtin_sqrtf(v.x * v.x + v.y * v.y);
  *height = v.z / *radius;
}

extern "C" __global__ void trace(const Node *nodes, const Ray *rays, Hit *hits) {
  Ray ray = rays[LANE];
  Hit hit, nearest = {{}, 1e9f, -1};
  int pending[40];
  pending[0] = 0;
  for (int depth = 1; depth > 0;) {
    Node node = nodes[pending[--depth]];
    if (!intersect(node, ray, &hit))
      continue;
    if (node.right) {
      pending[depth++] = node.left;
      pending[depth++] = node.right;
    } else if (hit.distance < nearest.distance) {
      nearest = hit;
    }
  }
  hits[LANE] = nearest;
}

extern "C" __global__ void shade(const Node *nodes, const Ray *rays, Path *paths, int bounces) {
  Ray ray = rays[LANE];
  Path path = paths[LANE];
  Hit hit;
  for (int i = 0; i < bounces && intersect(nodes[i], ray, &hit); i++)
    scatter(hit, &ray, &path);
  paths[LANE] = path;
}

extern "C" __global__ void expose(const Path *paths, int count, int middle, float *gains) {
  Bins<24> histogram = {};
  float total = 0;
  for (int i = 0; i < count; i++) {
    float radius, height;
    to_polar(paths[64 * i + LANE].colour, &radius, &height);
    add_sample(histogram, int(24 * radius), height, &total);
  }
  gains[LANE] = histogram[middle] / total;
}

extern "C" __global__ void clear(Path *paths) { paths[LANE] = {{0, 0, 0}, {1, 1, 1}, LANE}; }
