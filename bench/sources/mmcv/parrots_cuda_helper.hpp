// mmcv's kernels include a framework's header. This one gives them what they use of it.
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <cmath>

#ifdef __HIP__
#define __CUDACC__  // mmcv marks its device functions only under this macro.
#endif
#ifdef __clang__
using std::min;
#endif

#include "common_cuda_helper.hpp"
