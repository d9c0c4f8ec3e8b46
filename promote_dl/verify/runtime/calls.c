// Calls that leave the module. None is made. Its answer is a part of the input, found by the callee and the arguments
// if it is pure, and by its place in the order of calls if not. The impure ones are written down, to be compared.

enum { CALL_BYTES = 1 << 16, ARGUMENT_BYTES = 128, ANSWER_BYTES = 256, POINTEE_BYTES = 64 };
enum { READS = 1, WRITES = 2, CAPTURES = 4 };

static u64 answer_key, next_argument;
static bool is_recorded;

static u64 answer_address(u64 key) { return middle_of(ANSWERS) + (key >> 33) * ANSWER_BYTES; }

static u64 record_of_call(u64 number) { return middle_of(CALLS) + number * CALL_BYTES; }

static void record_argument(u64 size) {
  write_cells(&objects[CALLS], next_argument, MIN(size, ARGUMENT_BYTES), staged);
  next_argument += ARGUMENT_BYTES;
}

// The value is in the buffer.
void pass_value(u64 size) {
  for (u64 i = 0; i < size; i++) {
    staged[i] = KNOWN | buffer[i];
    if (!is_recorded) answer_key = mix(answer_key, buffer[i]);
  }
  if (is_recorded) record_argument(size);
}

// What a pure call gets for an address. A slot has another one in each version, and both must get the same answer.
u64 portable_address(u64 address) {
  const Object *object = object_at(address);
  return object->storage == SLOT ? address - object->start : address;
}

void begin_call(u64 callee, u64 is_impure) {
  work += 8;
  is_recorded = is_impure;
  answer_key = mix(callee, is_impure ? ++run.calls : 0);
  next_argument = is_impure ? record_of_call(run.calls) : 0;
  *(u64 *)buffer = callee;
  pass_value(8);
}

// A rewrite may pass another object with the same contents in place of a slot, and one of another size. So a slot's
// address is only told apart from null, and the bytes that only one version has are not compared.
static void record_pointer(Object *object, u64 pointer, u64 readable) {
  bool is_local = object->storage == SLOT || object->flags & READ_ONLY;
  for (u64 i = 0; i < 8 + POINTEE_BYTES; i++)
    staged[i] = i < 8 && !is_local ? KNOWN | (u8)(pointer >> 8 * i) : ANYTHING;
  read_cells(object, pointer, MIN(readable, POINTEE_BYTES), staged + 8);
  staged[8 + POINTEE_BYTES] = KNOWN | (pointer != 0);
  record_argument(8 + POINTEE_BYTES + 1);
}

// If a `va_list` has just been recorded, record the arguments that it points to, in its first or its second word.
static void record_variable_arguments(void) {
  for (Cell *cells = staged + 8; cells < staged + 24; cells += 8) {
    u64 pointer = 0;
    for (u64 i = 0; i < 8; i++) pointer |= (u64)(u8)cells[i] << 8 * i;
    Object *area = object_at(pointer);
    if (area->storage == SLOT && area->identity == VARIABLE_ARGUMENTS && pointer - area->start < area->size)
      return record_pointer(area, pointer, area->start + area->size - pointer);
  }
}

// `size` is that of the pointee, or zero if nothing states it. Then only its first byte is sure to be the callee's.
void pass_pointer(u64 pointer, u64 access, u64 size, u32 byte_site) {
  Object *object = object_at(pointer);
  u64 offset = pointer - object->start, left = object->storage && offset < object->size ? object->size - offset : 0;
  if (access & CAPTURES) capture(pointer);
  if (is_recorded) {
    record_pointer(object, pointer, access & READS ? MIN(left, size ? size : left) : 0);
    record_variable_arguments();
  } else if (access & READS && left) {
    for (u64 i = 0; i < MIN(MIN(left, size ? size : 1), POINTEE_BYTES); i++) load(pointer + i, byte_site), pass_value(1);
  } else {
    answer_key = mix(answer_key, pointer != 0);
  }
  if (access & WRITES && left && !(object->flags & READ_ONLY)) {
    u64 written = MIN(MIN(left, size ? size : 1), BUFFER_BYTES);
    read_cells(&objects[ANSWERS], answer_address(mix(answer_key, next_argument)), written, staged);
    write_cells(object, pointer, written, staged);
  }
}

// Returns where to load the result from.
u64 end_call(u64 synchronises, u64 will_return) {
  if (synchronises) run.epoch++;
  run.steps_at_final_call = synchronises && !will_return ? run.steps : 0;
  if (is_recorded) run.finished_calls = run.calls, run.allocations_by_then = run.allocations;
  stop_at_goal();
  return answer_address(answer_key);
}

// ---- The parts of the C library that programs lean on too heavily to be given arbitrary answers

static u8 byte_at(u64 address, u32 byte_site) {
  if (++run.steps > run.step_limit) stop(TOO_LONG);
  load(address, byte_site);
  return buffer[0];
}

u64 string_length(u64 string, u32 byte_site) {
  u64 length = 0;
  while (byte_at(string + length, byte_site)) length++;
  return length;
}

i64 compare_bytes(u64 left, u64 right, u64 size, u64 ends_at_zero, u32 byte_site) {
  for (u64 i = 0; i < size; i++) {
    u8 a = byte_at(left + i, byte_site), b = byte_at(right + i, byte_site);
    if (a != b || (ends_at_zero && !a)) return a - b;
  }
  return 0;
}

u64 heap_reallocate(u64 address, u64 size, u64 pointer_bits) {
  u64 moved = heap_allocate(size, pointer_bits);
  if (address) copy(moved, address, MIN(size, object_at(address)->size));
  heap_free(address);
  return moved;
}
