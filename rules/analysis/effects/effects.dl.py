"""What may an instruction do, apart from what it does through the pointers that it is given?

    fence release                 ; synchronises
    call void @external()         ; may have every effect, and may not return
    br label %loop                ; a back edge: the loop may never end

A call may do anything, unless a promise or an exact definition says less.
"""

#: internal instruction_effect(I: instruction, Effect: symbol)
#: I may have this effect.
instruction_effect(I, "synchronises") <= ordering(I, Ordering) & Ordering.not_in_(("unordered", "monotonic"))
instruction_effect(I, "synchronises") <= irregular_access(I, _, "volatile")
instruction_effect(I, "interacts") <= irregular_access(I, _, "volatile")
instruction_effect(I, "interacts") <= ordering(I, _)
instruction_effect(I, "unwinds") <= leaves(I, _, "unwinds")
instruction_effect(C, Effect) <= (
    call(C, _, Set) & ~direct_call(C, _) & effect_name(Effect) & ~attributes_exclude(Set, Effect))
instruction_effect(C, Effect) <= (
    effect(G, Effect) & direct_call(C, G) & call(C, _, Set) & ~attributes_exclude(Set, Effect))

# LLVM infers `nosync` in spite of a fence or an atomic that only orders memory for a signal handler.
instruction_effect(C, "synchronises") <= orders_memory(G) & callee(C, G, _)
orders_memory(F) <= ordering(I, Ordering) & Ordering.not_in_(("unordered", "monotonic")) & instruction(I, _, F)
orders_memory(F) <= orders_memory(G) & callee(C, G, _) & call(C, F, _)

#: internal may_release(I: instruction)
#: Another thread may see the stores before I, even one that learns their address only later, by a relaxed atomic.
may_release(I) <= ordering(I, Ordering) & Ordering.in_(("release", "acq_rel", "seq_cst"))
may_release(C) <= instruction_effect(C, "synchronises") & call(C, _, _)

#: effect(F: function, Effect: symbol)
#: A call of F may have this effect.
effect(F, Effect) <= function(F, _) & ~exact(F) & effect_name(Effect) & ~function_never(F, Effect)
effect(F, Effect) <= instruction_effect(I, Effect) & instruction(I, _, F) & ~function_never(F, Effect)
effect(F, Mode) <= (
    mod_ref(I, Base, Mode) & points_to_untracked(Base, _) & access_mode(Mode) & instruction(I, _, F)
    & ~function_never(F, Mode))

#: may_unwind(I: instruction)
#: An exception may leave the function at I. An invoke counts, since its handler need not match.
may_unwind(I) <= instruction_effect(I, "unwinds") & instruction(I, _, F) & ~function_never(F, "unwinds")

# A loop or a recursion is known to end if it must make progress, and ending is its only way to do so.
repeats(I) <= back_edge(I)
repeats(C) <= recursive_call(C)
must_progress(I) <= loop_must_progress(I)
must_progress(I) <= repeats(I) & instruction(I, _, F) & function(F, Set) & has_attribute(Set, "mustprogress")
must_end(I) <= must_progress(I) & instruction(I, _, F) & exact(F) & ~effect(F, "interacts")

may_diverge(I) <= repeats(I) & ~must_end(I)
may_diverge(I) <= irregular_access(I, _, "volatile")
may_diverge(C) <= call(C, _, Set) & ~direct_call(C, _) & ~attributes_exclude(Set, "diverges")
may_diverge(C) <= diverges(G) & direct_call(C, G) & call(C, _, Set) & ~attributes_exclude(Set, "diverges")

#: may_not_return(I: instruction)
#: The program may exit, jump away or run for ever at I.
may_not_return(I) <= may_diverge(I) & instruction(I, _, F) & ~function_never(F, "diverges")

diverges(F) <= function(F, _) & ~exact(F) & ~function_never(F, "diverges")
diverges(F) <= may_not_return(I) & instruction(I, _, F)
