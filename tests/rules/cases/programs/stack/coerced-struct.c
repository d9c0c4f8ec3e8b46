// The ABI packs two fields into one 64-bit register. The loop must carry the 32-bit field, not the packed word.
// flags: -Xclang -disable-llvm-passes
// targets: x86_64-unknown-linux-gnu powerpc64le-unknown-linux-gnu powerpc64-unknown-linux-gnu
// check: no-alloca advance
// check: absent phi i64
// exit: 0
struct cursor { long long base; int position; int steps; };

int advance(struct cursor c) {
  for (int i = 0; i < c.steps; i++) c.position += 2;
  return c.position;
}

int main(void) { return advance((struct cursor){9, 5, 3}) != 11; }
