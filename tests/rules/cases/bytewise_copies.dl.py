"""NVPTX's way with fills and copies, for cases that run on the host."""

+bytewise_copies(128, 16)
+frame_unit(8)
