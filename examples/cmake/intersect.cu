#include "intersect.h"
