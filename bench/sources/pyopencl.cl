// Kernels that call PyOpenCL's special functions and its random number generator.
#define PYOPENCL_DEFINE_CDOUBLE
#define RANLUXCL_LUX 4
#include <pyopencl-complex.h>
#include <pyopencl-bessel-y.cl>
#include <pyopencl-bessel-j-complex.cl>
#include <pyopencl-hankel-complex.cl>
#include <pyopencl-ranluxcl.cl>

#define ITEM get_global_id(0)

kernel void bessel(global double *x, double order) {
  x[ITEM] = bessel_jv(order, x[ITEM]) + bessel_yn(order, x[ITEM]);
}

kernel void besselc(global cdouble_t *z, int order) {
  cdouble_t at_order, at_next;
  bessel_j_complex(order, z[ITEM], &at_order, &at_next);
  z[ITEM] = cdouble_add(at_order, at_next);
}

kernel void hankel(global cdouble_t *z, int scaled) {
  cdouble_t h0, h1;
  hankel_01_complex(z[ITEM], &h0, &h1, scaled);
  z[ITEM] = cdouble_add(h0, h1);
}

kernel void rng(global float4 *samples, global ranluxcl_state_t *saved) {
  ranluxcl_state_t state;
  ranluxcl_download_seed(&state, saved);
  samples[ITEM] = ranluxcl32(&state) + ranluxcl32norm(&state);
  ranluxcl_synchronize(&state);
  ranluxcl_upload_seed(&state, saved);
}
