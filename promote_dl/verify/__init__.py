"""Run two versions of a module on the CPU, on generated inputs, and compare what they do."""
