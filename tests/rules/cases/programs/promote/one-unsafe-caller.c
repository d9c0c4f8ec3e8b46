// One call passes a cell that the callee also reaches by name. That call stays as it is; the other is promoted.
// check: no-alloca main
// exit: 0
volatile int five = 5;
int total;

__attribute__((noinline)) static int add_then_report(int *cell, int n) {
  *cell += n;
  return total;
}

int main(void) {
  int mine = five;
  int before = add_then_report(&mine, five);
  int after = add_then_report(&total, five + 1);
  return mine != 10 || before != 0 || after != 6;
}
