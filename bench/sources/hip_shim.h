// As much of the HIP runtime's headers as Cycles needs, for both AMDGPU and NVPTX. Mathematics comes from libclc.
#include <float.h>
#include <limits.h>
#include <stddef.h>

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __constant__ __attribute__((constant))
#define __shared__ __attribute__((shared))
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...)

#define SHIM_INLINE static __device__ __forceinline__
#define SHIM_EXTERNAL __device__ __attribute__((const))

// Vectors

#define SHIM_VECTORS(name, T)                                                 \
  struct __align__(2 * sizeof(T)) name##2 { T x, y; };                        \
  struct name##3 { T x, y, z; };                                              \
  struct __align__(4 * sizeof(T)) name##4 { T x, y, z, w; };                  \
  SHIM_INLINE name##2 make_##name##2(T x, T y) { return {x, y}; }             \
  SHIM_INLINE name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }     \
  SHIM_INLINE name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

SHIM_VECTORS(float, float)
SHIM_VECTORS(int, int)
SHIM_VECTORS(uint, unsigned)
SHIM_VECTORS(uchar, unsigned char)
SHIM_VECTORS(ushort, unsigned short)

// Mathematics

#define SHIM_LIBCLC_1(name, libclc) \
  SHIM_EXTERNAL float libclc(float); \
  SHIM_INLINE float name(float x) { return libclc(x); }
#define SHIM_LIBCLC_2(name, libclc)         \
  SHIM_EXTERNAL float libclc(float, float); \
  SHIM_INLINE float name(float x, float y) { return libclc(x, y); }
#define SHIM_BUILTIN_1(name) SHIM_INLINE float name(float x) { return __builtin_##name(x); }
#define SHIM_BUILTIN_2(name) SHIM_INLINE float name(float x, float y) { return __builtin_##name(x, y); }

SHIM_LIBCLC_1(acosf, acos)
SHIM_LIBCLC_1(asinf, asin)
SHIM_LIBCLC_1(atanf, atan)
SHIM_LIBCLC_1(sinhf, sinh)
SHIM_LIBCLC_1(coshf, cosh)
SHIM_LIBCLC_1(tanhf, tanh)
SHIM_LIBCLC_1(lgammaf, lgamma)
SHIM_LIBCLC_1(exp2f, exp2)
SHIM_LIBCLC_1(log2f, log2)
SHIM_LIBCLC_2(atan2f, atan2)
SHIM_LIBCLC_2(fmodf, fmod)

SHIM_LIBCLC_1(__cosf, native_cos)
SHIM_LIBCLC_1(__sinf, native_sin)
SHIM_LIBCLC_1(__tanf, native_tan)
SHIM_LIBCLC_1(__logf, native_log)
SHIM_LIBCLC_1(__expf, native_exp)
SHIM_LIBCLC_2(__powf, native_powr)

SHIM_BUILTIN_1(sqrtf)
SHIM_BUILTIN_1(fabsf)
SHIM_BUILTIN_1(floorf)
SHIM_BUILTIN_1(ceilf)
SHIM_BUILTIN_1(truncf)
SHIM_BUILTIN_1(roundf)
SHIM_BUILTIN_2(fminf)
SHIM_BUILTIN_2(fmaxf)
SHIM_BUILTIN_2(copysignf)

#define SHIM_MIN_MAX(T)                                 \
  SHIM_INLINE T min(T a, T b) { return a < b ? a : b; } \
  SHIM_INLINE T max(T a, T b) { return a > b ? a : b; }

SHIM_MIN_MAX(int)
SHIM_MIN_MAX(unsigned)
SHIM_MIN_MAX(float)
SHIM_MIN_MAX(size_t)

SHIM_INLINE float sqrt(float x) { return sqrtf(x); }
SHIM_INLINE bool isfinite(float x) { return __builtin_isfinite(x); }
SHIM_INLINE float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
SHIM_INLINE int abs(int x) { return x < 0 ? -x : x; }

// Bits and conversions

typedef _Float16 half;

SHIM_INLINE half __float2half(float x) { return x; }
SHIM_INLINE float __half2float(half x) { return x; }
SHIM_INLINE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
SHIM_INLINE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
SHIM_INLINE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
SHIM_INLINE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
SHIM_INLINE int __clz(int x) { return __builtin_clz(x); }
SHIM_INLINE int __ffs(int x) { return __builtin_ffs(x); }
SHIM_INLINE int __popcll(size_t x) { return __builtin_popcountl(x); }

// Atomics

#define SHIM_ATOMIC(name, builtin) \
  template <class T, class U>      \
  SHIM_INLINE T name(T *address, U value) { return builtin(address, (T)value, __ATOMIC_RELAXED); }

SHIM_ATOMIC(atomicAdd, __atomic_fetch_add)
SHIM_ATOMIC(atomicSub, __atomic_fetch_sub)
SHIM_ATOMIC(atomicOr, __atomic_fetch_or)

template <class T>
SHIM_INLINE T atomicCAS(T *address, T expected, T desired) {
  return __sync_val_compare_and_swap(address, expected, desired);
}

// Textures stay external calls.

typedef unsigned long long hipTextureObject_t;
template <class T> SHIM_EXTERNAL T tex2D(hipTextureObject_t, float, float);
template <class T> SHIM_EXTERNAL T tex3D(hipTextureObject_t, float, float, float);

// Threads. This header needs the attribute macros above.

#include <gpuintrin.h>

#define threadIdx make_uint3(__gpu_thread_id_x(), 0, 0)
#define blockIdx make_uint3(__gpu_block_id_x(), 0, 0)
#define blockDim make_uint3(__gpu_num_threads_x(), 1, 1)
#define warpSize __gpu_num_lanes()
#define __syncthreads __gpu_sync_threads
#define __ballot(predicate) __gpu_ballot(-1, predicate)
