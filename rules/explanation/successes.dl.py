"""What should a report say of a promotion?

    call void @f(ptr %s)        ; "safe: it points to a local variable that nothing else can see", and "frees %s"
"""

promotes(C, Q) <= always_promotes(C, Q)
promotes(C, Q) <= promotes_with(C, Q, _)

#: safe_on(Q: value, Ground: symbol, C: instruction)
#: The call C passes Q as values, on the ground that holds for "any-pointer", for a "private" object or for "null".
safe_on(Q, "any-pointer", C) <= promotes(C, Q) & movable(C, Q)
safe_on(Q, "private", C) <= promotes(C, Q) & ~movable(C, Q) & ~passes_null(C, Q)
safe_on(Q, "null", C) <= promotes(C, Q) & ~movable(C, Q) & passes_null(C, Q)

#: dissolves_into(O: value, Q: value)
#: O leaves memory, and some call hands its values on to Q.
dissolves_into(S, Q) <= dissolved(S) & forwards(S, _, C, Q) & promotes(C, Q)
dissolves_into(P, Q) <= promoted(P) & forwards(P, _, C, Q) & promotes(C, Q)

#: given(Q: value, C: instruction)
#: The call C passes a pointer for Q.
given(Q, C) <= binds(C, Q, _, _)

#: internal elision(O: value, Way: symbol, Witness: instruction)
#: A copy of O, or the stores to it, go in this way. The witness is the place to show.
elision(S, Way, I) <= elided(S, Way) & other_side(S, Way, I, _, _)
elision(S, "constant", I) <= constant_contents(S, I, _, _, _)
elision(Q, "original", C) <= passes_original(C, Q)
elision(P, "in-place", C) <= read_in_place(P, _) & may_pass(P, C, _)
elision(P, "unpacked", I) <= unpacked(P) & access(P, _, _, "writes", I)
elision(S, "sunk", I) <= sinks_stores(S) & write_back(S, I)

#: internal holds_copy(P: value)
#: A call in this module, or the back end, makes a copy for the `byval` parameter P.
holds_copy(P) <= byval_copy(P, _) & given(P, _)
holds_copy(P) <= byval_copy(P, _) & copy_stays(P, _, _) & parameter(P, F, _) & kernel(F)
