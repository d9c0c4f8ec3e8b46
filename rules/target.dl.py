"""What must the rules know of the machine? A target's file fills in these relations.

    +kernel_convention("amdgpu_kernel")       # for: define amdgpu_kernel void @k(ptr addrspace(1) %out)

Whatever a target leaves unsaid is taken the cautious way.
"""

#: open architecture(Name: symbol)
#: The target is chosen for modules whose triple starts with this name. Read from plain facts only.

#: open extends(Target: symbol)
#: Load this shipped target as well. Read from plain facts only.

#: open kernel_convention(Convention: symbol)
#: Functions with this calling convention are kernels.

#: open kernel(F: function)
#: The host launches F, so its signature is fixed.
kernel(F) <= kernel_convention(Convention) & convention(F, Convention)

#: open is_cpu()
#: The target runs no kernels, whose threads may all be given the same `noalias` pointer.

#: open plain_convention(Convention: symbol)
#: Functions with this calling convention can take any arguments and return a struct.
+plain_convention("ccc")
+plain_convention("fastcc")

#: open disjoint_spaces(A: number, B: number)
#: No pointer into address space A aliases one into B. One order is enough.

#: open cast_keeps_object(A: number, B: number)
#: An addrspacecast between these spaces, either way, points to the same bytes. A target that names none vouches for
#: the casts to and from each space in `disjoint_spaces`, other than between disjoint ones.

#: open thread_private_space(Space: number)
#: No other thread can reach this memory, so barriers and fences do not affect it.

#: open constant_space(Space: number)
#: Nothing writes this memory while the program runs.

#: open serialises_reads(Space: number)
#: Lanes that read different addresses of this memory take turns. So a small copy of it is better turned into selects.

#: open casts_to_flat(Space: number)
#: Any function may cast a pointer of this space to address space 0, and access the same bytes through the result.

#: open constant_data_space(Space: number)
#: A slot that holds only constants may become a global of this space, which is 0 or `casts_to_flat`. Name one at most.

#: open byval_in_registers()
#: The back end passes a `byval` argument as values, and gives it memory only if the callee needs its address.

#: open in_place_attribute(F: function, Attribute: symbol)
#: With this string attribute, the address of a `byval` parameter of the kernel F can be taken without a copy.

#: open barrier(F: function)
#: F orders memory between threads, but reads and writes none itself. State other effects of intrinsics with `never`.

#: open register_cost(T: type, Class: symbol, Registers: number)
#: A value of type T takes this many "general" or "float" registers. Otherwise a scalar takes as many general ones as
#: its bits need, and a vector that many for each lane.

#: open travels_as_integer(T: type)
#: Passing or moving a T may change its bits, so an integer stands in for it in a signature, and in a slot whose
#: bytes are also accessed as something else.

#: open unpassable_type(T: type)
#: The back end cannot take T as an argument, or return it in a struct. An integer stands in for it, if that can pass.

#: open may_pass_in_memory(T: type)
#: An argument of type T may go on the stack although registers are left, so a call that takes one may be no jump.

#: open depends_on_features(T: type)
#: Functions with different target features may pass T differently.

#: open describes_types()
#: The target names every type that needs care: in `travels_as_integer`, `unpassable_type`, `may_pass_in_memory` and
#: `depends_on_features`.

# Otherwise only the usual integers are trusted. A float may pass through a wider register, which changes a NaN.
undescribed(T, Kind, Bits) <= type_kind(T, Kind, Bits) & ~describes_types()
travels_as_integer(T) <= undescribed(T, "float", _)
travels_as_integer(T) <= vector(T, _, Element) & undescribed(Element, "float", _)
unpassable_type(T) <= undescribed(T, "integer", Bits) & (Bits > 8) & Bits.not_in_((16, 32, 64))
depends_on_features(T) <= undescribed(T, "vector", _)
may_pass_in_memory(T) <= undescribed(T, "vector", _)
may_pass_in_memory(T) <= undescribed(T, _, Bits) & limit("register-bits", Most) & (Bits > Most)

#: open assembly_labels_are_local()
#: A label in inline assembly belongs to its function, so a clone may define it again.

#: open register_file(K: function, Registers: number)
#: Divided by the occupancy of the kernel K, this is the most registers that each of its threads can have.

#: open register_limit(K: function, Registers: number)
#: The kernel K can have at most this many registers, by the machine or by its launch bounds. The lowest counts.

#: open states_occupancy(K: function)
#: The kernel K says what occupancy is enough for it, so it may fill its `register_limit`.

#: open cap_attribute(Name: symbol, Unit: symbol)
#: This attribute of a kernel sets the most "registers" that it may use, or the fewest "waves" that it must allow.

#: open spare_registers(Registers: number)
#: Arguments and results can each have this many more than their budgets, where the back end finds that it pays.

#: open tail_calls_cost_saves()
#: An internal function need not save registers for its callers, unless some call of it is marked `tail`.

#: open bytewise_copies(From: number, Widest: number)
#: The back end does a memset or memcpy one byte at a time if its length is not constant, or is at least From. Yet a
#: load or store can have Widest bytes.

#: open frame_unit(Bytes: number)
#: The size of every frame is rounded up to a multiple of this.

