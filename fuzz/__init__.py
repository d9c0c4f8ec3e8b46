"""Differential testing: a program must print the same before the rewrite, after it, and after a later -O2."""
