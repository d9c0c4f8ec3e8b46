// Loads, stores and copies. Memory outside slots is a sparse table of pages, each of which holds the input and what
// every run wrote over it. Exposed memory gets new pages in each epoch, so the old ones record what others could see.

enum { PAGE_BYTES = 32, PAGES = 1 << 18, BUFFER_BYTES = 1 << 16, WIDEST_ACCESS = 16 };

typedef struct {
  u64 address, epoch;
  u32 bucket;
  bool is_written[3];
  u32 input[PAGE_BYTES];  // Zero until it is chosen. Then the value, with one more than the choice's number above it.
  Cell cells[3][PAGE_BYTES];
  u32 tags[PAGE_BYTES];
} Page;

static Page *pages;
static u32 buckets[2 * PAGES];
static u64 page_count;

// Values pass between lowered code and memory through `buffer`. An undef or a poison is read from `undefined`.
_Alignas(64) u8 buffer[BUFFER_BYTES], undefined[BUFFER_BYTES];

static u64 buffered_address(u64 size) { return size == 8 ? *(u64 *)buffer : *(u32 *)buffer; }

// The choices that the original read, in order.
typedef struct {
  u32 site, choice;
} Read;
static Read reads[1 << 16];
static u64 read_count;

typedef struct {
  u64 loads, stores;
} Accesses;
static Accesses *slot_accesses;  // For each alloca, on this input.
static u32 *touched_slots;
static u64 touched_count;

static void forget_pages(void) {
  for (; page_count; page_count--) buckets[pages[page_count - 1].bucket] = 0;
}

OUT_OF_LINE Page *page_at(Object *object, u64 address) {
  u64 start = address & -PAGE_BYTES, epoch = object->flags & EXPOSED ? run.epoch : 0;
  u32 bucket = ((start + epoch) * 0x9E3779B97F4A7C15 >> 40) % COUNT(buckets);
  for (; buckets[bucket]; bucket = (bucket + 1) % COUNT(buckets)) {
    Page *page = &pages[buckets[bucket] - 1];
    if (page->address == start && page->epoch == epoch) return page;
  }
  if (page_count >= allowance(PAGES)) stop(TOO_LARGE);
  Page *page = &pages[page_count++];
  *page = (Page){.address = start, .epoch = epoch, .bucket = bucket};
  buckets[bucket] = page_count;
  work += 16;
  return page;
}

static Cell uninitialised(void) { return KNOWN | undefined[0]; }
static u32 *input_byte(Cell copy) { return &pages[(copy - COPY_OF_INPUT) / PAGE_BYTES].input[copy % PAGE_BYTES]; }

static Cell paged_cell(Object *object, Page *page, u64 offset, Side side) {
  if (page->cells[side][offset]) return page->cells[side][offset];
  if (!page->epoch && object->flags & INITIALISED) {
    const Variable *variable = &program.variables[object->origin];
    u64 position = page->address + offset - object->start;
    return KNOWN | (position < variable->image_size[side == AFTER] ? variable->image[side == AFTER][position] : 0);
  }
  if (object->storage == HEAP) return side == PROBE ? uninitialised() : KNOWN;
  return object->storage == RECORD ? KNOWN : COPY_OF_INPUT + (page - pages) * PAGE_BYTES + offset;
}

// Copies do not choose: only a load knows what type of value the bytes should hold.
OUT_OF_LINE void read_cells(Object *object, u64 address, u64 size, Cell *into) {
  if (object->storage == SLOT) {
    Cell *cells = object->cells + (address - object->start);
    for (u64 i = 0; i < size; i++) into[i] = cells[i] ? cells[i] : uninitialised();
    return;
  }
  Page *page = 0;
  for (u64 i = 0; i < size; i++, address++) {
    if (!page || address % PAGE_BYTES == 0) page = page_at(object, address);
    into[i] = paged_cell(object, page, address % PAGE_BYTES, run.side);
  }
}

OUT_OF_LINE void write_cells(Object *object, u64 address, u64 size, const Cell *from) {
  if (object->flags & READ_ONLY) stop(TRAPPED);
  if (object->storage == SLOT) {
    __builtin_memcpy(object->cells + (address - object->start), from, size * sizeof *from);
    return;
  }
  Page *page = 0;
  for (u64 i = 0; i < size; i++, address++) {
    if (!page || address % PAGE_BYTES == 0) (page = page_at(object, address))->is_written[run.side] = true;
    page->cells[run.side][address % PAGE_BYTES] = from[i];
  }
}

// `pointer` is a noalias parameter, and `other` is another parameter or zero.
void check_noalias(u64 pointer, u64 other) {
  Object *object = object_at(pointer);
  run.breaks_a_promise |= object->flags & ALIASED || (object->storage == INPUT && object == object_at(other));
  run.claims_exposed_memory |= (object->flags & EXPOSED) != 0;
  run.claims_the_heap |= object->storage == HEAP;
}

// Generated inputs can break what the front end promised about aliasing. That is only worth knowing after a mismatch.
//
// The rewrite lets a store give a slot a new type. Real programs also read a slot as another type than they wrote.
// Then only the bytes read are left open, so that the values which follow can still be compared.
OUT_OF_LINE void check_promises(Object *object, u64 address, const Site *site, bool is_store) {
  if (site->flags & SCOPED) check_noalias(address, 0);
  for (u64 at = address; site->tag && at < address + site->size; at++) {
    Cell *cell = object->storage == SLOT ? object->cells + (at - object->start) : 0;
    u32 *last = cell ? &stack_tags[cell - stack] : &page_at(object, at)->tags[at % PAGE_BYTES];
    bool was_stored = *last & 1, may_be_punned = cell && program.are_all_paired;
    bool is_a_conflict = is_store ? !may_be_punned : was_stored;
    if (is_a_conflict && *last && *last >> 1 != site->tag && !program.tags_may_alias(*last >> 1, site->tag)) {
      if (may_be_punned) *cell = UNTOUCHED, run.puns_a_slot = true;
      else run.breaks_a_promise = true;
    }
    if (is_store || !was_stored) *last = site->tag << 1 | is_store;
  }
}

