"""Memory SSA, and the walks that find what lies between a parameter's accesses and the ends of its function.

A state of memory is named by the instruction that made it, by the block whose phi merges it, or by the entry block.
"""

#: open wants_memory_ssa(F: function)
#: Memory SSA is built only for these functions.
wants_memory_ssa(F) <= shared_read(P, _, _) & parameter(P, F, _)

#: memory_def(I: instruction)
#: I may change memory, or make another thread's change visible.
memory_def(I) <= examined(I) & acts_on(I, _, "writes")
memory_def(I) <= examined(I) & does(I, "writes")
memory_def(I) <= examined(I) & does(I, "synchronises")
examined(I) <= wants_memory_ssa(F) & instruction(I, _, F)

#: memory_use(I: instruction)
#: I may read memory, and is no def.
memory_use(I) <= examined(I) & acts_on(I, _, "reads") & ~memory_def(I)
memory_use(I) <= examined(I) & does(I, "reads") & ~memory_def(I)

#: memory_phi(B: block)
#: Different states of memory meet at B.
memory_phi(Join) <= memory_def(I) & instruction(I, B, _) & frontier(B, Join)
memory_phi(Join) <= memory_phi(B) & frontier(B, Join)

state_after(B, B) <= wants_memory_ssa(F) & entry(F, B)
state_after(B, B) <= memory_phi(B)
state_after(I, I) <= memory_def(I)
state_after(I, State) <= state_after(Before, State) & (I == Before + 1) & examined(I) & ~memory_def(I)
state_after(B, State) <= (
    state_after(End, State) & block(Above, _, End) & immediate_dominator(B, Above) & ~memory_phi(B))

#: previous_state(State: value, Before: value)
#: A def follows this state, or a phi merges it.
previous_state(I, State) <= memory_def(I) & (Before == I - 1) & state_after(Before, State)
previous_state(B, State) <= memory_phi(B) & edge(From, B) & block(From, _, End) & state_after(End, State)

# A location is a parameter's slices of one TBAA type ("" for any). Other pointers lie at no known offset from it,
# so nothing else tells one slice from another.
typed_as(I, Type) <= access_type(I, Type)
shared_read(P, Type, I) <= reads_parameter(P, I) & ~byval(P) & typed_as(I, Type)
shared_read(P, "", I) <= reads_parameter(P, I) & ~byval(P) & ~typed_as(I, _)
shared_write(P, Type, I) <= writes_parameter(P, I) & typed_as(I, Type)
shared_write(P, "", I) <= writes_parameter(P, I) & ~typed_as(I, _)

before_read(P, Type, State) <= shared_read(P, Type, I) & (Before == I - 1) & state_after(Before, State)
before_read(P, Type, Earlier) <= before_read(P, Type, State) & previous_state(State, Earlier)

#: clobbers(I: instruction, P: value)
#: I may change bytes of P under another name, between the entry and a read of them.
clobbers(I, P) <= before_read(P, Type, I) & may_touch(I, P, Type, "writes")

# Memory SSA links only writers, and a store that moves must also mind readers: so walk every point after it.
at_or_after_write(P, Type, I) <= shared_write(P, Type, I)
at_or_after_write(P, Type, I) <= after_write(P, Type, I)
after_write(P, Type, I) <= at_or_after_write(P, Type, Before) & (I == Before + 1) & instruction(I, _, _)
after_write(P, Type, Next) <= at_or_after_write(P, Type, End) & block(B, _, End) & edge(B, Next)
