// A second result through a pointer: `cosine` lives on the stack only because of the signature.
// Build: clang-22 --target=x86_64-linux-gnu -O2 -fno-discard-value-names -fno-ident -S -emit-llvm sincos.c -o sincos.ll

// Good for small angles.
__attribute__((noinline)) static float sin_cos(float x, float *cosine) {
  float square = x * x;
  *cosine = 1 - square / 2;
  return x * (1 - square / 6);
}

float rotate_x(float x, float y, float angle) {
  float cosine;
  float sine = sin_cos(angle, &cosine);
  return x * cosine - y * sine;
}
