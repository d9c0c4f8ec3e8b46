"""Is every use of an object one that the rules understand, and that the rewriter may replace?

    store i32 0, ptr %p                         ; yes: known bytes
    call void @defined_here(ptr %p)             ; yes, if the callee's uses are
    %n = ptrtoint ptr %p to i64                 ; no: "converted"
    store ptr %p, ptr @g                        ; no: "stored"
"""

#: internal scratch_copy(P: value)
#: A kernel writes to its `byval` parameter P, and passes it to no call. So P is much like a slot.
scratch_copy(P) <= (
    kernel(F) & parameter(P, F, _) & byval(P) & based_on(Base, P) & mod_ref(_, Base, "writes") & ~may_pass(P, _, _)
    & ~fixed_body(F, _))

#: internal unanalysable(O: value, Reason: symbol, Witness: value)
#: Because of the witness, in O's own function, the rules cannot account for every use of O.
unanalysable(P, Reason, P) <= fixed_signature(F, Reason) & has_body(F) & parameter(P, F, _) & ~scratch_copy(P)
unanalysable(S, Reason, S) <= fixed_body(F, Reason) & slot(S, F)
unanalysable(S, "calling-convention", S) <= slot_trait(S, _)
unanalysable(S, "variable-size", S) <= slot(S, _) & ~extent(S, _)

unanalysable(O, How, I) <= address_escapes(I, Base, How) & based_on(Base, O) & ~needs_only_offset(I, O, How)
needs_only_offset(I, O, "compared") <= compares_offsets(I, O)
needs_only_offset(I, P, "returned") <= returns_choice(F, P) & leaves(I, F, "returns")

unanalysable(O, Why, I) <= irregular_access(I, Base, Why) & based_on(Base, O) & ~unsized_access(I, _, _, _)
unanalysable(O, "unsupported-type", I) <= non_integral_type(T) & load(I, Base, _, _, T) & based_on(Base, O)
unanalysable(O, "unsupported-type", I) <= non_integral_type(T) & store(I, Base, _, _, T) & based_on(Base, O)
unanalysable(O, "compared", I) <= tests_null(I, Base, _, _) & based_on(Base, O) & ~null_test_folds(I)

unanalysable(O, "unknown-callee", C) <= unbound_argument(C, Base) & ~fixed_call(C, _) & based_on(Base, O)
unanalysable(O, Reason, C) <= fixed_call(C, Reason) & argument(C, _, Base, _) & based_on(Base, O)
unanalysable(O, "external-call", C) <= may_pass(O, C, Q) & ~tracked_object(Q, _) & ~may_copy_in(O, C, Q)

# A recursion that moves the pointer along would reach ever new bytes.
unanalysable(P, "recursive-offset", C) <= advanced_to(P, C, P)
advanced_to(P, C, Q) <= recursive_call(C) & may_pass(P, C, Q) & ~passes(P, 0, C, Q) & parameter(P, _, _)
advanced_to(P, C, R) <= advanced_to(P, C, Q) & may_pass(Q, Next, R) & recursive_call(Next)

#: internal null_is_invalid(F: function)
#: In F, no object lies at the null of address space 0. In other address spaces, a slot may.
null_is_invalid(F) <= function(F, Set) & ~has_attribute(Set, "null_pointer_is_valid")
null_test_folds(I) <= tests_null(I, _, _, 0) & instruction(I, _, F) & null_is_invalid(F)
