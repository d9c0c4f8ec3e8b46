/* Stores under every shape of control flow, so that states of memory meet in many ways. */
int cells[8];
void unknown(void);
int looks(int) __attribute__((pure));

int diamond(int *p, int c) {
  if (c) *p = looks(c); else c = looks(*p);
  return *p + c;
}

int nested_loops(int *p, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++)
      if (looks(j)) p[j] = i;
    for (int k = 0; k < i; k++) sum += p[k];
  }
  return sum;
}

int only_reads(const int *p, int n) {
  int sum = 0;
  while (n--) sum += p[n] ? looks(n) : 2;
  return sum;
}

void falls_through(int c) {
  switch (c) {
  case 0: cells[0] = 1;
  case 1: if (looks(1)) break;
  case 2: unknown(); return;
  default: while (looks(c++)) continue;
  }
  cells[1] = c;
}

int irreducible(int *p, int c) {
  if (c) goto second;
first:
  *p += 1;
second:
  if (looks(*p)) goto first;
  return *p;
}

int ordered(_Atomic int *flag, volatile int *device, int c) {
  if (c > 2) __c11_atomic_thread_fence(__ATOMIC_ACQUIRE);
  while (!*flag) c += looks(c);
  if (c) c = *device;
  return c;
}
