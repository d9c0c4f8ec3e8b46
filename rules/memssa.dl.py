"""Memory SSA: which writes may come before a read?

    define i32 @f(ptr %p, ptr %q) {
      store i32 0, ptr %q         ; 1 = MemoryDef(liveOnEntry)
      %v = load i32, ptr %p       ; MemoryUse(1)

A state of memory is named by the instruction that made it, by the block whose phi merges it, or by the entry block.
"""

#: open wants_memory_ssa(F: function)
#: Memory SSA is built only for these functions.
wants_memory_ssa(F) <= location_read(P, _, _) & parameter(P, F, _)

#: memory_def(I: instruction)
#: I may change memory, or make another thread's change visible.
memory_def(I) <= examined(I) & mod_ref(I, _, "writes")
memory_def(I) <= examined(I) & instruction_effect(I, "writes")
memory_def(I) <= examined(I) & instruction_effect(I, "synchronises")
examined(I) <= wants_memory_ssa(F) & instruction(I, _, F)

#: memory_use(I: instruction)
#: I may read memory, and is no def.
memory_use(I) <= examined(I) & mod_ref(I, _, "reads") & ~memory_def(I)
memory_use(I) <= examined(I) & instruction_effect(I, "reads") & ~memory_def(I)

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

#: internal before_read(P: value, Type: symbol, State: value)
#: This state of memory lies between the entry and a read of the location.
before_read(P, Type, State) <= location_read(P, Type, I) & (Before == I - 1) & state_after(Before, State)
before_read(P, Type, Earlier) <= before_read(P, Type, State) & previous_state(State, Earlier)
