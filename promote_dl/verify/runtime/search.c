// Which inputs to try at an entry. Only the original's coverage guides the search, so a seed gives the same inputs
// whatever the other version is. Each round takes an input that reaches some block, and mutates what it read.

enum { FIRST_STEPS = 20000, SPARE_STEPS = 1000, MOST_STEPS = 1 << 22, WORK_PER_ROUND = 100000, MOST_CHILDREN = 16, FIRST_SEEDS = 16 };

// How the best run through a block ended. A NaN among the results hides whatever went into it.
typedef enum { UNREACHED, DROPPED, ENDED_IN_NAN, COMPLETED } Progress;

typedef struct {
  u64 progress, inputs, attempts;
  Input input;  // A short one, drawn from those that got as far as `progress` says.
} Block;

typedef struct {
  Entries entries;
  u64 random, most_inputs, most_work;
  u64 work, inputs, inputs_at_last_discovery, is_over, differs;
  u64 outcomes[OUTCOMES];
  Difference difference;
  Accesses *accesses;  // For each alloca, over the inputs that were compared.
  u8 *covered;         // For each block, the kinds of comparison that it has had a part in.
} Search;

enum { IN_FULL = 1, IN_PART = 2 };

static Search *search;
static Block *blocks;
static u32 *reached, *frontier;
static u64 reached_count, frontier_count, mutations_in_use;
static bool frontier_is_stale;

static void note_coverage(Input input, Progress progress, u8 comparison) {
  for (u32 *number = entered; number < entered + entered_count; number++) {
    Block *block = &blocks[*number];
    search->covered[*number] |= comparison;
    if (*number >= program.original_blocks || progress < block->progress) continue;
    if (progress > block->progress) {
      if (block->progress == UNREACHED) reached[reached_count++] = *number;
      *block = (Block){.progress = progress};
      search->inputs_at_last_discovery = search->inputs;
      frontier_is_stale = true;
    }
    bool is_drawn = mix(search->random, 0) % ++block->inputs == 0 && input.steps <= 2 * block->input.steps;
    if (block->inputs == 1 || is_drawn || input.steps < block->input.steps / 2)
      block->input = input, mutations_in_use = mutation_count;
  }
}

static void note_accesses(bool are_counted) {
  for (; touched_count; touched_count--) {
    u32 alloca = touched_slots[touched_count - 1];
    search->accesses[alloca].loads += are_counted * slot_accesses[alloca].loads;
    search->accesses[alloca].stores += are_counted * slot_accesses[alloca].stores;
    slot_accesses[alloca] = (Accesses){0, 0};
  }
}

// As many as the search can afford, if one run of each version is all that it does.
static u64 all_steps(void) { return MOST_STEPS + search->most_work / 8; }

static bool entered_a_block_that_needs_a_run(void) {
  for (u32 *number = entered; number < entered + entered_count; number++)
    if (blocks[*number].progress != COMPLETED) return true;
  return false;
}

OUT_OF_LINE void try_input(Input input, u64 step_limit) {
  u64 start = work;
  select_input(input);
  Run before = execute(search->entries.before, BEFORE, 0, step_limit, THE_END);
  bool is_the_only_input = !choice_count && (before.outcome != TOO_LONG || step_limit == all_steps());
  Outcome outcome = before.outcome;
  bool is_compared_in_part = outcome != FINISHED && outcome != UNDEFINED && entered_a_block_that_needs_a_run();
  if (outcome == FINISHED || is_compared_in_part) {
    u64 so_far = work;  // The rewrite is charged what the original took, so that it has no say in what is tried next.
    if (outcome == FINISHED) outcome = compare(search->entries, before, &search->difference);
    else if (beginnings_differ(search->entries, before, &search->difference)) outcome = DIFFERS;
    work = so_far + (so_far - start);
  }
  if ((search->differs = outcome == DIFFERS)) outcome = FINISHED;
  search->inputs++;
  search->outcomes[outcome]++;
  input.steps = before.steps;
  Progress progress = before.outcome != FINISHED ? DROPPED : before.stored_nan ? ENDED_IN_NAN : COMPLETED;
  note_coverage(input, progress, outcome == FINISHED ? IN_FULL : is_compared_in_part * IN_PART);
  note_accesses(outcome == FINISHED);
  mutation_count = mutations_in_use;
  search->is_over = search->differs || is_the_only_input || search->inputs == search->most_inputs ||
                    work >= search->most_work || mutation_count > MOST_MUTATIONS - 100;
}

// Endless loops are common, so each doubling of the limit is four times as rare.
static u64 step_limit_after(u64 steps) {
  u64 limit = SPARE_STEPS + 2 * steps;
  while (one_in(&search->random, 4)) limit *= 2;
  return MIN(limit, MOST_STEPS);
}

static void try_a_new_seed(void) {
  Input input = {.seed = below(&search->random, ~0ull)};
  bool nothing_finishes = !search->outcomes[FINISHED] && search->outcomes[TOO_LONG];
  if (nothing_finishes && !choice_count) try_input(input, all_steps());  // There is no other input to try.
  else if (nothing_finishes && __builtin_popcountll(search->inputs) == 1) try_input(input, step_limit_after(FIRST_STEPS + work / 4));
  else try_input(input, step_limit_after(FIRST_STEPS / 2));
}

