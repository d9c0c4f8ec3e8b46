// The store comes after the last throw, so the handler sees the old value and the result is written on the normal edge.
// check: no-pointer checked_double
// check: no-alloca attempt
// exit: 0
volatile int four = 4;

extern "C" {
__attribute__((noinline)) static void checked_double(int n, int *out) {
  if (n < 0) throw n;
  *out = 2 * n;
}

__attribute__((noinline)) int attempt(int n) {
  int out = four;
  try { checked_double(n, &out); } catch (int) { out += 100; }
  return out;
}
}

int main() { return attempt(four) != 8 || attempt(-four) != 104; }
