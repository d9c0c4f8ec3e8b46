"""BPF. Its back end has no way to pass a sixth argument or a second result."""

+architecture("bpf")
+architecture("bpfel")
+architecture("bpfeb")

+default_budget("register-bits", 64)
+default_budget("argument-registers", 5)
+default_budget("result-registers", 1)
