"""64-bit Arm, little-endian."""

+architecture("aarch64")
+architecture("arm64")
+architecture("arm64e")
+is_cpu()
+describes_types()

+default_budget("register-bits", 64)

# Arguments past the eighth go on the stack, which costs no more than the slot they came from.
+default_budget("argument-registers", 16)
+default_budget("float-argument-registers", 16)

# But a call with arguments on the stack is no jump.
+default_budget("jump-registers", 8)

# LLVM returns a struct in x0 to x7 and v0 to v7. One member more sends every result to memory.
+default_budget("result-registers", 8)
+default_budget("float-result-registers", 8)

register_cost(T, "float", 1) <= type_kind(T, "float", _)
register_cost(T, "float", (Bits + 127) // 128) <= type_kind(T, "vector", Bits)

# A wide integer starts at an even register, and so may leave one unused.
may_pass_in_memory(T) <= type_kind(T, "integer", Bits) & (Bits > 64)

# A vector of one lane, or of a number that is no power of two, may be passed as scalars.
travels_as_integer(T) <= vector(T, Count, _) & Count.not_in_((2, 4, 8, 16, 32, 64))

# With -mgeneral-regs-only, as in a kernel, there are no float registers.
lacks_floats() <= lists_feature(_, Feature) & Feature.in_(("-fp-armv8", "-neon"))
travels_as_integer(T) <= lacks_floats() & depends_on_features(T)

depends_on_features(T) <= type_kind(T, Kind, _) & Kind.in_(("float", "vector"))

+constant_data_space(0)
