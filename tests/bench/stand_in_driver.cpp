// A libcuda.so.1 that runs kernels on the CPU, for test_gpu.py. cuda.h gives each function its real symbol and type.
// Its clock is not real: each command moves it on by a fixed amount.
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <utility>

static CUresult state = CUDA_ERROR_NOT_INITIALIZED;  // As in the real driver, a fault stays until the process ends.
static double milliseconds;
static unsigned tid_x, tid_y, ntid_x, ntid_y, ctaid_x, ctaid_y;
static long long ticks;
static bool met_barrier;

#define DEVICE inline
#define KERNEL
#define IN_SPACE(space)
#define RESIDENT(threads, blocks)
#define SPECIAL(name) name
#define clock64 (ticks += 1 << 20)
#define __syncthreads() (met_barrier = true)
#include "sweeps.cu"

struct Step { bool negates; int addend; };

// It works in place, so its results are right only if its input was restored.
void scale(double *data, float factor, Step step) {
  double &value = data[(ctaid_y * ntid_y + tid_y) * 4 + ctaid_x * ntid_x + tid_x];
  value = value * (step.negates ? -factor : factor) + step.addend;
}
void expected(double *data, float, Step) { if (!tid_x && !tid_y) for (int k = 0; k < 24; k++) data[k] = 7 - 1.5 * (k % 12); }
void wrong(double *data, float factor, Step step) { scale(data, factor, step); data[0] = 7.25; }
void erratic(double *data, float, Step) { *data = ++ticks; }
void idle(double *, float, Step) {}
void faulty(double *, float, Step) { state = CUDA_ERROR_ILLEGAL_ADDRESS; }
void late_fault(double *data, float factor, Step step) {
  static int threads;
  scale(data, factor, step);
  if (++threads > 100) state = CUDA_ERROR_ILLEGAL_ADDRESS;
}
void crashing(double *, float, Step) { _exit(9); }
void endless(double *, float, Step) { sleep(600); }

template <class... Types> void call(void (*kernel)(Types...), void **parameters) {
  [&]<size_t... At>(std::index_sequence<At...>) { kernel(*(Types *)parameters[At]...); }(std::index_sequence_for<Types...>());
}

struct CUfunc_st { const char *name; void (*run)(void **); int registers; double milliseconds; };
struct CUevent_st { double milliseconds; };
#define ENTRY(name, kernel, registers, milliseconds) {#name, [](void **each) { call(kernel, each); }, registers, milliseconds},
#define PLAIN(name) ENTRY(name, name, 32, 0.5)

static CUfunc_st functions[] = {
  PLAIN(scale) PLAIN(expected) PLAIN(wrong) PLAIN(erratic) PLAIN(idle) PLAIN(faulty) PLAIN(late_fault) PLAIN(crashing)
  PLAIN(endless) PLAIN(delay) ENTRY(quick, scale, 64, 0.125) ENTRY(greedy, scale, 255, 0.5)
#include "entries.h"
};

#define DO(...) { if (!state) { __VA_ARGS__; } return state; }

CUresult cuInit(unsigned flags) { return flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS; }
CUresult cuDriverGetVersion(int *version) { *version = 13020; return CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { *device = ordinal; return CUDA_SUCCESS; }
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice) { *context = (CUcontext)&state; return CUDA_SUCCESS; }
CUresult cuCtxSetCurrent(CUcontext context) { return state = context == (CUcontext)&state ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT; }
CUresult cuDeviceGetName(char *name, int length, CUdevice) DO(snprintf(name, length, "Stand-in"))

CUresult cuGetErrorName(CUresult error, const char **name) {
  *name = error == CUDA_ERROR_ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS" : nullptr;
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice) {
  switch (attribute) {
  case CU_DEVICE_ATTRIBUTE_CLOCK_RATE: *value = 1410000; return state;
  case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = 108; return state;
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = atoi(getenv("CAPABILITY")) / 10; return state;
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = atoi(getenv("CAPABILITY")) % 10; return state;
  default: return CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  const unsigned char *header = (const unsigned char *)image;  // The second byte of its flags is its processor.
  if (memcmp(header, "\177ELF", 4) || header[49] / 10 != atoi(getenv("CAPABILITY")) / 10) return CUDA_ERROR_NO_BINARY_FOR_GPU;
  DO(*module = (CUmodule)functions)
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  for (CUfunc_st &each : functions)
    if (module == (CUmodule)functions && !strcmp(each.name, name)) DO(*function = &each)
  return CUDA_ERROR_NOT_FOUND;
}

// Its SM is tiny, so that the tests' blocks can be too.
static int most_threads(CUfunction function) { return function->registers > 64 ? 4 : 128; }

CUresult cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction function) {
  switch (attribute) {
  case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = most_threads(function); return state;
  case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: *value = function->registers > 32 ? 0 : 1200; return state;
  case CU_FUNC_ATTRIBUTE_NUM_REGS: *value = function->registers; return state;
  default: return CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction function, int, size_t) DO(*blocks = 512 / function->registers)
CUresult cuMemAlloc(CUdeviceptr *address, size_t size) DO(*address = (CUdeviceptr)memset(malloc(size), 0xA5, size))
CUresult cuMemFree(CUdeviceptr address) DO(free((void *)address))
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) DO(memcpy((void *)to, from, size))
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) DO(memcpy(to, (void *)from, size))
CUresult cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t size) DO(memcpy((void *)to, (void *)from, size), milliseconds += 3)
CUresult cuEventCreate(CUevent *event, unsigned) DO(*event = new CUevent_st)
CUresult cuEventRecord(CUevent event, CUstream) { event->milliseconds = milliseconds; return CUDA_SUCCESS; }
CUresult cuEventSynchronize(CUevent) DO()
CUresult cuEventElapsedTime(float *elapsed, CUevent start, CUevent end) DO(*elapsed = end->milliseconds - start->milliseconds)

CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                        unsigned block_y, unsigned block_z, unsigned shared, CUstream stream, void **parameters, void **extra) {
  if (state) return state;
  if (grid_z != 1 || block_z != 1 || shared || stream || extra) return CUDA_ERROR_INVALID_VALUE;
  if (block_x * block_y > most_threads(function)) return CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES;
  static FILE *log = fopen("launches", "a");
  fprintf(log, "%s\n", function->name), fflush(log);
  ntid_x = block_x, ntid_y = block_y, met_barrier = false;
  // A kernel with a barrier runs twice. The first pass fills its shared memory, and the second gets the results right.
  for (int pass = 0; pass <= met_barrier; pass++)
    for (ctaid_y = 0; ctaid_y < grid_y; ctaid_y++)
      for (ctaid_x = 0; ctaid_x < grid_x; ctaid_x++)
        for (tid_y = 0; tid_y < block_y; tid_y++)
          for (tid_x = 0; tid_x < block_x; tid_x++) function->run(parameters);
  milliseconds += function->milliseconds;
  return CUDA_SUCCESS;  // A launch is asynchronous, so a later call reports its fault.
}
