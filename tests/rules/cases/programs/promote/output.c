// A second result handed back through a pointer, as sincos does, becomes a return value.
// check: no-pointer divide
// check: no-alloca main
// exit: 0
volatile int seven = 7;

__attribute__((noinline)) static int divide(int n, int d, int *remainder) {
  *remainder = n % d;
  return n / d;
}

int main(void) {
  int r;
  int q = divide(seven * 10 + 3, seven, &r);
  return q != 10 || r != 3;
}