// ---- Choosing a goal

// The edges that lead from a block that was reached to one that no complete run has entered.
static void find_frontier(void) {
  frontier_count = frontier_is_stale = 0;
  for (u64 i = 0; i < program.edge_count; i++)
    if (blocks[program.edges[i].source].progress && blocks[program.edges[i].target].progress != COMPLETED)
      frontier[frontier_count++] = i;
  work += program.edge_count / 16;
}

static const Edge *least_tried_edge(void) {
  const Edge *best = 0;
  for (int i = 0; i < 4; i++) {
    const Edge *edge = &program.edges[frontier[below(&search->random, frontier_count)]];
    if (!best || blocks[edge->target].attempts < blocks[best->target].attempts) best = edge;
  }
  blocks[best->target].attempts++;
  return best;
}

static u64 rare_block(void) {
  u64 best = reached[below(&search->random, reached_count)];
  for (int i = 0; i < 3; i++) {
    u64 other = reached[below(&search->random, reached_count)];
    if (blocks[other].inputs < blocks[best].inputs) best = other;
  }
  return best;
}

// ---- Mutating

static Read parent_reads[COUNT(reads)];
static Choice parent_choices[COUNT(choices)];
static u64 parent_read_count, parent_choice_count;

// The latest value that the parent gave to one of the loads behind the edge's condition.
static Choice *choice_behind(const Edge *edge) {
  u64 site = program.numbers[edge->first_site + below(&search->random, edge->sites)];
  for (u64 i = parent_read_count; i && parent_read_count - i < 1000; i--)
    if (parent_reads[i - 1].site == site) return &parent_choices[parent_reads[i - 1].choice];
  return 0;
}

static Choice *choice_to_mutate(const Edge *edge) {
  u64 *random = &search->random;
  Choice *behind = edge && edge->sites && one_in(random, 2) ? choice_behind(edge) : 0;
  if (behind) return behind;
  if (!parent_read_count || one_in(random, 4)) return &parent_choices[below(random, parent_choice_count)];
  u64 reach = 2ull << below(random, 64 - __builtin_clzll(parent_read_count));
  return &parent_choices[parent_reads[parent_read_count - 1 - below(random, MIN(reach, parent_read_count))].choice];
}

// Integers are often packed, so a constant may belong in any one byte.
static u64 wanted_value(const Edge *edge, Choice *choice) {
  u64 *random = &search->random;
  const Site *site = &program.sites[choice->site];
  u64 value = near_constant(random, site, edge->first_constant, edge->constants);
  if (site->kind != INTEGER || !one_in(random, 3)) return value;
  if (one_in(random, 2)) return choice->value ^ value;
  u64 shift = 8 * below(random, MIN(site->lane_size, 8));
  return choice->value & ~(0xFFull << shift) | (value & 0xFF) << shift;
}

// The integers that the parent found unequal just before the edge, the latest first.
typedef struct {
  u64 left, right, size;
} Inequality;
static Inequality inequalities[8];
static u64 inequality_count;

static void find_inequalities(u64 end) {
  inequality_count = 0;
  for (u64 i = end; i-- && end - i < 64 && inequality_count < COUNT(inequalities);) {
    const Checkpoint *right = &program.checkpoints[trace[i].checkpoint];
    u64 lanes = right->size / right->lane_size;
    if (right->follows_other_operand && i >= lanes && trace[i - lanes].value != trace[i].value)
      inequalities[inequality_count++] = (Inequality){trace[i - lanes].value, trace[i].value, right->lane_size};
  }
}

static bool is_behind(const Edge *edge, u64 site) {
  for (u64 i = 0; i < edge->sites; i++)
    if (program.numbers[edge->first_site + i] == site) return true;
  return false;
}

// No random target equals a digest. So a value of the input that looks like one side is given the other side's.
static Input equalised(Input input, const Edge *edge, Inequality sides) {
  u64 mask = ~0ull >> (64 - 8 * sides.size), total_weight = 0;
  Choice *drawn = 0;
  for (u64 i = parent_read_count; i && parent_read_count - i < 1000; i--, work++) {
    Choice *choice = &parent_choices[parent_reads[i - 1].choice];
    const Site *site = &program.sites[choice->site];
    u64 value = choice->value & mask;
    if (site->kind != INTEGER || site->lane_size != sides.size || value != sides.left && value != sides.right) continue;
    u64 weight = is_behind(edge, parent_reads[i - 1].site) ? 64 : 1;
    if (below(&search->random, total_weight += weight) < weight) drawn = choice;
  }
  if (!drawn) return input;
  u64 other_side = (drawn->value & mask) == sides.left ? sides.right : sides.left;
  mutations[mutation_count] = (Mutation){input.last_mutation, drawn->site, drawn->ordinal, ASSIGN, other_side};
  input.last_mutation = mutation_count++;
  return input;
}

