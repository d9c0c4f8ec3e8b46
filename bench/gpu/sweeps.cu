// Small kernels that each isolate one cost. sweeps.py appends a line for each instance of the macros below.
// They compute with integers, so all variants of a kernel must give the same bits. They need no CUDA header.

#ifdef __CUDA__
#define DEVICE __attribute__((device, always_inline)) inline
#define KERNEL extern "C" __attribute__((global))
#define IN_SPACE(space) __attribute__((space))
#define RESIDENT(threads, blocks) __attribute__((launch_bounds(threads, blocks)))
#define SPECIAL(name) __nvvm_read_ptx_sreg_##name()
#endif

DEVICE unsigned thread() { return SPECIAL(ctaid_x) * SPECIAL(ntid_x) + SPECIAL(tid_x); }
DEVICE constexpr unsigned scrambled(unsigned x) { return (x ^ x >> 15) * 2654435761u + 1; }

// Random indexes at two instructions each. The lanes of a warp all get the same ones unless `divergent` is 1.
struct Indexes {
  unsigned state;
  DEVICE Indexes(unsigned divergent) : state(scrambled(scrambled(divergent ? thread() : thread() / 32))) {}
  DEVICE unsigned below(unsigned limit) {
    state = state * 1664525 + 1013904223;
    return (unsigned long long)state * limit >> 32;
  }
};

KERNEL void delay(long long cycles) {
  for (long long start = SPECIAL(clock64); SPECIAL(clock64) - start < cycles;) {}
}

// Selects against local memory: an array is read, and perhaps updated, at a run-time index.

template <unsigned Elements, bool Selects, bool Updates>
DEVICE void indexed(unsigned *results, unsigned steps, unsigned divergent) {
  unsigned array[Elements < 16 ? 16 : Elements];  // ptxas itself would keep a shorter one in registers.
  unsigned sum = thread();
#pragma unroll
  for (unsigned k = 0; k < Elements; k++) array[k] = sum = scrambled(sum);
  Indexes indexes(divergent);
#pragma unroll 4
  for (unsigned step = 0; step < steps; step++) {
    unsigned index = indexes.below(Elements);
    if constexpr (Selects) {
      unsigned value = array[0];
#pragma unroll
      for (unsigned k = 1; k < Elements; k++) {
        unsigned element = array[k];
        value = index == k ? element : value;
      }
      sum = sum * 2 + value;  // With an odd factor, updates would wear every value down to 0.
#pragma unroll
      for (unsigned k = 0; k < Elements * Updates; k++) {
        unsigned element = array[k];
        array[k] = index == k ? sum : element;
      }
    } else {
      sum = sum * 2 + array[index];
      if constexpr (Updates) array[index] = sum;
    }
  }
  results[thread()] = sum;
}

#define INDEXED(name, ...) \
  KERNEL void name(unsigned *results, unsigned steps, unsigned divergent) { indexed<__VA_ARGS__>(results, steps, divergent); }

// One constant table in each kind of memory. Every variant takes the parameter, so that their launches cost the same.

enum class Space { local, constant, parameter, global, shared };

template <unsigned Words> struct Table { unsigned words[Words]; };

template <unsigned Words> DEVICE constexpr Table<Words> filled() {
  Table<Words> table{};
#pragma unroll
  for (unsigned k = 0; k < Words; k++) table.words[k] = k * k * 40503 + 1;
  return table;
}

template <unsigned Words> IN_SPACE(constant) Table<Words> in_constant = filled<Words>();
template <unsigned Words> IN_SPACE(device) Table<Words> in_global = filled<Words>();

template <unsigned Words> DEVICE unsigned looked_up(const Table<Words> &table, unsigned reads, unsigned divergent) {
  Indexes indexes(divergent);
  unsigned sum = 0;
#pragma unroll 4
  for (unsigned read = 0; read < reads; read++) sum = sum * 3 + table.words[indexes.below(Words)];
  return sum;
}

template <unsigned Words, Space Where>
DEVICE unsigned lookups(const Table<Words> &parameter, unsigned reads, unsigned divergent) {
  if constexpr (Where == Space::local) {
    return looked_up(filled<Words>(), reads, divergent);
  } else if constexpr (Where == Space::constant) {
    return looked_up(in_constant<Words>, reads, divergent);
  } else if constexpr (Where == Space::parameter) {
    return looked_up(parameter, reads, divergent);
  } else if constexpr (Where == Space::global) {
    return looked_up(in_global<Words>, reads, divergent);
  } else {
    static IN_SPACE(shared) Table<Words> shared;
#pragma nounroll
    for (unsigned k = SPECIAL(tid_x); k < Words; k += SPECIAL(ntid_x)) shared.words[k] = in_global<Words>.words[k];
    __syncthreads();
    return looked_up(shared, reads, divergent);
  }
}

#define TABLE(name, Words, where)                                                                \
  KERNEL void name(unsigned *results, unsigned reads, unsigned divergent, Table<Words> table) { \
    results[thread()] = lookups<Words, Space::where>(table, reads, divergent);                   \
  }

// Stack against occupancy: a kernel that waits for memory, as only other warps can hide, and that carries some state.
// Each round follows a chain of loads, and then reads and writes every word of the state.

template <unsigned Words, bool OnStack>
DEVICE void stateful(unsigned *results, const unsigned *zeros, unsigned lines, unsigned rounds, unsigned loads) {
  unsigned state[Words + 1], sum = thread(), zero = 0;
#pragma unroll
  for (unsigned k = 0; k < Words; k++) state[k] = sum = scrambled(sum);
  Indexes indexes(0);
#pragma nounroll
  for (unsigned round = 0; round < rounds; round++) {
#pragma nounroll
    for (unsigned load = 0; load < loads; load++) zero = zeros[indexes.below(lines) * 32 + thread() % 32 + zero];
    sum += zero;
    unsigned *words = state + (OnStack ? zero & 1 : 0);  // No compiler knows this offset, so the array stays in memory.
#pragma unroll
    for (unsigned k = 0; k < Words; k++) words[k] = sum = sum * 3 + words[k];
  }
  results[thread()] = sum;
}

#define STATEFUL(name, Words, OnStack)                                                                                \
  KERNEL void RESIDENT(128, OnStack ? 16 : 1)                                                                         \
      name(unsigned *results, const unsigned *zeros, unsigned lines, unsigned rounds, unsigned loads) {               \
    stateful<Words, OnStack>(results, zeros, lines, rounds, loads);                                                   \
  }
