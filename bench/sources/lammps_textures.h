// LAMMPS asks for nvcc's version, and declares texture references, which CUDA 13 no longer has.
#ifdef __clang__
#define __CUDACC_VER_MAJOR__ 13
template <class Element, int Dimensions = 1> struct texture {};
#endif
