"""A machine with no file of its own. Nothing is known of its address spaces, and it has the small fallback budgets."""

# Some machines pass floats through wider registers, which changes the bits of a NaN.
travels_as_integer(T) <= type_kind(T, "float", _)
travels_as_integer(T) <= vector(T, _, Element) & type_kind(Element, "float", _)

depends_on_features(T) <= vector(T, _, _)

+kernel_convention("spir_kernel")
