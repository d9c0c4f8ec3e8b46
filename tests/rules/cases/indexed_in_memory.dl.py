"""NVPTX's way with an indexed vector, for cases that run on the host."""

+indexes_in_memory("<4 x i32>")
