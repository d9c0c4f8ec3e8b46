// `triple` is also called through a table, and that caller still passes a pointer.
// exit: 0
volatile int two = 2;

__attribute__((noinline)) static void triple(int *n) { *n *= 3; }
void (*volatile table)(int *) = triple;

int main(void) {
  int a = two, b = two + 1;
  triple(&a);
  table(&b);
  return a != 6 || b != 9;
}
