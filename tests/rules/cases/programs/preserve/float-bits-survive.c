// Four float outputs on x86-64: results past the second would travel through x87, which quiets a signalling NaN.
// exit: 0
volatile unsigned signalling = 0x7fa00000;
static float as_float(unsigned u) { float f; __builtin_memcpy(&f, &u, 4); return f; }
static unsigned as_bits(float f) { unsigned u; __builtin_memcpy(&u, &f, 4); return u; }

__attribute__((noinline)) static void spread(float x, float *a, float *b, float *c, float *d) {
  *a = x; *b = x; *c = x; *d = x;
}

int main(void) {
  float a, b, c, d;
  spread(as_float(signalling), &a, &b, &c, &d);
  return (as_bits(a) | as_bits(b) | as_bits(c) | as_bits(d)) != signalling;
}
