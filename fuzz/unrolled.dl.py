"""A saved tuning in which the kernel of a generated program has its loops unrolled, whatever that costs."""

+choice_variant("estimated, unrolled", "estimated", 0, 2)
+measured("run", "none", 1, 1, 1)
+measured("run", "estimated, unrolled", 0, 1, 1)
