// Each field has its own direction: limit goes in, id comes out, tests does both, spare is not touched.
// check: no-pointer try_hit
// check: no-alloca main
// exit: 0
volatile int distance = 5;
struct hit { int limit, id, tests, spare; };

__attribute__((noinline)) static void try_hit(struct hit *h, int t, int id) {
  h->tests++;
  h->id = t < h->limit ? id : -id;
}

int main(void) {
  struct hit h = {distance + 1, 0, 0, distance};
  try_hit(&h, distance + 4, 1);
  int first = h.id;
  try_hit(&h, distance, 2);
  return first != -1 || h.id != 2 || h.tests != 2 || h.spare != 5;
}
