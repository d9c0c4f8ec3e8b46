"""Is every use of an object one that the rules understand, and that the rewriter may replace?

    store i32 0, ptr %p                         ; yes: known bytes
    call void @defined_here(ptr %p)             ; yes, if the callee's uses are
    %a = getelementptr i32, ptr %p, i64 %i      ; no: "variable-index"
    store ptr %p, ptr @g                        ; no: "stored"
"""

#: internal unanalysable(O: value, Reason: symbol, Witness: value)
#: Because of the witness, in O's own function, the rules cannot account for every use of O.
unanalysable(P, Reason, P) <= fixed_signature(F, Reason) & has_body(F) & parameter(P, F, _)
unanalysable(S, Reason, S) <= fixed_body(F, Reason) & slot(S, F)
unanalysable(S, "calling-convention", S) <= slot_trait(S, _)
unanalysable(S, "variable-size", S) <= slot(S, _) & ~extent(S, _)

unanalysable(O, "variable-index", V) <= indexes(V, Base) & points_into(Base, O, _)
unanalysable(O, "merged-pointer", V) <= merges(V, Base, _) & points_into(Base, O, _) & ~pointer_phi(V, _, _)
unanalysable(O, How, I) <= address_escapes(I, Base, How) & points_into(Base, O, _)
unanalysable(O, Why, I) <= irregular_access(I, Base, Why) & points_into(Base, O, _)
unanalysable(O, "unsupported-type", I) <= non_integral_type(T) & typed_access(O, _, _, T, I)
unanalysable(O, "compared", I) <= tests_null(I, Base, _, _) & points_into(Base, O, _) & ~null_test_folds(I)

unanalysable(O, "unknown-callee", C) <= unbound_argument(C, Base) & ~fixed_call(C, _) & points_into(Base, O, _)
unanalysable(O, Reason, C) <= fixed_call(C, Reason) & argument(C, _, Base, _) & points_into(Base, O, _)
unanalysable(O, "external-call", C) <= passes(O, _, C, Q) & ~tracked_object(Q, _) & ~may_copy_in(O, C, Q)

# A recursion that moves the pointer along would reach ever new bytes.
unanalysable(P, "recursive-offset", C) <= advanced_to(P, C, P)
advanced_to(P, C, Q) <= recursive_call(C) & passes(P, Offset, C, Q) & (Offset != 0) & parameter(P, _, _)
advanced_to(P, C, R) <= advanced_to(P, C, Q) & passes(Q, _, Next, R) & recursive_call(Next)

#: internal null_is_invalid(F: function)
#: In F, no object lies at the null of address space 0. In other address spaces, a slot may.
null_is_invalid(F) <= function(F, Set) & ~has_attribute(Set, "null_pointer_is_valid")
null_test_folds(I) <= tests_null(I, _, _, 0) & instruction(I, _, F) & null_is_invalid(F)