static void count(Object *object, u64 accesses, bool is_store) {
  work += accesses;
  if (object->storage != SLOT || run.side == PROBE) return;
  Accesses *counts = &slot_accesses[object->origin];
  if (!counts->loads && !counts->stores) touched_slots[touched_count++] = object->origin;
  *(is_store ? &counts->stores : &counts->loads) += accesses;
}

static Object *accessed(u64 address, const Site *site, bool is_store) {
  Object *object = object_holding(address, site->size);
  count(object, 1, is_store);
  run.is_misaligned |= object->storage == SLOT && address & site->alignment - 1;
  if (run.side == PROBE) check_promises(object, address, site, is_store);
  return object;
}

static Cell staged[BUFFER_BYTES];

OUT_OF_LINE void read_input(u64 address, u32 site_number) {
  const Site *site = &program.sites[site_number];
  u32 last_read = 0;
  for (u64 lane = 0; lane < site->size; lane += site->lane_size) {
    u32 choice = 0;
    for (u64 i = lane; i < MIN(lane + site->lane_size, site->size); i++) {
      if (staged[i] < COPY_OF_INPUT) continue;
      u32 *byte = input_byte(staged[i]);
      if (!*byte) {
        if (!choice) choice = choose(site_number, address + lane) + 1;
        *byte = choice << 8 | (u8)(choices[choice - 1].value >> (i - lane) % 8 * 8);
      }
      buffer[i] = *byte;
      if (*byte >> 8 == last_read || run.side != BEFORE || read_count == COUNT(reads)) continue;
      last_read = *byte >> 8;
      reads[read_count++] = (Read){site_number, last_read - 1};
    }
  }
}

static void load_staged(Object *object, u64 address, u32 site_number) {
  u64 size = program.sites[site_number].size;
  read_cells(object, address, size, staged);
  bool is_input = false;
  for (u64 i = 0; i < size; i++) buffer[i] = staged[i], is_input |= staged[i] >= COPY_OF_INPUT;
  if (is_input) read_input(address, site_number);
  work += size / 2;
}

// Most loads are of a slot's known bytes.
static bool load_known(Object *object, u64 address, u64 size) {
  if (object->storage != SLOT) return false;
  Cell *cells = object->cells + (address - object->start), others = 0;
  for (u64 i = 0; i < size; i++) buffer[i] = cells[i], others |= cells[i] ^ KNOWN;
  return others < KNOWN;
}

void load(u64 address, u32 site_number) {
  const Site *site = &program.sites[site_number];
  Object *object = accessed(address, site, false);
  if (!load_known(object, address, site->size)) load_staged(object, address, site_number);
  if (site->range_size) {
    u64 mask = ~0ull >> (64 - 8 * MIN(site->lane_size, 8));
    if ((*(u64 *)buffer - site->range_start & mask) >= site->range_size) run.breaks_a_promise = true;
  }
}

static void capture(u64 address) {
  Object *object = object_at(address);
  if (run.side == AFTER && (object->storage == HEAP || object->storage == INPUT)) object->flags |= CAPTURED;
}

void store(u64 address, u32 site_number) {
  const Site *site = &program.sites[site_number];
  Object *object = accessed(address, site, true);
  u64 size = site->size;
  Cell *cells = object->storage == SLOT ? object->cells + (address - object->start) : staged;
  for (u64 i = 0; i < size; i++) cells[i] = KNOWN | buffer[i];
  if (site->kind != FLOAT && (size == 4 || size == 8)) capture(buffered_address(size));
  if (object->storage == SLOT) return;
  write_cells(object, address, size, staged);
  if (site->kind == FLOAT && site->lane_size >= 4)
    run.stored_nan |= site->lane_size == 4 ? __builtin_isnan(*(float *)buffer) : __builtin_isnan(*(double *)buffer);
  work += size;
}

static Object *accessed_in_bulk(u64 address, u64 size, bool is_store) {
  Object *object = object_holding(address, size);
  if (size > PAGES * PAGE_BYTES) stop(TOO_LARGE);
  count(object, (size + WIDEST_ACCESS - 1) / WIDEST_ACCESS, is_store);
  run.steps += size / WIDEST_ACCESS;
  return object;
}

void copy(u64 target, u64 source, u64 size) {
  if (!size) return;
  Object *from = accessed_in_bulk(source, size, false), *to = accessed_in_bulk(target, size, true);
  for (u64 done = 0, part; done < size; done += part) {
    part = MIN(size - done, BUFFER_BYTES);
    u64 offset = target > source ? size - done - part : done;
    read_cells(from, source + offset, part, staged);
    write_cells(to, target + offset, part, staged);
  }
}

void fill(u64 target, u64 byte, u64 size) {
  if (!size) return;
  Object *to = accessed_in_bulk(target, size, true);
  for (u64 i = 0; i < MIN(size, BUFFER_BYTES); i++) staged[i] = KNOWN | (u8)byte;
  for (u64 done = 0; done < size; done += BUFFER_BYTES)
    write_cells(to, target + done, MIN(size - done, BUFFER_BYTES), staged);
}
