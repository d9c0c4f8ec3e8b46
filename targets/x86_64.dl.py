"""x86-64."""

+architecture("x86_64")
+architecture("amd64")
+is_cpu()
+describes_types()

+default_budget("register-bits", 64)

# Arguments past the sixth go on the stack, which costs no more than the slot they came from.
+default_budget("argument-registers", 16)
+default_budget("float-argument-registers", 16)

# But a call with arguments on the stack is no jump, and Windows has only four registers for them.
+default_budget("jump-registers", 4)

# Windows passes a vector, or anything wider than a register, by its address.
may_pass_in_memory(T) <= vector(T, _, _)
may_pass_in_memory(T) <= type_kind(T, _, Bits) & (Bits > 64)

# A fourth integer sends every result to memory. A third float goes through x87, which changes the bits of a NaN.
+default_budget("result-registers", 3)
+default_budget("float-result-registers", 2)

register_cost(T, "float", 1) <= type_kind(T, "float", _)
register_cost(T, "float", (Bits + 127) // 128) <= type_kind(T, "vector", Bits)

# Older back ends pass this as a float.
+travels_as_integer("half")

# A short vector of one lane, or of an odd number, is returned as scalars.
travels_as_integer(T) <= vector(T, Count, _) & (Count % 2 == 1)

# Without SSE, as in a kernel, there are no float registers.
lacks_sse() <= lists_feature(_, Feature) & Feature.in_(("-sse", "-sse2", "+soft-float"))
travels_as_integer(T) <= lacks_sse() & depends_on_features(T)

depends_on_features(T) <= type_kind(T, Kind, _) & Kind.in_(("float", "vector"))

# `__ptr64` is a plain pointer. A cast to `__ptr32` drops bits, and one to a segment (256 to 258) changes the object.
+cast_keeps_object(0, 272)

+constant_data_space(0)
