// Do the two versions agree on this input? They may differ only in what the original leaves open, so after a mismatch
// it is probed: run again with other uninitialised bytes and other addresses. Only the bytes that vary are excused.

enum { PROBES = 12, ROUNDING_MARGIN = 16 };

// A byte that differs, in a word of up to eight, or a value at a checkpoint.
// If the rewrite did not finish, there is only its outcome.
typedef struct {
  u64 outcome, block, is_misaligned, is_at_checkpoint, checkpoint, address, epoch, size, before, after;
} Difference;

typedef struct {
  Page *page;
  u32 offset;
} Mismatch;

static Mismatch *mismatches;
static u64 mismatch_count;

// Bytes of the input that nobody has read stay as they are: two of them are equal only if they are the same one.
static Cell final_cell(Page *page, u64 offset, Side side) {
  Cell cell = paged_cell(object_at(page->address), page, offset, side);
  return cell >= COPY_OF_INPUT && *input_byte(cell) ? KNOWN | (u8)*input_byte(cell) : cell;
}

static u64 final_word(Page *page, u64 offset, u64 size, Side side) {
  u64 word = 0;
  for (u64 i = 0; i < size; i++) word |= (u64)(u8)final_cell(page, (offset & -size) + i, side) << 8 * i;
  return word;
}

// Inputs hold no NaN, so arithmetic makes only this one, with either sign.
static bool is_nan(Page *page, u64 offset, Side side) {
  return final_word(page, offset, 4, side) << 33 == 0x7FC00000ull << 33 ||
         final_word(page, offset, 8, side) << 1 == 0x7FF8ull << 49;
}

static bool differs(Page *page, u64 offset, Side side) {
  Cell before = final_cell(page, offset, BEFORE), other = final_cell(page, offset, side);
  if (before == other || before == ANYTHING || other == ANYTHING) return false;
  return !is_nan(page, offset, BEFORE) || !is_nan(page, offset, side);
}

// An optimiser may drop the stores to an allocation that nothing has captured. The same goes for what a `noalias`
// parameter points to, if the run ends in a call such as `exit`.
static bool is_observed(const Object *object) {
  bool must_be_captured = object->storage == HEAP || (object->storage == INPUT && run.depth);
  return !(object->flags & UNOBSERVED) && (!must_be_captured || object->flags & (CAPTURED | EXPOSED));
}

static void find_mismatches(u64 start, u64 end) {
  mismatch_count = 0;
  for (Page *page = pages; page < pages + page_count; page++) {
    if (page->address < start || page->address >= end) continue;
    if (!(page->is_written[BEFORE] || page->is_written[AFTER]) || !is_observed(object_at(page->address))) continue;
    for (u32 offset = 0; offset < PAGE_BYTES; offset++)
      if (page->cells[BEFORE][offset] != page->cells[AFTER][offset] && differs(page, offset, AFTER))
        mismatches[mismatch_count++] = (Mismatch){page, offset};
    work += 2;
  }
}

static double final_number(Page *page, u64 offset, u64 size, Side side) {
  return as_number(final_word(page, offset, size, side), size);
}

// A carry can change any byte of a float. So the rewrite may stray a few times as far as the probe's rounding did.
static bool is_rounding(Page *page, u64 offset, u64 size) {
  if (final_word(page, offset, size, PROBE) == final_word(page, offset, size, BEFORE)) return false;
  double before = final_number(page, offset, size, BEFORE);
  double error = __builtin_fabs(final_number(page, offset, size, AFTER) - before);
  return error <= ROUNDING_MARGIN * __builtin_fabs(final_number(page, offset, size, PROBE) - before);
}

static bool varies(Page *page, u64 offset) {
  if (differs(page, offset, PROBE)) return true;
  if (!program.may_round_otherwise) return false;
  bool high_half_varies = final_word(page, offset | 4, 4, PROBE) != final_word(page, offset | 4, 4, BEFORE);
  bool may_be_double = offset & 4 || !high_half_varies;  // Of two floats, the second says nothing about the first.
  return is_rounding(page, offset, 4) || (may_be_double && is_rounding(page, offset, 8));
}

static void excuse_what_varies(void) {
  u64 kept = 0;
  for (Mismatch *each = mismatches; each < mismatches + mismatch_count; each++)
    if (!varies(each->page, each->offset)) mismatches[kept++] = *each;
  work += mismatch_count;
  mismatch_count = kept;
}

// A probe that went another way before it got there shows that the original leaves that open too.
static bool stray_value_varies(void) {
  if (!stray.was_probed) return true;
  Traced before = trace[stray.position];
  if (stray.probe == before.value) return false;
  const Checkpoint *checkpoint = &program.checkpoints[before.checkpoint];
  if (!program.may_round_otherwise || checkpoint->kind != FLOAT) return is_open[before.checkpoint] = true;
  double number = as_number(before.value, checkpoint->lane_size);
  double error = __builtin_fabs(as_number(stray.after, checkpoint->lane_size) - number);
  double probe_error = __builtin_fabs(as_number(stray.probe, checkpoint->lane_size) - number);
  bool is_only_rounded = ROUNDING_MARGIN * probe_error < __builtin_fabs(number);
  return !is_only_rounded || error <= ROUNDING_MARGIN * probe_error;
}

