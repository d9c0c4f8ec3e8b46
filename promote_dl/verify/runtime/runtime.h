// The machine on which both versions of a module run. Lowered code holds no pointer: an address is a number, and
// only these functions give it a meaning. Names without `static` are called by lowered code or by machine.py, where
// the structs and enums have their mirror.
//
// A run's memory is its own, but the input is shared: the first run to read a byte chooses it, and the others find it.

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int64_t i64;

// The C library's own headers would tie the IR to one system.
void *calloc(u64, u64), free(void *);
int _setjmp(void *) __attribute__((returns_twice));
_Noreturn void _longjmp(void *, int);

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define CLEAR(start, count) __builtin_memset(start, 0, (count) * sizeof *(start))
#define OUT_OF_LINE static __attribute__((noinline))

// ---- What lowering says about the code

typedef enum { INTEGER, FLOAT, POINTER } Kind;

enum {
  NULLABLE = 1,     // A pointer that the code compares with null.
  MAY_ALIAS = 2,    // A parameter that may point where an earlier one does.
  EXPOSED = 4,      // Memory that other threads and unknown functions may read and write.
  READ_ONLY = 8,    // Memory to which a store is an error.
  UNOBSERVED = 16,  // Memory whose final contents do not matter.
  SCOPED = 32,      // An access whose metadata promises that some other code does not write its bytes.
  INITIALISED = 64, // A global variable that starts with its image.
  ALIASED = 128,    // An input that two parameters point to.
  CAPTURED = 256,   // Memory whose address the rewrite has stored, or given to an external call that may keep it.
};

// A load or a store.
typedef struct {
  u64 size, lane_size, alignment, kind, flags, space, tag;
  u64 range_start, range_size;
  u64 first_constant, constants;
  u64 key;  // Unlike its number, this does not depend on which other functions are lowered.
} Site;

// An edge out of a branch, with the constants and the loads that its condition is made from.
typedef struct {
  u64 source, target, compares_floats, first_constant, constants, first_site, sites;
} Edge;

typedef struct {
  u64 address, size, flags;
  const u8 *image[2];
  u64 image_size[2];
} Variable;

// A value inside a function that both versions compute.
typedef struct {
  u64 size, lane_size, kind;
  u64 follows_other_operand;  // It is the right side of a comparison of integers, and the left side comes just before.
  u64 is_gone;                // Only the original is sure to have it.
  u64 role;                   // Only values in the same role can change places, and leave the skeleton as it is.
} Checkpoint;

typedef struct {
  const Site *sites;
  const Edge *edges;
  const u64 *numbers;
  const Variable *variables;
  const Checkpoint *checkpoints;
  u64 site_count, edge_count, variable_count, checkpoint_count, block_count, slot_count;
  u64 original_blocks;  // They are numbered first.
  u64 may_round_otherwise;  // The other version may have been through an optimiser.
  u64 are_all_paired;       // It has the checkpoints of the original in every function.
  bool (*tags_may_alias)(u64, u64);
} Program;

// ---- Runs

typedef enum { FINISHED, TRAPPED, LEFT_OBJECT, TOO_LONG, TOO_LARGE, UNSUPPORTED, THREW, UNDEFINED, OUTCOMES } Outcome;

// The original runs again, as PROBE, to learn which of its results it leaves open.
typedef enum { BEFORE, AFTER, PROBE } Side;

// A run ends early once it has passed so many values at checkpoints, and finished so many external calls.
typedef struct {
  u64 values, calls;
} Goal;

static const u64 NOWHERE = ~0ull;
static const Goal THE_END = {NOWHERE, NOWHERE};

typedef struct {
  Side side;
  Outcome outcome;
  u64 variation;  // Picks the uninitialised bytes and the addresses of slots. Zero for BEFORE and AFTER.
  u64 steps, step_limit, depth, depth_limit, path, last_block, noise;
  u64 steps_at_final_call;  // When it last made an external call, if that could see all memory and might not return.
  u64 epoch, heap, allocations;
  u64 calls, finished_calls, allocations_by_then;  // Of the external calls that are written down.
  u64 unpaired_depth;  // Of the outermost call in progress whose checkpoints are not compared, or zero.
  u64 position, sum;   // How far it has followed the original's trace, and a sum over its values in any order.
  u64 values;          // How many it has summed.
  Goal goal;
  u64 unordered_blocks;     // How many of the blocks in progress make calls that could change places.
  u64 settled_values, settled_sum;  // As they last were outside all such blocks.
  bool stored_nan, is_misaligned, breaks_a_promise, claims_exposed_memory, claims_the_heap, puns_a_slot;
} Run;

static Program program;
static Run run;
static u64 work;

_Noreturn void stop(Outcome);

static void stop_at_goal(void) {
  if (run.values >= run.goal.values && run.finished_calls >= run.goal.calls) stop(FINISHED);
}

static u64 mix(u64 a, u64 b) {
  u64 x = (a ^ a >> 29) * 0x9E3779B97F4A7C15 + b + 1;
  x = (x ^ x >> 32) * 0xD6E8FEB86659FD93;
  x = (x ^ x >> 32) * 0xD6E8FEB86659FD93;
  return x ^ x >> 32;
}

static u64 below(u64 *random, u64 limit) { return (*random = mix(*random, 0)) % limit; }
static bool one_in(u64 *random, u64 odds) { return !below(random, odds); }
