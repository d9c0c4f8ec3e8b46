"""AMD GPUs. The budgets were measured on gfx90a."""

+architecture("amdgcn")

+kernel_convention("amdgpu_kernel")
+kernel_convention("spir_kernel")
+plain_convention("amdgpu_gfx")

# One result too many sends them all to scratch.
+default_budget("argument-registers", 31)
+default_budget("result-registers", 32)
+default_budget("jump-registers", 31)

# A select is one instruction, and cheaper than a trip to memory until the array crowds the registers.
+default_budget("array-elements", 16)
+default_budget("array-bytes", 128)

# Up to 8 elements the back end makes selects too. Past that, a uniform index takes it far fewer instructions.
+default_budget("back-end-elements", 8)

# Results that a caller ignores still crowd its registers, and it spills.
+default_budget("null-registers", 2)

# The back end allocates registers across functions.
+tail_calls_cost_saves()

+default_budget("loop-iterations", 8)

# 64 registers allow the most waves, but the allocator passes over the 16 of those that a callee would have to save.
+default_budget("occupancy-registers", 48)

# The waves of a SIMD share its registers, and the waves of a work-group must fit on four SIMDs at once.
register_file(K, 256, 64) <= kernel(K) & features(K, Processor, _) & ~has_large_file(Processor)
register_file(K, 512, 64) <= kernel(K) & features(K, Processor, _) & unified_file(Processor)
register_file(K, 1024, 32) <= kernel(K) & features(K, Processor, _) & is_rdna(Processor)
has_large_file(Processor) <= unified_file(Processor)
has_large_file(Processor) <= is_rdna(Processor)
unified_file(Processor) <= features(_, Processor, _) & Processor.in_(("gfx90a", "gfx940", "gfx941", "gfx942", "gfx950"))
is_rdna(Processor) <= features(_, Processor, _) & (Processor >= "gfx10") & (Processor < "gfx2")

kernel_number(K, Name, Position, N) <= kernel(K) & function(K, Set) & attribute_number(Set, Name, Position, N) & (N > 0)
group_size(K, Threads) <= kernel_number(K, "amdgpu-flat-work-group-size", 1, Threads)
group_size(K, 1024) <= kernel(K) & ~kernel_number(K, "amdgpu-flat-work-group-size", 1, _)

# No instruction can name more than 256.
register_limit(K, 256) <= kernel(K)
register_limit(K, File // ((Threads + 4 * Lanes - 1) // (4 * Lanes))) <= (
    register_file(K, File, Lanes) & group_size(K, Threads))
register_limit(K, File // Waves) <= register_file(K, File, _) & kernel_number(K, "amdgpu-waves-per-eu", 0, Waves)
register_limit(K, N) <= kernel_number(K, "amdgpu-num-vgpr", 0, N)
states_occupancy(K) <= kernel_number(K, Name, 0, _) & Name.in_(("amdgpu-waves-per-eu", "amdgpu-num-vgpr"))

# Two 16-bit lanes share a register.
register_cost(T, "general", (Count + 1) // 2) <= vector(T, Count, Element) & type_kind(Element, _, 16)

# LLVM 15 crashes on it.
+unpassable_type("<1 x i8>")

# Before gfx8 a half is passed as a float, which changes the bits of a NaN.
lacks_half() <= features(_, Processor, _) & (Processor >= "gfx6") & (Processor < "gfx8")
travels_as_integer("half") <= lacks_half()
travels_as_integer(T) <= lacks_half() & vector(T, _, "half")

# Global (1), constant (4, 6) and buffer (7 to 9) pointers reach device memory; flat (0) also LDS and scratch.
+memory_kind(1, "device")
+memory_kind(2, "GDS")
+memory_kind(3, "LDS")
+memory_kind(4, "device")
+memory_kind(5, "scratch")
+memory_kind(6, "device")
+memory_kind(7, "device")
+memory_kind(8, "device")
+memory_kind(9, "device")
disjoint_spaces(A, B) <= memory_kind(A, Kind) & memory_kind(B, Other) & (Kind != Other)
+disjoint_spaces(0, 2)
cast_keeps_object(0, A) <= memory_kind(A, Kind) & (Kind != "GDS")
cast_keeps_object(A, B) <= memory_kind(A, "device") & memory_kind(B, "device")

+constant_space(4)
+constant_space(6)

# A cast from LDS or scratch needs registers that a function's "amdgpu-no-..." attributes may have given up. And gfx6
# has no flat instructions.
lacks_flat() <= features(_, Processor, _) & (Processor >= "gfx6") & (Processor < "gfx7")
casts_to_flat(1) <= has_body(_) & ~lacks_flat()
casts_to_flat(4) <= has_body(_) & ~lacks_flat()
constant_data_space(4) <= casts_to_flat(4)

# From gfx1250 on, a flat pointer can reach another lane's scratch. So every processor must be known to be older.
may_share_scratch() <= features(_, Processor, _) & ~has_private_scratch(Processor)
has_private_scratch(Processor) <= features(_, Processor, _) & (Processor >= "gfx6") & (Processor < "gfx:")
has_private_scratch(Processor) <= features(_, Processor, _) & (Processor >= "gfx10") & (Processor < "gfx12")
+has_private_scratch("gfx1200")
+has_private_scratch("gfx1201")
+has_private_scratch("gfx12-generic")
thread_private_space(5) <= has_body(_) & ~may_share_scratch()

+barrier("llvm.amdgcn.s.barrier")
+barrier("llvm.amdgcn.s.barrier.signal")
+barrier("llvm.amdgcn.s.barrier.wait")
+barrier("llvm.amdgcn.wave.barrier")
+barrier("llvm.amdgcn.sched.barrier")
+barrier("llvm.amdgcn.s.waitcnt")
