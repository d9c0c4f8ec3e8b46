"""The public relations of the first release.

A stored rule file may have a helper of any other name, even one that has since become public. So never add to this.
"""

_NAMES = """
access access_alignment access_type acts_on advice alignment allows always_promotes always_returns annotation
architecture argument argument_alignment attributes avoidable back_edge barrier based_on binds block blocked budget
budget_name budget_option bulky byval call call_trait callee choice clobbers constant_offset constant_space
constant_variable convention copy crowded_out cut default_budget depends_on_features direct_call disjoint_spaces
dissolves_into does does_not_capture edge effect entry escapes exact exposed extends extent features fill fixed_call
flagged floods_results foreign forwards freed frees_slot frontier frozen function function_attribute given
global_variable hands_on has_attribute has_body held immediate_dominator immovable in_place incoming indexes
initial_value instruction integer_type irregular_access kernel kernel_convention largest_offset leaks leaves lends
limit linkage lists_feature load loop_must_progress lost_on_unwind may_alias may_borrow may_not_return may_share
may_touch may_trap may_unwind memory_def memory_phi memory_use mentions_function merges misshapen module_flag movable
needs needs_privacy never next_hop no_loan non_integral not_private null_pointer only_reads opaque ordering
out_of_rounds outgoing overlaps parameter passes passes_null pinned plain_convention pointer_type points_into
previous_state promoted promotes_with reason recursive_call register_cost replaceable result result_escapes
returns_argument rides_through rival room safe_on scaled_index see_also selects_values shortfall side_issue signature
signature_part slice_alignment sliceable slot slot_trait space splits spoils_jump stands_alone store stored_value
tests_null thread_private_space through too_wide touches tracked_object trait travels_as_integer type_kind type_parent
typed_slice unguarded unknown_instruction unknown_pointer unwinds_to upsets vector veto wants_memory_ssa witness_label
"""
RESERVED = frozenset(_NAMES.split())
