// A generator's state goes in by value and comes back as a result.
// check: no-pointer next
// check: no-alloca main
// exit: 0
volatile unsigned seed = 1;

__attribute__((noinline)) static unsigned next(unsigned *state) {
  *state = *state * 3 + 1;
  return *state & 7;
}

int main(void) {
  unsigned state = seed, sum = 0;
  for (unsigned i = 0; i < seed + 3; i++) sum += next(&state);
  return state != 121 || sum != 10;
}