#: open selects_parameter_addresses()
#: The back end turns a select of two parameters into a select of their addresses, and so stores both on the stack.

#: open indexes_in_memory(T: type)
#: The back end stores a vector of type T on the stack, to reach a lane whose index is not constant.

#: open private_pointer_space(Space: number)
#: Slots lie in this address space, not 0, and an access through a pointer of it is cheaper than through a flat one.

#: open widest_private_access(F: function, Bytes: number)
#: In F, the back end splits a wider access through a private pointer, but not through a flat one.

#: open default_budget(Name: symbol, Amount: number)
#: A target's budget. The names are in `budget_name`.

#: open whole_program_budget(Name: symbol, Amount: number)
#: Takes the place of `default_budget` with `--whole-program`.

#: open budget(Name: symbol, Amount: number)
#: Overrides the target's budget; `--budget` overrides both.

#: internal target_budget(Name: symbol, Amount: number)
#: The target's own file states this as a `budget`. It is loaded under this name, so that a rule file can override it.

#: internal inherited_budget(Name: symbol, Amount: number)
#: Likewise, a `default_budget` of a target that is loaded by `extends`.

#: budget_name(Name: symbol, Fallback: number, Meaning: symbol)
#: The budgets, and what they are where no target sets them.
+budget_name("register-bits", 32, "width of a general register")
+budget_name("argument-registers", 8, "general registers for all of a function's arguments")
+budget_name("result-registers", 2, "general registers for all of a function's results")
+budget_name("float-argument-registers", 0, "float registers for arguments")
+budget_name("float-result-registers", 0, "float registers for results")
+budget_name("jump-registers", 0, "registers for the arguments of a recursive tail call")
+budget_name("copy-bytes", 256, "largest memcpy or memset that is cut into slices")
+budget_name("in-place-registers", 4, "registers that a parameter may add if no slot is freed")
+budget_name("null-registers", 8, "registers that a parameter may add to a call that passes null for it")
+budget_name("loop-iterations", 0, "iterations of a loop without branch weights; 0 weighs nothing")
+budget_name("estimate-blocks", 4096, "most blocks in a module whose register pressure is estimated")
+budget_name("light-registers", 8, "registers that a slot's values may take without being weighed")
+budget_name("occupancy-registers", 64, "registers that a kernel may use at no cost in occupancy")
+budget_name("occupancy-price", 16, "accesses that each passed value must save, if it costs occupancy")
+budget_name("access-price", 4, "selects that cost as much as one access to the stack")
+budget_name("trials", 6, "most compilations that tuning adds to find what a harmed kernel can keep")
+budget_name("choices", 8, "most addresses that a phi may choose among")
+budget_name("array-elements", 4, "most places that a run-time index may choose among")
+budget_name("array-bytes", 32, "largest array with a run-time index that becomes values")
+budget_name("back-end-elements", 0, "longest plain array that is not left to the back end; 0 leaves it none")
+budget_name("back-end-bytes", 0, "largest plain array that the back end keeps in registers")
+budget_name("unsaved-registers", 0, "registers that a function may use without saving any")
+budget_name("constant-bytes", 4096, "largest slot that becomes a constant global")
+budget_name("unrolled-instructions", 0, "most instructions that unrolling may add to a function; 0 unrolls nothing")
+budget_name("unrolled-bytes", 1024, "largest array whose loops are unrolled so that it becomes values")
+budget_name("loan-bytes", 16, "largest variable that is copied for a call that only reads it")
+budget_name("walk-steps", 1000000, "most instructions of one function that its slots are followed through, in sum")
+budget_name("versions", 8, "most versions of one function: its clones, and itself if it stays")

# These bound what the facts spell out. What is left out counts as unknown, so no value of them is unsafe.
+budget_name("aggregate-parts", 256, "most scalars and vectors in one load or store that is cut into slices")
+budget_name("integer-bytes", 64, "widest integer that stands in for bytes that no access fits")
+budget_name("table-bytes", 4096, "largest constant table that offsets are read from")
+budget_name("tbaa-depth", 64, "longest path from a TBAA type to its root")

stated_budget(Name, Amount, 0) <= budget_option(Name, Amount)
stated_budget(Name, Amount, 1) <= budget(Name, Amount)
stated_budget(Name, Amount, 2) <= target_budget(Name, Amount)
stated_budget(Name, Amount, 3) <= whole_program_budget(Name, Amount) & whole_program()
stated_budget(Name, Amount, 4) <= default_budget(Name, Amount)
stated_budget(Name, Amount, 5) <= inherited_budget(Name, Amount)
stated_budget(Name, Amount, 6) <= budget_name(Name, Amount, _)
(first_budget[Name] == min_(Amount, order_by=(Rank, Amount))) <= stated_budget(Name, Amount, Rank)

#: limit(Name: symbol, Amount: number)
#: The budget in force.
limit(Name, Amount) <= (first_budget[Name] == Amount)

#: internal word_bytes(Bytes: number)
#: The width of a general register. It says where to cut untyped bytes, and any cuts are correct.
word_bytes((Bits + 7) // 8) <= limit("register-bits", Bits)
