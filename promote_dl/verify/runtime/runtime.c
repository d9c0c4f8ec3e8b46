// The runtime, as one translation unit. It ships as runtime.ll, which the script `compile` beside it remakes.

#include "runtime.h"

#include "objects.c"
#include "values.c"
#include "memory.c"
#include "calls.c"
#include "latitude.c"
#include "trace.c"
#include "running.c"
#include "compare.c"
#include "search.c"
