"""Evaluate rules as machine code, which repays its compilation on large modules."""
