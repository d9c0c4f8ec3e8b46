// A store on one path only is safe to promote when the cell is the caller's own: the old value rides through.
// check: no-pointer parse_digit
// check: no-alloca main
// exit: 0
volatile char good = '4', bad = 'x';

__attribute__((noinline)) static int parse_digit(char c, int *value) {
  if (c < '0' || c > '9') return 0;
  *value = c - '0';
  return 1;
}

int main(void) {
  int a = -1, b = -1;
  int parsed = parse_digit(good, &a) + parse_digit(bad, &b);
  return parsed != 1 || a != 4 || b != -1;
}
