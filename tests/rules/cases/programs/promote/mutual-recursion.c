// An accumulator threaded through two functions that call each other.
// check: no-pointer left right
// check: no-alloca main left right
// exit: 0
volatile int depth = 4;
static void right(int n, long *sum);

__attribute__((noinline)) static void left(int n, long *sum) {
  if (n > 0) { right(n - 1, sum); *sum += n; }
}
__attribute__((noinline)) static void right(int n, long *sum) {
  if (n > 0) { left(n - 1, sum); *sum *= 2; }
}

int main(void) {
  long sum = depth;
  left(depth, &sum);
  return sum != 24;
}
