// Promoting the outer pointer exposes the inner ones, which are promoted in turn.
// check: no-pointer swap_through
// check: no-alloca main
// exit: 0
volatile int three = 3;
struct pair { int *first, *second; };

__attribute__((noinline)) static void swap_through(const struct pair *p) {
  int t = *p->first;
  *p->first = *p->second;
  *p->second = t;
}

int main(void) {
  int a = three, b = three + 1;
  struct pair p = {&a, &b};
  swap_through(&p);
  return a != 4 || b != 3;
}
