"""AMD GPUs. The budgets were measured on gfx90a."""

+architecture("amdgcn")

+kernel_convention("amdgpu_kernel")
+kernel_convention("spir_kernel")
+plain_convention("amdgpu_gfx")
+describes_types()

# One result too many sends them all to scratch.
+default_budget("argument-registers", 31)
+default_budget("result-registers", 32)
+default_budget("jump-registers", 31)

# A select is one instruction, and cheaper than a trip to memory until the array crowds the registers.
+default_budget("array-elements", 16)
+default_budget("array-bytes", 128)

# Up to 8 elements the back end makes selects too. Past that, a uniform index takes it far fewer instructions.
+default_budget("back-end-elements", 8)
+default_budget("back-end-bytes", 128)

# Results that a caller ignores still crowd its registers, and it spills.
+default_budget("null-registers", 2)

# The back end allocates registers across functions.
+tail_calls_cost_saves()
+default_budget("unsaved-registers", 40)

+default_budget("loop-iterations", 8)
+default_budget("unrolled-instructions", 4096)

# Registers decide the occupancy, so a promotion that frees no slot may take none.
+default_budget("in-place-registers", 0)

# 64 registers allow the most waves, but the allocator passes over the 16 of those that a callee would have to save.
+default_budget("occupancy-registers", 48)

# `family(Prefix, Registers, Granule, Waves)`: a SIMD has so many VGPRs for each lane of its usual wave, hands them out
# a granule at a time, and holds so many waves at most. The longest prefix of the processor's name counts.
+family("", 256, 4, 10)
+family("gfx90a", 512, 8, 8)
+family("gfx94", 512, 8, 8)
+family("gfx95", 512, 8, 8)
+family("gfx9-4-", 512, 8, 8)
+family("gfx1", 1024, 16, 16)
+family("gfx101", 1024, 8, 20)
+family("gfx10-1-", 1024, 8, 20)
+family("gfx1100", 1536, 24, 16)
+family("gfx1101", 1536, 24, 16)
+family("gfx1151", 1536, 24, 16)
+family("gfx120", 1536, 24, 16)
+family("gfx12-", 1536, 24, 16)
(family_of[K] == max_(Prefix, order_by=Prefix)) <= (
    kernel(K) & features(K, Processor, _) & family(Prefix, _, _, _) & (Processor.startswith(Prefix) == True))

# From gfx10 on a wave has 32 lanes, unless the kernel asks for 64, and so for twice the room.
is_rdna(K) <= kernel(K) & features(K, Processor, _) & (Processor.startswith("gfx1") == True)
has_feature(K, Feature) <= kernel(K) & features(K, _, Features) & lists_feature(Features, Feature)
lanes(K, 32, 1) <= is_rdna(K) & ~has_feature(K, "+wavefrontsize64")
lanes(K, 64, 2) <= is_rdna(K) & has_feature(K, "+wavefrontsize64")
lanes(K, 64, 1) <= kernel(K) & ~is_rdna(K)

# The waves of a work-group must fit on four SIMDs at once, or on two in RDNA's CU mode.
is_gfx125(K) <= kernel(K) & features(K, Processor, _) & (Processor.startswith("gfx125") == True)
simds(K, 2) <= is_rdna(K) & has_feature(K, "+cumode") & ~is_gfx125(K)
simds(K, 4) <= kernel(K) & ~is_rdna(K)
simds(K, 4) <= is_rdna(K) & ~has_feature(K, "+cumode")
simds(K, 4) <= is_gfx125(K)

kernel_number(K, Name, Position, N) <= kernel(K) & function(K, Set) & attribute_number(Set, Name, Position, N) & (N > 0)
group_size(K, Threads) <= kernel_number(K, "amdgpu-flat-work-group-size", 1, Threads)
group_size(K, 1024) <= kernel(K) & ~kernel_number(K, "amdgpu-flat-work-group-size", 1, _)
least_waves(K, (Threads + Simds * Lanes - 1) // (Simds * Lanes)) <= (
    group_size(K, Threads) & simds(K, Simds) & lanes(K, Lanes, _))
