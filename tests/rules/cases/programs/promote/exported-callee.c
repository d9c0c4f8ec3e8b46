// Other modules may call `split`, so it keeps its signature; calls in this module go to a promoted copy.
// check: keeps-signature split
// check: no-alloca main
// exit: 0
volatile unsigned word = 0x00070009;

__attribute__((noinline)) void split(unsigned w, unsigned *low, unsigned *high) {
  *low = w & 0xffff;
  *high = w >> 16;
}

int main(void) {
  unsigned low, high;
  split(word, &low, &high);
  return low != 9 || high != 7;
}