OUT_OF_LINE Input mutated(Input input, const Edge *edge) {
  u64 *random = &search->random;
  if (inequality_count && one_in(random, 4)) {
    u64 unchanged = input.last_mutation;
    for (u64 i = one_in(random, 2) ? 1 : 1 + below(random, inequality_count); i--;)
      input = equalised(input, edge, inequalities[i]);
    if (input.last_mutation != unchanged) return input;
  }
  if (!edge && one_in(random, 2)) input.float_seed = below(random, ~0ull);  // Much the same path, with other numbers.
  for (u64 count = one_in(random, 2) ? 1 : 1 + below(random, 2 << below(random, 4)); count; count--) {
    Choice *choice = choice_to_mutate(edge);
    Mutation new = {input.last_mutation, choice->site, one_in(random, 4) ? EVERY : choice->ordinal};
    bool is_float = program.sites[choice->site].kind == FLOAT;
    if (edge && edge->constants && is_float == edge->compares_floats && one_in(random, 2))
      new.change = ASSIGN, new.value = wanted_value(edge, choice);
    else
      new.change = one_in(random, 2) ? REDRAW : REDRAW_ALIKE, new.value = below(random, ~0ull);
    mutations[input.last_mutation = mutation_count++] = new;
  }
  return input;
}

static void try_mutations(void) {
  if (frontier_is_stale) find_frontier();
  const Edge *edge = frontier_count && !one_in(&search->random, 3) ? least_tried_edge() : 0;
  u64 block = edge ? edge->source : rare_block();
  // A target that has been reached needs a repair of the input that got there, not another way in.
  if (edge && blocks[edge->target].progress && one_in(&search->random, 2)) block = edge->target, edge = 0;
  Input parent = blocks[block].input;
  u64 start = work;
  watched_block = edge ? block : ~0ull;
  select_input(parent);
  Outcome outcome = execute(search->entries.before, BEFORE, 0, parent.steps, THE_END).outcome;
  note_accesses(false);
  if (!choice_count) return try_a_new_seed();
  parent_read_count = watched_visits ? reads_when_watched : read_count;
  parent_choice_count = choice_count;
  find_inequalities(watched_visits ? traced_when_watched : 0);
  __builtin_memcpy(parent_reads, reads, parent_read_count * sizeof *reads);
  __builtin_memcpy(parent_choices, choices, choice_count * sizeof *choices);
  watched_block = ~0ull;
  for (u64 i = 0; i < MOST_CHILDREN && !search->is_over && (i < 3 || work - start < WORK_PER_ROUND); i++)
    try_input(mutated(parent, edge), step_limit_after(outcome == TOO_LONG ? parent.steps / 2 : parent.steps));
}

// ---- What machine.py calls

#define RENEW(array, count) (free(array), array = calloc((count) + 1, sizeof *array))

// The loader would write every byte of a static array. These cost nothing until they are used.
bool reserve_memory(void) {
  return RENEW(stack, STACK_BYTES) && RENEW(stack_tags, STACK_BYTES) && RENEW(pages, PAGES) &&
         RENEW(mismatches, PAGES * PAGE_BYTES) && RENEW(mutations, MOST_MUTATIONS) && RENEW(trace, TRACE_LENGTH);
}

void load_program(const Program *loaded) {
  for (u64 i = 0; i < program.variable_count; i++) objects[variable_windows[i]].storage = VACANT;
  program = *loaded;
  RENEW(variable_windows, program.variable_count);
  for (u64 i = 0; i < program.variable_count; i++) {
    const Variable *variable = &program.variables[i];
    variable_windows[i] = window_of(variable->address);
    objects[variable_windows[i]] = (Object){variable->address, variable->size, VARIABLE, variable->flags, i, 0};
  }
  fill_window(ARGUMENTS, INPUT, 0, 0), fill_window(ANSWERS, INPUT, 0, 0);
  fill_window(RESULT, RECORD, 0, 0), fill_window(CALLS, RECORD, 0, 0);
  RENEW(site_states, program.site_count), RENEW(frontier, program.edge_count);
  RENEW(slot_accesses, program.slot_count), RENEW(touched_slots, program.slot_count);
  RENEW(last_entered, program.block_count), RENEW(entered, program.block_count);
  RENEW(blocks, program.block_count), RENEW(reached, program.block_count);
  RENEW(is_open, program.checkpoint_count);
}

void start_search(Search *started) {
  search = started;
  CLEAR(blocks, program.original_blocks);
  reached_count = 0;
  CLEAR(is_open, program.checkpoint_count);
  mutation_count = mutations_in_use = 1;
  watched_block = ~0ull;
  work = 0;
}

// Returns after about this much work, which is counted in steps and not in time, so that a seed replays.
void continue_search(u64 amount) {
  for (u64 end = work + amount; !search->is_over && work < end; search->work = work)
    if (search->inputs < FIRST_SEEDS || !reached_count || one_in(&search->random, 4)) try_a_new_seed();
    else try_mutations();
}
