"""Memory SSA: what is the nearest clobber of each location that a callee reads?

    define i32 @f(ptr %p, ptr %q) {
      %s = alloca i32
      store i32 0, ptr %q         ; 1 = MemoryDef(liveOnEntry)      the nearest clobber, unless %p and %q cannot alias
      store i32 0, ptr %s         ; 2 = MemoryDef(1)
      %v = load i32, ptr %p       ; MemoryUse(2)                    2 is its defining access

A state of memory is named by the def that made it, by the block whose phi merges it, or by the entry block, which
stands for LLVM's liveOnEntry. A location with no clobber is read as it was on entry, so its loads may move there.
"""

#: open wants_memory_ssa(F: function)
#: Memory SSA is built only for these functions.
wants_memory_ssa(F) <= location_read(P, _, _) & parameter(P, F, _)
wants_memory_ssa(F) <= reads_a_copy(F)
reads_a_copy(F) <= read_only_copy(S, _, _, _) & slot(S, F)

# Defs, uses and phis

#: memory_def(I: instruction)
#: I may change memory, or make another thread's change visible.
memory_def(I) <= examined(I) & mod_ref(I, _, "writes")
memory_def(I) <= examined(I) & instruction_effect(I, "writes")
memory_def(I) <= examined(I) & instruction_effect(I, "synchronises")
examined(I) <= wants_memory_ssa(F) & instruction(I, _, F)

# The source of a copy is read later than it was, so the end of its life counts too. A lifetime marker has no number:
# the instruction after it stands for it.
memory_def(I) <= reads_a_copy(F) & instruction(I, _, F) & may_end_lifetime(I)
may_end_lifetime(I) <= lifetime_marker(I, _)
may_end_lifetime(C) <= instruction_effect(C, "frees")
may_end_lifetime(C) <= leaves_poison(C, _)

#: memory_use(I: instruction)
#: I may read memory, and is no def.
memory_use(I) <= examined(I) & mod_ref(I, _, "reads") & ~memory_def(I)
memory_use(I) <= examined(I) & instruction_effect(I, "reads") & ~memory_def(I)

# A load that promotion would move is a use, even where an attribute of the callee that holds it denies the read.
memory_use(I) <= location_read(_, _, I) & ~memory_def(I)

#: memory_phi(B: block)
#: Different states of memory meet at B.
memory_phi(Join) <= memory_def(I) & instruction(I, B, _) & frontier(B, Join)
memory_phi(Join) <= memory_phi(B) & frontier(B, Join)

# The chain from each access to the one that defines it

#: internal state_after(Point: value, State: value)
#: The state of memory after this instruction, or at the start of this block.
state_after(B, B) <= wants_memory_ssa(F) & entry(F, B)
state_after(B, B) <= memory_phi(B)
state_after(I, I) <= memory_def(I)
state_after(I, State) <= state_after(Before, State) & (I == Before + 1) & examined(I) & ~memory_def(I)
state_after(B, State) <= (
    state_after(End, State) & block(Above, _, End) & immediate_dominator(B, Above) & ~memory_phi(B))

#: internal defining_access(I: instruction, State: value)
#: The use or def I sees this state of memory.
defining_access(I, State) <= memory_use(I) & (Before == I - 1) & state_after(Before, State)
defining_access(I, State) <= memory_def(I) & (Before == I - 1) & state_after(Before, State)

#: previous_state(State: value, Before: value)
#: A def follows this state, or a phi merges it.
previous_state(Def, State) <= memory_def(Def) & defining_access(Def, State)
previous_state(B, State) <= memory_phi(B) & edge(From, B) & block(From, _, End) & state_after(End, State)

# The walk: up the chain from each read, through every operand of a phi, as far as the first clobber

writable_location(F, P, Type) <= location_read(P, Type, _) & parameter(P, F, _) & ~in_constant_memory(P)
alias_query(Def, P, Type, "writes") <= memory_def(Def) & instruction(Def, _, F) & writable_location(F, P, Type)

# The two kinds of clobber have different remedies, so each has its own walk, and one does not hide the other.
may_clobber(Def, P, Type, "writes") <= may_touch(Def, P, Type, "writes")
may_clobber(Def, P, Type, "synchronises") <= may_share(Def, P) & writable_location(_, P, Type)

# A location that no def of its function may clobber needs no walk.
needs_walk(P, Type, How) <= may_clobber(_, P, Type, How)
walks_to(P, Type, How, State) <= needs_walk(P, Type, How) & location_read(P, Type, I) & defining_access(I, State)
walks_to(P, Type, How, Earlier) <= (
    walks_to(P, Type, How, State) & ~may_clobber(State, P, Type, How) & previous_state(State, Earlier))

#: internal nearest_clobber(P: value, Type: symbol, How: symbol, Def: instruction)
#: On some path to a read of this location, Def is the last that may write it through another pointer (How is
#: "writes"), or the last that may let another thread do so ("synchronises").
nearest_clobber(P, Type, How, Def) <= walks_to(P, Type, How, Def) & may_clobber(Def, P, Type, How)
