"""The rule files that decide what is safe and what pays."""
