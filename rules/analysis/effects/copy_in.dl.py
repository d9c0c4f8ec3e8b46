"""Would a call behave the same if it were given a copy of a slot?

    call void @show(ptr %x)           =>      store i32 %x.value, ptr %x.copy
                                              call void @show(ptr %x.copy)

If so, the slot can live in a register although the callee goes on taking a pointer. This is Fortran's copy-in.
"""

#: internal may_copy_in(S: value, C: instruction, Q: value)
#: The call C only reads the slot S, through Q. Nor does it return the pointer, which would point into the copy.
may_copy_in(S, C, Q) <= (
    passes(S, _, C, Q) & slot(S, _) & ~parameter_mod_ref(Q, "writes") & ~parameter_mod_ref(Q, "captures")
    & ~returns_argument(_, _, Q, _) & parameter(Q, G, _) & ~trait(G, "intrinsic"))
