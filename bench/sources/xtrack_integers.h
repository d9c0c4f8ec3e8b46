// Xtrack is written for NVRTC, and declares its own 64-bit integers as `long long`. Under nvcc, the C library's would clash.
#ifdef __NVCC__
#include <stdint.h>
using xtrack_int64 = long long;
using xtrack_uint64 = unsigned long long;
#define int64_t xtrack_int64
#define uint64_t xtrack_uint64
#endif
