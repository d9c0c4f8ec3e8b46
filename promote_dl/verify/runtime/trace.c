// The values at checkpoints, a lane at a time. The original writes them down, and the other runs follow that trace for
// as long as they pass the same checkpoints in the same order. Only the first value that strays from it is looked into:
// later ones may be its consequences.
//
// Where both versions had the same value, a probe is pinned to it. Whatever the original left open in that value has
// been settled alike, so it cannot excuse what follows. Without this, one branch on an uninitialised byte would send
// the probe elsewhere, and hide the rest of the run.

enum { TRACE_LENGTH = 1 << 22 };

typedef struct {
  u32 checkpoint;
  uint16_t depth;
  bool is_compared, is_agreed;
  u64 value, target;  // Where a store goes, or else the role. NOWHERE if the value cannot be compared.
} Traced;

static Traced *trace;
static u64 trace_length;

// Where in the trace the rewrite first had another value, that value, and what the last probe had there.
// A probe counts only if the original has kept its promises up to that point.
static struct {
  u64 position, after, probe;
  bool was_probed;
  bool follows_an_open_value;  // The versions have already differed in one.
} stray;

// The checkpoints that have held an open value, such as an address, in this search. They would hide those that follow.
static bool *is_open;

static double as_number(u64 bits, u64 size) {
  return size == 4 ? __builtin_bit_cast(float, (u32)bits) : __builtin_bit_cast(double, bits);
}

static bool has_broken_a_promise(const Run *probe) {
  return probe->breaks_a_promise || (probe->claims_exposed_memory && probe->epoch);
}

// Returns the original's record of this value, if the run is still on the trace.
static Traced *follow_trace(u32 number, u64 value, u64 target) {
  while (run.position < trace_length && !trace[run.position].is_compared) run.position++;
  if (run.position >= trace_length || trace[run.position].checkpoint != number) {
    run.position = NOWHERE;
    return 0;
  }
  Traced *traced = &trace[run.position];
  if (run.side == PROBE && run.position == stray.position) {
    stray.probe = value;
    stray.was_probed = !has_broken_a_promise(&run) && !(run.puns_a_slot && stray.follows_an_open_value);
  }
  bool is_comparable = run.side == AFTER && target == traced->target && target != NOWHERE;
  if (is_comparable && !(traced->is_agreed = value == traced->value)) {
    if (!is_open[number]) {
      stray.position = run.position, stray.after = value;
      run.position = NOWHERE;
      return 0;
    }
    stray.follows_an_open_value = true;
  }
  run.position++;
  return traced;
}

static bool is_nan_at(const Checkpoint *checkpoint, u64 value) {
  return checkpoint->kind == FLOAT && __builtin_isnan(as_number(value, checkpoint->lane_size));
}

// A NaN's bits are not compared, so they have not been settled.
static void pin(u8 *lane, const Checkpoint *checkpoint, const Traced *traced) {
  if (!traced->is_agreed || is_nan_at(checkpoint, traced->value)) return;
  for (u64 i = 0; i < checkpoint->lane_size; i++) lane[i] = traced->value >> 8 * i;
}

static void settle(void) {
  if (!run.unordered_blocks) run.settled_values = run.values, run.settled_sum = run.sum;
}

static void pass(u32 number, u64 target) {
  const Checkpoint *checkpoint = &program.checkpoints[number];
  u64 size = checkpoint->lane_size;
  if (run.values >= run.goal.values) return;
  bool is_compared = !run.unpaired_depth && !checkpoint->is_gone;
  for (u8 *lane = buffer; lane < buffer + checkpoint->size; lane += size, work++) {
    u64 value = size == 8 ? *(u64 *)lane : size == 4 ? *(u32 *)lane : size == 2 ? *(uint16_t *)lane : *lane;
    if (is_nan_at(checkpoint, value)) value = ~0ull >> (65 - 8 * size);
    if (run.side == BEFORE && trace_length < TRACE_LENGTH)
      trace[trace_length++] = (Traced){number, run.depth, is_compared, false, value, target};
    if (!is_compared) continue;
    u64 spread = (value + 1) * (0x9E3779B97F4A7C15 + 2 * (target + (lane - buffer)));  // A value counts with its place.
    if (target != NOWHERE) run.sum += spread ^ spread >> 29;
    const Traced *traced = run.side != BEFORE && run.position != NOWHERE ? follow_trace(number, value, target) : 0;
    if (traced && run.side == PROBE) pin(lane, checkpoint, traced);
    run.values++;
  }
  settle();
  stop_at_goal();
}

// A slot has another address in each version. A copy may carry such a pointer as an integer.
static bool points_to_a_slot(const Checkpoint *checkpoint) {
  if (checkpoint->size != 8 && checkpoint->kind != POINTER) return false;
  return object_at(buffered_address(checkpoint->size))->storage == SLOT;
}

// The value is in the buffer.
void pass_checkpoint(u32 number) { pass(number, program.checkpoints[number].role); }

// An optimiser may compare `p` with `q` in place of `p + 4` with `q + 4`, so only their objects and distance count.
void pass_compared_pointers(u32 number, u64 left, u64 right) {
  u64 lower = MIN(left, right), higher = left + right - lower;
  *(u64 *)buffer = mix(window_of(lower), higher - lower);
  pass(number, object_at(left)->storage == SLOT || object_at(right)->storage == SLOT ? NOWHERE : 0);
}

// Two stores are the same one only if they go to the same place. Within a slot, only one at a run-time index is sure
// to have stayed where it was.
void pass_store(u32 number, u64 address, u64 is_indexed) {
  const Object *object = object_at(address);
  u64 target = address;
  if (object->storage == SLOT)
    target = is_indexed && object->identity ? mix(object->identity, address - object->start) : NOWHERE;
  pass(number, points_to_a_slot(&program.checkpoints[number]) ? NOWHERE : target);
}

// Two calls to one function may lawfully change places. Until both have returned, the sum depends on their order.
void enter_unordered_block(void) { run.unordered_blocks++; }
void leave_unordered_block(void) { run.unordered_blocks--, settle(); }

// Whether the original went on to return from the call in which this run ended.
static bool original_got_past(Run ended) {
  for (u64 i = ended.position; i < trace_length; i++)
    if (trace[i].depth < ended.depth) return true;
  return false;
}
