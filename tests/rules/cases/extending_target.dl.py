"""A machine that is like BPF, but has two results."""

+extends("bpf")
+budget("result-registers", 2)
