"""Benchmarks: what promote-dl gains on real programs, beside LLVM's own passes, and what it costs."""
