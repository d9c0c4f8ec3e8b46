"""May a function read a `byval` argument where its caller, or the host, has put it?

    call i32 @f(ptr byval([128 x i32]) %p)       =>      call i32 @f.promoted(ptr %p)

It may if it only reads the argument, and nothing writes the original while it runs.
"""

#: internal needs_byval(Q: value, Reason: symbol, Witness: value)
#: Because of the witness, Q must be a copy: at the call if the witness is one of its function, and otherwise always.
needs_byval(Q, "copy-written", I) <= byval_copy(Q, _) & copy_use(Q, I, "writes") & ~copy_use(Q, I, "captures")
needs_byval(Q, "copy-address", I) <= byval_copy(Q, _) & address_matters(Q, I) & parameter(Q, F, _) & ~kernel(F)
needs_byval(Q, "copy-address", I) <= byval_copy(Q, _) & copy_use(Q, I, "captures")
needs_byval(Q, Reason, C) <= call_needs_copy(C, Q, Reason)

byval_call(C, Q, F) <= read_only_byval(Q) & binds(C, Q, _, _) & call(C, F, _)
call_needs_copy(C, Q, "source-written") <= byval_call(C, Q, _) & binds(C, Q, Base, _) & may_access(C, Base, "writes")
call_needs_copy(C, Q, "copy-placement") <= byval_call(C, Q, _) & cannot_clone_for(C, Q)
call_needs_copy(C, Q, "copy-placement") <= byval_call(C, Q, _) & ~space(Q, 0)
call_needs_copy(C, Q, "copy-placement") <= byval_call(C, Q, F) & ~null_is_invalid(F)

# Only a stated alignment is also a promise about the caller's pointer.
call_needs_copy(C, Q, "copy-placement") <= byval_call(C, Q, _) & ~alignment(Q, _)

# LLVM folds a punning memcpy into the call's own copy. The clone loses its TBAA types, but its callees keep theirs.
call_needs_copy(C, Q, "copy-placement") <= (
    byval_call(C, Q, _) & relies_on_type(Q) & binds(C, Q, Base, _) & ~has_any_type(Base))
relies_on_type(Q) <= read_only_byval(Q) & uses_tbaa() & may_pass(Q, _, R) & ~byval(R)
relies_on_type(Q) <= read_only_byval(Q) & subscripted(Q)

# The call can be no jump once it points into its caller's frame.
call_needs_copy(C, Q, "copy-placement") <= byval_call(C, Q, _) & parameter(Q, G, _) & tail_call_end(_, G)

#: internal may_pass_original(C: instruction, Q: value)
#: The call C may pass a pointer to the original for the `byval` parameter Q.
may_pass_original(C, Q) <= byval_call(C, Q, _) & ~call_needs_copy(C, Q, _)

# A kernel's parameter lies in memory that all threads share and none may write. The back end copies it if it may be
# written, or if its address goes to a call and it lacks the target's attribute.

#: internal may_read_in_place(P: value, Attribute: symbol)
#: P is a `byval` parameter of a kernel, and this attribute would be true of it.
may_read_in_place(P, Attribute) <= (
    read_only_byval(P) & parameter(P, F, _) & kernel(F) & in_place_attribute(F, Attribute) & ~fixed_body(F, _)
    & ~needs_own_space(P, _))

#: internal needs_own_space(P: value, C: instruction)
#: The call C takes the `byval` parameter P for something on the stack.
needs_own_space(P, C) <= read_only_byval(P) & may_pass(P, C, Q) & assumes_space(Q)
