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
