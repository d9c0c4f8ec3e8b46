"""A machine with float registers, of which its calls use none."""

+describes_types()
register_cost(T, "float", 1) <= type_kind(T, "float", _)
