// The cell's address is published after the call, but the loop brings the call round again.
// exit: 0
volatile int rounds = 2;
int *published;

__attribute__((noinline)) static int bump_and_peek(int *n) {
  *n += 1;
  return published ? *published : 0;
}

int main(void) {
  int n = 0, seen = 0;
  for (int i = 0; i < rounds; i++) {
    seen = bump_and_peek(&n);
    published = &n;
  }
  return seen != 2;
}