static Difference first_difference(Run after, bool went_astray) {
  Difference found = {.outcome = went_astray ? after.outcome : FINISHED, .block = after.last_block};
  if (found.outcome != FINISHED) return found;
  if (!mismatch_count && (found.is_misaligned = went_astray)) return found;
  if ((found.is_at_checkpoint = !mismatch_count)) {
    found.checkpoint = trace[stray.position].checkpoint;
    found.size = program.checkpoints[found.checkpoint].lane_size;
    found.before = trace[stray.position].value, found.after = stray.after;
    return found;
  }
  Page *page = mismatches->page;
  u64 offset = mismatches->offset;
  found.size = object_at(page->address) == &objects[CALLS] && (page->address + offset) % CALL_BYTES < 8 ? 8 : 4;
  found.address = page->address + (offset & -found.size);
  found.epoch = page->epoch;
  found.before = final_word(page, offset, found.size, BEFORE);
  found.after = final_word(page, offset, found.size, AFTER);
  return found;
}

static const Outcome DIFFERS = OUTCOMES;

// Probes the original until nothing is left to excuse. Returns FINISHED then, or DIFFERS, or UNDEFINED. What goes wrong
// in a probe excuses the results and the way that the rewrite ended, but no value that came before it.
static Outcome judge(Entries entries, Run before, Run after, bool went_astray, bool has_strayed, Difference *difference) {
  u64 step_limit = before.outcome == TOO_LONG ? before.step_limit : 2 * before.steps + 1000;
  // Where the original branches on an open value, the rewrite may have gone a way that ends badly in both.
  bool may_have_gone_elsewhere = went_astray && !(program.are_all_paired && after.position != NOWHERE);
  Outcome outcome = FINISHED;
  for (u64 variation = 1; went_astray || mismatch_count || has_strayed; variation++) {
    if (variation > PROBES) return *difference = first_difference(after, went_astray), DIFFERS;
    Run probe = execute(entries.probe, PROBE, variation, step_limit, THE_END);
    bool is_undefined = has_broken_a_promise(&probe) || probe.puns_a_slot;
    is_undefined |= probe.claims_the_heap && probe.depth;  // A store through `noalias` may wait until the call returns.
    if (probe.outcome != before.outcome || is_undefined || (may_have_gone_elsewhere && probe.path != before.path))
      outcome = UNDEFINED, went_astray = mismatch_count = 0;
    excuse_what_varies();
    has_strayed = has_strayed && !stray_value_varies();
  }
  return outcome;
}

// The original has finished. Returns FINISHED if the versions agree, DIFFERS, or why the input has to be dropped.
static Outcome compare(Entries entries, Run before, Difference *difference) {
  Run after = execute(entries.after, AFTER, 0, 16 * before.steps + 10000, THE_END);
  if (after.outcome == UNSUPPORTED || after.outcome == TOO_LARGE) return after.outcome;
  bool went_astray = after.outcome != FINISHED || (after.is_misaligned && !before.is_misaligned);
  mismatch_count = 0;
  if (after.outcome == FINISHED) find_mismatches(0, NOWHERE);
  bool has_strayed = stray.position != NOWHERE && after.sum != before.sum;  // Else it only changed their order.
  if (went_astray || !(mismatch_count || has_strayed) || before.allocations == after.allocations)
    return judge(entries, before, after, went_astray, has_strayed, difference);
  // Their heaps do not match up. If no optimiser has removed an allocation, they did until the first value strayed.
  mismatch_count = 0;
  has_strayed &= program.are_all_paired;
  return judge(entries, before, after, false, has_strayed, difference) == DIFFERS ? DIFFERS : UNSUPPORTED;
}

// As in a failed assertion. That call could have read memory, so that is compared too.
static bool ended_in_a_call(Run ended) { return ended.outcome == TRAPPED && ended.steps_at_final_call == ended.steps; }

// An optimiser may assume that a run never gets to undefined behaviour, and change what leads up to it.
static bool may_be_undefined(Run ended) {
  return ended.outcome == LEFT_OBJECT || (ended.outcome == TRAPPED && !ended_in_a_call(ended));
}

// The original was cut off, so it has no results. The rewrite must still get as far, with the same values and external
// calls on the way. It may fail sooner within a call that was in progress, since it can load early what the original
// would load later.
static bool beginnings_differ(Entries entries, Run before, Difference *difference) {
  Goal goal = {program.are_all_paired ? before.settled_values : 0, before.finished_calls};
  if (!(goal.values || goal.calls) || (!program.are_all_paired && may_be_undefined(before))) return false;
  bool compares_memory = program.are_all_paired && ended_in_a_call(before) && before.values == before.settled_values;
  Run after = execute(entries.after, AFTER, 0, 16 * before.steps + 10000, compares_memory ? THE_END : goal);
  bool has_failed = after.outcome == LEFT_OBJECT || after.outcome == TRAPPED;
  bool went_astray = has_failed && after.values < goal.values && original_got_past(after);
  bool has_strayed = stray.position != NOWHERE && after.sum != before.settled_sum;
  bool had_its_chance = after.outcome == FINISHED || after.outcome == THREW || after.outcome == TOO_LONG;
  u64 calls = had_its_chance ? before.finished_calls : MIN(before.finished_calls, after.finished_calls);
  bool heaps_match = program.are_all_paired || after.allocations_by_then == before.allocations_by_then;
  if (compares_memory && ended_in_a_call(after) && after.allocations == before.allocations) find_mismatches(0, NOWHERE);
  else find_mismatches(record_of_call(1), record_of_call(1 + calls * heaps_match));
  return judge(entries, before, after, went_astray, has_strayed, difference) == DIFFERS;
}
