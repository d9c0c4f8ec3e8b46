"""Pass pointer arguments as values in LLVM IR, and explain every refusal."""
