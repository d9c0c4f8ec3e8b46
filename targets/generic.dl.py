"""A machine with no file of its own. Nothing is known of its address spaces, and it has the small fallback budgets."""

+kernel_convention("spir_kernel")
