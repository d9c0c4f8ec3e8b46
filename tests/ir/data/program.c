#include <stdarg.h>

struct point { double x, y; long tag[3]; };
typedef float lanes __attribute__((vector_size(16)));
_Atomic int hits;

struct point scaled(struct point p, double by) { p.x *= by; p.y *= -by; hits++; return p; }

lanes turned(lanes v) { return __builtin_shufflevector(v, v, 3, 2, 1, 0) + 1; }

int sum(int count, ...) {
  va_list rest;
  va_start(rest, count);
  int total = 0;
  while (count--) total += va_arg(rest, int);
  va_end(rest);
  return total;
}

int tangle(volatile int *state, int n) {
  static void *const places[] = {&&up, &&down};
  if (n & 1) goto down;
up:
  for (int i = 0; i < n; i++) {
    switch (*state) {
    case 0: continue;
    case 1: *state = 3;
    case 2: if (*state > i) goto down; break;
    case 7: return i;
    default: goto *places[*state & 1];
    }
    *state = i;
  }
down:
  do { if (*state == 5) goto up; } while (--*state);
  return n;
}
