// The callee may throw between two stores, but the cell dies with its frame, so nothing can see the first one.
// check: no-pointer stages
// check: no-alloca owner
// exit: 0
volatile bool yes = true, no = false;

extern "C" {
__attribute__((noinline)) void maybe_throw(bool fail) { if (fail) throw 1; }

__attribute__((noinline)) static void stages(int *done, bool fail) {
  *done += 1;
  maybe_throw(fail);
  *done += 10;
}

__attribute__((noinline)) int owner(bool fail) {
  int done = yes;
  stages(&done, fail);
  return done;
}
}

int main() {
  if (owner(no) != 12) return 1;
  try { owner(yes); } catch (int) { return 0; }
  return 2;
}