least_waves(K, Waves) <= (
    kernel_number(K, "amdgpu-waves-per-eu", 0, Waves) & (family_of[K] == Prefix) & family(Prefix, _, _, Most)
    & (Waves <= Most))

register_limit(K, File // Waves // Granule * Granule // Share) <= (
    least_waves(K, Waves) & (family_of[K] == Prefix) & family(Prefix, File, Granule, _) & lanes(K, _, Share))

register_file(K, File // Share) <= (family_of[K] == Prefix) & family(Prefix, File, _, _) & lanes(K, _, Share)

# An instruction can name only so many.
register_limit(K, 256) <= kernel(K) & ~is_gfx125(K)

# Where VGPRs and AGPRs share a file of 512, LLVM doubles the number that a kernel asks for.
register_limit(K, N) <= kernel_number(K, "amdgpu-num-vgpr", 0, N) & ~has_unified_file(K)
register_limit(K, 2 * N) <= kernel_number(K, "amdgpu-num-vgpr", 0, N) & has_unified_file(K)
has_unified_file(K) <= (family_of[K] == Prefix) & family(Prefix, 512, _, _)
states_occupancy(K) <= kernel_number(K, Name, 0, _) & Name.in_(("amdgpu-waves-per-eu", "amdgpu-num-vgpr"))
+cap_attribute("amdgpu-waves-per-eu", "waves")

# Two 16-bit lanes share a register.
register_cost(T, "general", (Count + 1) // 2) <= vector(T, Count, Element) & type_kind(Element, _, 16)

# LLVM 15 crashes on it.
+unpassable_type("<1 x i8>")

# Before gfx8 a half is passed as a float, which changes the bits of a NaN.
is_for(Prefix) <= features(_, Processor, _) & Prefix.in_(("gfx6", "gfx7")) & (Processor.startswith(Prefix) == True)
lacks_half() <= is_for(_)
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

# A flat access must find out which memory it goes to, and takes a 64-bit address.
+private_pointer_space(5)

# Before gfx940 and gfx11, LLVM reaches scratch by buffer instructions, a word at a time.
widest_private_access(F, 4) <= features(F, _, _) & ~has_scratch_instructions(F)
has_scratch_instructions(F) <= features(F, _, Features) & lists_feature(Features, "+enable-flat-scratch")
has_scratch_instructions(F) <= (
    Prefix.in_(("gfx94", "gfx95", "gfx9-4-", "gfx11", "gfx12")) & features(F, Processor, _)
    & (Processor.startswith(Prefix) == True))

+constant_space(4)
+constant_space(6)

# A cast from LDS or scratch needs registers that a function's "amdgpu-no-..." attributes may have given up. And gfx6
# has no flat instructions.
lacks_flat() <= is_for("gfx6")
casts_to_flat(1) <= has_body(_) & ~lacks_flat()
casts_to_flat(4) <= has_body(_) & ~lacks_flat()
constant_data_space(4) <= casts_to_flat(4)

# From gfx1250 on, a flat pointer can reach another lane's scratch. So every processor must be known to be older.
may_share_scratch() <= features(_, Processor, _) & ~has_private_scratch(Processor)
has_private_scratch(Processor) <= (
    Prefix.in_(("gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx11", "gfx120", "gfx12-generic"))
    & features(_, Processor, _) & (Processor.startswith(Prefix) == True))
thread_private_space(5) <= has_body(_) & ~may_share_scratch()

+barrier("llvm.amdgcn.s.barrier")
+barrier("llvm.amdgcn.s.barrier.signal")
+barrier("llvm.amdgcn.s.barrier.wait")
+barrier("llvm.amdgcn.wave.barrier")
+barrier("llvm.amdgcn.sched.barrier")
+barrier("llvm.amdgcn.s.waitcnt")
