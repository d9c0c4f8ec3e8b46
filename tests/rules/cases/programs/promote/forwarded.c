// A pointer handed down three levels, at an offset, past a call that the module cannot see into.
// check: no-pointer bump twice run
// check: no-alloca main twice run
// exit: 0
int getpid(void);
volatile int step = 2;
struct totals { int low, high; };

__attribute__((noinline)) static void bump(int *n, int by) { getpid(); *n += by; }
__attribute__((noinline)) static void twice(int *n, int by) { bump(n, by); bump(n, by + 1); }
__attribute__((noinline)) static void run(struct totals *t, int by) { twice(&t->low, by); twice(&t->high, t->low); }

int main(void) {
  struct totals t = {step, 0};
  run(&t, step);
  return t.low != 7 || t.high != 15;
}
