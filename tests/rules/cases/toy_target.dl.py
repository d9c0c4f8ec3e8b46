"""A machine with float registers, of which its calls use none."""

register_cost(T, "float", 1) <= type_kind(T, "float", _)
