// One run of one version, on the selected input.

typedef void (*Entry)(void);

typedef struct {
  Entry before, after, probe;
} Entries;

enum { DEEPEST_CALL = 400 };

static _Alignas(16) u64 landing[64];  // Larger than any system's jmp_buf.

// The blocks that the runs on this input have entered: those of the original first.
static u64 *last_entered;
static u32 *entered;
static u64 entered_count;

// How much the original had read and traced at the end of a random one of its visits to the watched block.
static u64 watched_block, watched_visits, reads_when_watched, traced_when_watched;
static u32 block_at_depth[2 * DEEPEST_CALL + 1];

void stop(Outcome outcome) {
  run.outcome = outcome;
  _longjmp(landing, 1);
}

void stop_if(bool condition, Outcome outcome) {
  if (condition) stop(outcome);
}

void enter_block(u32 block, u32 cost) {
  work += cost;
  if (++run.steps > run.step_limit) stop(TOO_LONG);
  run.path = run.path * 0x100000001B3 + block;
  run.last_block = block;
  if (run.side == PROBE) return;
  if (last_entered[block] != input_number) last_entered[block] = input_number, entered[entered_count++] = block;
  if (block_at_depth[run.depth] == watched_block && mix(input_seed, run.steps) % ++watched_visits == 0)
    reads_when_watched = read_count, traced_when_watched = trace_length;
  block_at_depth[run.depth] = block;
}

u64 enter_function(u64 is_paired) {
  if (++run.depth > allowance(2 * DEEPEST_CALL)) stop(TOO_LARGE);
  block_at_depth[run.depth] = ~0u;
  if (!is_paired && !run.unpaired_depth) run.unpaired_depth = run.depth;
  return stack_save();
}

void leave_function(u64 saved_stack) {
  if (run.unpaired_depth == run.depth--) run.unpaired_depth = 0;
  stack_restore(saved_stack);
}

// Zero, then all ones, then bytes that make middling floats and small integers, then any.
static u8 uninitialised_byte(u64 variation) {
  static const u8 first[] = {0, 0xFF, 0x3F, 0x01, 0xC2};
  return variation < COUNT(first) ? first[variation] : mix(variation, input_seed);
}

static void clear_probe(void) {
  for (Page *page = pages; page < pages + page_count; page++) {
    page->is_written[PROBE] = false;
    CLEAR(page->cells[PROBE], PAGE_BYTES);
    CLEAR(page->tags, PAGE_BYTES);
  }
  work += page_count;
}

OUT_OF_LINE Run execute(Entry entry, Side side, u64 variation, u64 step_limit, Goal goal) {
  if (side == BEFORE) forget_pages(), entered_count = read_count = watched_visits = trace_length = 0;
  if (side == AFTER) stray.position = NOWHERE, stray.follows_an_open_value = false;
  if (side == PROBE) clear_probe(), stray.was_probed = false;
  if (undefined[0] != uninitialised_byte(variation))
    __builtin_memset(undefined, uninitialised_byte(variation), sizeof undefined);
  run = (Run){.side = side, .variation = variation, .step_limit = step_limit, .goal = goal};
  next_slot = variation ? mix(variation, 0) % SLOT_WINDOWS : 0;
  if (!_setjmp(landing)) entry();
  release_objects();
  work += run.steps + 20;
  return run;
}
