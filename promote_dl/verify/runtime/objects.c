// Which object an address is in. Each has a window of addresses to itself, and starts in the middle of it. Near
// windows fit in a 32-bit pointer; far ones are wide enough for any index.

enum { NEAR_BITS = 20, FAR_BITS = 40, NEAR_WINDOWS = 1 << 12, WINDOWS = 1 << 16 };

// Lowering numbers the functions and the global variables from the start of each range of windows.
enum { NEAR_INPUTS = 1024, NEAR_HEAP = 1536, SLOTS = 2048, FAR_INPUTS = 32768, FAR_HEAP = 33280, MOST_INPUTS = 512 };
enum { FUNCTIONS = 1, ARGUMENTS = NEAR_WINDOWS, RESULT, CALLS, ANSWERS };

static const u64 WILD = 1ull << 62 | 1ull << 39;

// What a run knows of a byte: nothing, its value, or which byte of the input it is a copy of.
typedef u32 Cell;
enum { UNTOUCHED = 0, ANYTHING = 1, KNOWN = 0x100, COPY_OF_INPUT = 0x200 };

typedef enum { VACANT, INPUT, VARIABLE, SLOT, HEAP, RECORD } Storage;

typedef struct {
  u64 start, size, storage, flags;
  u64 origin;  // Where the pointer to an input was read, which variable it is, or which alloca made it.
  Cell *cells;
  u64 identity;  // Two slots, one in each version, are the same one if this is equal and not zero.
} Object;

enum { VARIABLE_ARGUMENTS = 1 };  // The identity of a slot that holds those of a call.

Object objects[WINDOWS];
static u32 *variable_windows;

static u64 window_of(u64 address) { return (address >> 32 ? address >> FAR_BITS : address >> NEAR_BITS) % WINDOWS; }
static u64 window_size(u64 window) { return 1ull << (window < NEAR_WINDOWS ? NEAR_BITS : FAR_BITS); }
static u64 middle_of(u64 window) { return window * window_size(window) + window_size(window) / 2; }
static Object *object_at(u64 address) { return &objects[window_of(address)]; }

static Object *object_holding(u64 address, u64 size) {
  Object *object = object_at(address);
  if (object->storage == VACANT || size > object->size || address - object->start > object->size - size)
    stop(LEFT_OBJECT);
  return object;
}

// Nothing says how large an input is, or that the pointer is to its start.
static u64 fill_window(u64 window, Storage storage, u64 flags, u64 origin) {
  objects[window] = (Object){window * window_size(window), window_size(window), storage, flags, origin, 0};
  return middle_of(window);
}

// ---- Slots

enum { STACK_BYTES = 1 << 22, SLOT_WINDOWS = NEAR_WINDOWS - SLOTS };

static Cell *stack;
static u32 *stack_tags;
static Object *live_slots[SLOT_WINDOWS];
static u64 live_count, stack_top, next_slot;

// The rewrite may need more stack than the original, so it gets twice as much.
static u64 allowance(u64 most) { return run.side == AFTER ? most : most / 2; }

void reset_slot(u64 address) {
  Object *slot = object_at(address);
  if (slot->storage != SLOT || slot->start != address) return;
  CLEAR(slot->cells, slot->size);
  if (run.side == PROBE) CLEAR(stack_tags + (slot->cells - stack), slot->size);
  work += slot->size / 256;
}

// A slot gets no more alignment than it asks for, and a window that was not in use lately.
u64 new_slot(u64 count, u64 stride, u64 alignment, u64 alloca, u64 identity) {
  u64 largest = window_size(SLOTS) / 4, size = count * stride;
  if (count > largest || size > largest || stack_top + size > allowance(STACK_BYTES) ||
      live_count >= allowance(SLOT_WINDOWS))
    stop(TOO_LARGE);
  u64 window;
  do window = SLOTS + next_slot++ % SLOT_WINDOWS;
  while (objects[window].storage);
  u64 offset = run.variation ? mix(run.variation, window) % largest & -alignment : alignment;
  objects[window] = (Object){middle_of(window) + offset, size, SLOT, 0, alloca, stack + stack_top, identity};
  live_slots[live_count++] = &objects[window];
  stack_top += size;
  reset_slot(objects[window].start);
  return objects[window].start;
}

u64 stack_save(void) { return live_count; }

void stack_restore(u64 count) {
  for (; live_count > count; live_count--) {
    Object *slot = live_slots[live_count - 1];
    stack_top -= slot->size;
    slot->storage = VACANT;
  }
}

// ---- The heap

u64 heap_allocate(u64 size, u64 pointer_bits) {
  run.heap = pointer_bits < 64 ? NEAR_HEAP : FAR_HEAP;
  u64 window = run.heap + run.allocations;
  if (window == SLOTS || window == WINDOWS) stop(TOO_LARGE);
  run.allocations++;
  if (size > window_size(window) / 2) stop(TOO_LARGE);
  objects[window] = (Object){middle_of(window), size, HEAP, 0, run.allocations, 0};
  return middle_of(window);
}

// Nothing can read freed memory, so stores to it may be dropped.
void heap_free(u64 address) {
  Object *object = object_at(address);
  if (object->storage == HEAP) object->size = 0;
  if (object->storage == HEAP || object->storage == INPUT) object->flags |= UNOBSERVED;
}

static void release_objects(void) {
  stack_restore(0);
  for (u64 i = 0; i < run.allocations; i++) objects[run.heap + i].size = 0;
}

// ---- Indexes

enum { IN_BOUNDS = 1, UNSIGNED = 2 };

// One variable index of a getelementptr. It must not carry a pointer into another object: which one that is would
// differ between the versions. `length` is that of the array which it subscripts, if any.
u64 add_index(u64 base, i64 index, i64 stride, u64 length, u64 flags) {
  Object *object = object_at(base);
  u64 address = base + (u64)index * stride;
  if (object->storage == VACANT) return window_of(base) == window_of(WILD) ? WILD : address;
  i64 offset;
  if (__builtin_mul_overflow(index, stride, &offset) || object_at(address) != object) return WILD;
  if (flags & UNSIGNED && offset < 0) return WILD;
  if (object->storage == SLOT) {
    if (flags & IN_BOUNDS && address - object->start > object->size) return WILD;
    run.breaks_a_promise |= length > 1 && (u64)index >= length;
  }
  return address;
}
