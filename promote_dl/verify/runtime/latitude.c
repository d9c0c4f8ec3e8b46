// What a probe does with the freedom that LLVM gives to floating-point results and to pointers' attributes.

enum { INEXACT = 1, NO_NAN = 2, NO_INFINITY = 4, EITHER_ZERO = 8 };

static u64 loosened(u64 bits, u64 size, u64 freedoms) {
  u64 sign = 1ull << (8 * size - 1), quiet = size == 4 ? 1ull << 22 : 1ull << 51, infinity = sign - 2 * quiet;
  u64 magnitude = bits & ~sign, noise = run.noise = mix(run.noise, run.variation);
  if (magnitude > infinity) return freedoms & NO_NAN ? noise : noise | infinity | quiet;
  if (magnitude == infinity) return freedoms & NO_INFINITY ? noise : bits;
  if (!program.may_round_otherwise) return bits;
  if (!magnitude) return freedoms & EITHER_ZERO ? noise & sign : bits;
  return freedoms & INEXACT && magnitude > 2 && magnitude < infinity - 2 ? bits + noise % 5 - 2 : bits;
}

// They are in the buffer.
void loosen_floats(u64 size, u64 lane_size, u64 freedoms) {
  for (u8 *lane = buffer; lane < buffer + size; lane += lane_size)
    if (lane_size == 4) *(u32 *)lane = loosened(*(u32 *)lane, 4, freedoms);
    else *(u64 *)lane = loosened(*(u64 *)lane, 8, freedoms);
}

void check_pointer(u64 pointer, u64 size) {
  if (size) object_holding(pointer, size);
  run.breaks_a_promise |= !pointer;
}
