// How the input gets its values. An input is a seed and a list of mutations. A value is named by the load that first
// reads it and by how many that load has chosen before, so it keeps its meaning when a mutation moves an index.

enum { EVERY = ~0u, MOST_MUTATIONS = 1 << 21 };

typedef enum { REDRAW, REDRAW_ALIKE, ASSIGN } Change;

// The mutations of an input are a chain, which it shares with its ancestors.
typedef struct {
  u32 previous, site, ordinal, change;
  u64 value;
  u32 next_at_site;
} Mutation;

typedef struct {
  u64 seed, float_seed;
  u32 last_mutation, steps;
} Input;

typedef struct {
  u32 site, ordinal;
  u64 value;
} Choice;

typedef struct {
  u64 input_number;
  u32 chosen, mutations;
} SiteState;

static Mutation *mutations;
static Choice choices[1 << 18];
static SiteState *site_states;
static u64 mutation_count, choice_count, input_number, input_seed, float_seed;

static struct {
  u64 address, space;
} aliasable[16];
static u64 aliasable_count, input_object_count;

static SiteState *state_of(u32 site) {
  SiteState *state = &site_states[site];
  if (state->input_number != input_number) *state = (SiteState){input_number, 0, 0};
  return state;
}

static void select_input(Input input) {
  input_number++;
  input_seed = input.seed;
  float_seed = input.seed ^ input.float_seed;
  for (u64 i = 0; i < input_object_count; i++)
    objects[NEAR_INPUTS + i].storage = objects[FAR_INPUTS + i].storage = VACANT;
  choice_count = aliasable_count = input_object_count = 0;
  for (u32 i = input.last_mutation; i; i = mutations[i].previous, work++) {
    SiteState *state = state_of(mutations[i].site);
    mutations[i].next_at_site = state->mutations;
    state->mutations = i;
  }
}

static u64 float_bits(double value, u64 size) {
  u32 single = __builtin_bit_cast(u32, (float)value), exponent = single >> 23 & 0xFF;
  if (size == 2) return single >> 16 & 0x8000 | (exponent > 112 ? (exponent - 112) << 10 | single >> 13 & 0x3FF : 0);
  return size == 4 ? single : __builtin_bit_cast(u64, value);
}

// Most values are tame, since one NaN or one huge count spoils a whole run.
static u64 draw_float(u64 *random, u64 size, bool is_unusual) {
  double value = (below(random, 1 << 24) + 1) / (double)(1 << 24);
  if (!is_unusual) return float_bits(one_in(random, 4) ? 2 * value : value, size);
  if (one_in(random, 4)) value = below(random, 5) / 2.0;
  else if (one_in(random, 2)) value *= 1 << below(random, 9);
  else if (one_in(random, 2)) value /= 1 << below(random, 24);
  return float_bits(one_in(random, 3) ? -value : value, size);
}

static u64 draw_integer(u64 *random, bool is_unusual) {
  if (!is_unusual) return below(random, 4) + !one_in(random, 2);
  switch (below(random, 8)) {
  case 0: return -below(random, 4) - 1;
  case 1: return 1ull << below(random, 32);
  case 2: return below(random, ~0ull);
  case 3: return float_bits(below(random, 1000) / 999.0, 4);
  case 4: return below(random, 256);
  case 5: return 0;
  default: return below(random, 20);
  }
}

static u64 draw_pointer(u64 *random, const Site *site, u64 address, bool is_unusual) {
  if (site->flags & NULLABLE && is_unusual && one_in(random, 2)) return 0;
  if (site->flags & MAY_ALIAS && aliasable_count && one_in(random, 4)) {
    u64 other = below(random, aliasable_count);
    if (aliasable[other].space == site->space) {
      object_at(aliasable[other].address)->flags |= ALIASED;
      return aliasable[other].address;
    }
  }
  if (input_object_count == MOST_INPUTS) stop(TOO_LARGE);
  u64 window = (site->lane_size < 8 ? NEAR_INPUTS : FAR_INPUTS) + input_object_count++;
  u64 pointer = fill_window(window, INPUT, site->flags & (EXPOSED | UNOBSERVED), address);
  if (site->flags & MAY_ALIAS && aliasable_count < COUNT(aliasable))
    aliasable[aliasable_count].address = pointer, aliasable[aliasable_count++].space = site->space;
  return pointer;
}

// A constant that the code compares with, or a neighbour of it.
static u64 near_constant(u64 *random, const Site *site, u64 first, u64 count) {
  u64 constant = program.numbers[first + below(random, count)];
  if (site->kind != FLOAT) return one_in(random, 3) ? constant + below(random, 3) - 1 : constant;
  u64 reach = 1ull << (site->lane_size * 6 - 1 - below(random, 4));  // About as wide as the significand.
  return constant < reach || one_in(random, 4) ? constant : constant + below(random, 2 * reach) - reach;
}

static u64 draw(u64 random, const Site *site, u64 address, u64 odds_of_unusual) {
  bool is_unusual = one_in(&random, odds_of_unusual);
  if (site->kind == POINTER) return draw_pointer(&random, site, address, is_unusual);
  if (site->constants && one_in(&random, site->kind == FLOAT && !is_unusual ? 16 : 3))
    return near_constant(&random, site, site->first_constant, site->constants);
  return site->kind == FLOAT ? draw_float(&random, site->lane_size, is_unusual) : draw_integer(&random, is_unusual);
}

// Returns the number of the choice.
OUT_OF_LINE u32 choose(u32 site_number, u64 address) {
  if (choice_count == COUNT(choices)) stop(TOO_LARGE);
  const Site *site = &program.sites[site_number];
  SiteState *state = state_of(site_number);
  u32 ordinal = state->chosen++;
  Mutation *latest = 0;
  for (u32 i = state->mutations; i; i = mutations[i].next_at_site)
    if (mutations[i].ordinal == ordinal || mutations[i].ordinal == EVERY) latest = &mutations[i];
  u64 value, seed = site->kind == FLOAT ? float_seed : input_seed;
  if (!latest) value = draw(mix(mix(seed, site->key), ordinal), site, address, 2 << seed % 4 * 2);
  else if (latest->change == ASSIGN && site->kind != POINTER) value = latest->value;
  else value = draw(mix(latest->value, latest->change == REDRAW ? ordinal : 0), site, address, 2);
  if (site->range_size) {
    u64 mask = ~0ull >> (64 - 8 * MIN(site->lane_size, 8));
    value = site->range_start + (value - site->range_start & mask) % site->range_size;
  }
  choices[choice_count] = (Choice){site_number, ordinal, value};
  work += 8;
  return choice_count++;
}
