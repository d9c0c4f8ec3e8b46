// A struct passed byval, copied with memcpy and returned through sret ends up in registers.
// check: no-pointer shifted
// check: no-alloca main shifted
// exit: 0
volatile long one = 1;
struct box { long x, y, z; };

__attribute__((noinline)) static struct box shifted(struct box b, long by) {
  b.y += by;
  return b;
}

int main(void) {
  struct box a = {one, one + 1, one + 2};
  struct box b = shifted(a, one + 9);
  return a.y != 2 || b.x != 1 || b.y != 12 || b.z != 3;
}
