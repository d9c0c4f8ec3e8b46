"""NVIDIA GPUs. The budgets were measured on sm_80."""

+architecture("nvptx")
+architecture("nvptx64")

+kernel_convention("ptx_kernel")
+kernel_convention("spir_kernel")
kernel(F) <= annotation("nvvm.annotations", F, "kernel")
+plain_convention("ptx_device")
+describes_types()

# Relocatable code (`ptxas -c`) follows the ABI. Past 48 bytes, all the results go to the stack.
+default_budget("argument-registers", 12)
+default_budget("result-registers", 12)
+default_budget("jump-registers", 12)

# In a whole program, ptxas gives each function a convention of its own.
+whole_program_budget("argument-registers", 64)
+whole_program_budget("result-registers", 64)
spare_registers(64) <= whole_program()

# A select is one instruction, and cheaper than a trip to memory until the array crowds the registers.
+default_budget("array-elements", 16)
+default_budget("array-bytes", 128)

+default_budget("loop-iterations", 8)
+default_budget("unrolled-instructions", 4096)

# Registers decide the occupancy, so a promotion that frees no slot may take none.
+default_budget("in-place-registers", 0)

# A local access costs more here than a few warps do: at 128 registers, an SM still has 16.
+default_budget("occupancy-registers", 96)

# Launch bounds were annotations until LLVM 20. The blocks of an SM share 65,536 registers.
bound(K, Name, N) <= annotation_value(K, Name, N) & (N > 0)
bound(K, Name, N) <= attribute_number(Set, Name, 0, N) & (N > 0) & function(K, Set) & kernel(K)
threads(K, N) <= bound(K, Name, N) & Name.in_(("maxntidx", "reqntidx", "nvvm.maxntid", "nvvm.reqntid"))
blocks(K, N) <= bound(K, Name, N) & Name.in_(("minctasm", "nvvm.minctasm"))
stated_registers(K, N) <= bound(K, Name, N) & Name.in_(("maxnreg", "nvvm.maxnreg"))

register_file(K, 2048) <= kernel(K)
register_limit(K, 255) <= kernel(K)
register_limit(K, 65536 // Threads) <= threads(K, Threads)
register_limit(K, 65536 // (Threads * Blocks)) <= threads(K, Threads) & blocks(K, Blocks)
register_limit(K, N) <= stated_registers(K, N)
states_occupancy(K) <= threads(K, _) & blocks(K, _)
states_occupancy(K) <= stated_registers(K, _)
+cap_attribute("nvvm.maxnreg", "registers")

# Three lanes are laid out as four.
register_cost(T, "general", 4 * ((Bits + 31) // 32)) <= vector(T, 3, Element) & type_kind(Element, _, Bits)

# LLVM 15 and 19 crash on these, and ptxas refuses some of what LLVM 22 writes for them.
unpassable_type(T) <= type_kind(T, "integer", Bits) & (Bits > 64) & (Bits != 128)
unpassable_type(T) <= type_kind(T, "float", Bits) & (Bits > 64)
unpassable_type(T) <= vector(T, _, Element) & type_kind(Element, _, Bits) & Bits.not_in_((8, 16, 32, 64))
unpassable_type(T) <= (
    vector(T, Count, Element) & type_kind(Element, _, Bits) & (Bits < 32) & Count.not_in_((1, 2, 3, 4, 8, 16)))
+unpassable_type("<2 x i8>")

# Generic (0) reaches everything; a cluster's shared memory (7) includes the block's own (3).
+memory_kind(1, "global")
+memory_kind(3, "shared")
+memory_kind(4, "constant")
+memory_kind(5, "local")
+memory_kind(7, "shared")
+memory_kind(101, "parameter")
disjoint_spaces(A, B) <= memory_kind(A, Kind) & memory_kind(B, Other) & (Kind != Other)
cast_keeps_object(0, A) <= memory_kind(A, _)
+cast_keeps_object(3, 7)

+constant_space(4)
+thread_private_space(5)

# PTX allows no generic pointer to a constant variable once a kernel has a parameter that points to constant memory.
# Constant memory also holds only 64 KB, and serves one address at a time.
+casts_to_flat(1)
+casts_to_flat(3)
+constant_data_space(1)
+serialises_reads(4)
casts_to_flat(4) <= address_space_cast(_, 4, 0)
casts_to_flat(4) <= whole_program() & ~takes_constant_pointer()
takes_constant_pointer() <= kernel(K) & parameter(P, K, _) & space(P, 4)

+byval_in_registers()

+bytewise_copies(128, 16)
+frame_unit(8)

+selects_parameter_addresses()

# Four bytes share a register, and are reached by shifts.
indexes_in_memory(T) <= vector(T, _, _) & (T != "<4 x i8>")

# `cvta.param` came with sm_70 and PTX 7.7.
in_place_attribute(F, "nvvm.grid_constant") <= (
    kernel(F) & features(F, Processor, Features) & from_volta(Processor) & lists_feature(Features, Version)
    & (Version.startswith("+ptx") == True) & (Version >= "+ptx77"))
from_volta(Processor) <= (
    features(_, Processor, _) & Prefix.in_(("sm_7", "sm_8", "sm_9", "sm_1")) & (Processor.startswith(Prefix) == True))

+barrier("llvm.nvvm.barrier0")
+barrier("llvm.nvvm.barrier.cta.sync.aligned.all")
+barrier("llvm.nvvm.barrier.cta.sync.all")
+barrier("llvm.nvvm.bar.warp.sync")
+barrier("llvm.nvvm.membar.cta")
+barrier("llvm.nvvm.membar.gl")
+barrier("llvm.nvvm.membar.sys")

# A PTX label belongs to its function.
+assembly_labels_are_local()

# The system call behind `printf` takes a format, and a buffer of arguments where the C library's takes a `va_list`.
only_reads("vprintf", Position) <= (
    signature("vprintf", "ccc i32 (ptr, ptr)") & ~has_body("vprintf") & parameter(_, "vprintf", Position))
