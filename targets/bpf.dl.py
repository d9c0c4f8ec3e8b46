"""BPF. Its back end has no way to pass a sixth argument or a second result."""

+architecture("bpf")
+architecture("bpfel")
+architecture("bpfeb")
+is_cpu()
+describes_types()

+default_budget("register-bits", 64)
+default_budget("argument-registers", 5)
+default_budget("result-registers", 1)

# There are no floats, and LLVM 15 asks for a library call to pass some.
travels_as_integer(T) <= vector(T, _, Element) & type_kind(Element, "float", _)
