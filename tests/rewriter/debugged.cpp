#define KEEP __attribute__((noinline))

volatile int sink;
KEEP void stop(int n) { sink = n; }

static KEEP void add(int *sum, int n) {
  *sum += n;
  stop(0);
}

namespace {
struct Range {
  int low, high;
  KEEP char widen(int n) {
    low -= n;
    high += n;
    stop(1);
    return low < -n / 2 ? 'w' : 'n';
  }
};
} // namespace

int main(int argc, char **) {
  int total = 5;
  add(&total, argc * 100);
  Range range = {1, 2};
  char kind = range.widen(argc * 10);
  stop(2);
  return total + range.low + range.high != 108 || kind != 'w';
}
