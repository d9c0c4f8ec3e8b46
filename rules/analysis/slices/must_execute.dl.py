"""Is a function certain to access a slice, once it is called?

    define i32 @f(ptr %p, ptr %q) {
      %a = load i32, ptr %p       ; certain
      call void @check()          ; may throw or exit,
      %b = load i32, ptr %q       ; so this load is not certain, although it post-dominates the entry
"""

may_leave(I) <= may_unwind(I)
may_leave(I) <= may_not_return(I)
may_leave(I) <= leaves(I, _, "returns")
examined_function(F) <= not_dereferenceable(P, _) & parameter(P, F, _)
(earliest_exit[B] == min_(I, order_by=I)) <= may_leave(I) & instruction(I, B, F) & examined_function(F)
first_exit(B, I) <= (earliest_exit[B] == I)

# A forward dataflow: on some path, nothing has accessed the slice before access N of block B.
unaccessed(P, At, B, 0) <= not_dereferenceable(P, At) & parameter(P, F, _) & entry(F, B)
unaccessed(P, At, B, N + 1) <= unaccessed(P, At, B, N) & nth_access(P, At, B, N, C) & may_not_access(P, At, C)
unaccessed(P, At, Next, 0) <= (
    unaccessed(P, At, B, N) & ~nth_access(P, At, B, N, _) & ~first_exit(B, _) & edge(B, Next))

may_not_access(P, At, C) <= exit_before_access(Q, Step, _) & forwards_slice(P, At, C, Q, Step)
may_not_access(P, At, I) <= conditional_access(P, I) & nth_access(P, At, _, _, I)
may_not_access(P, At, C) <= recursive_call(C) & forwards_slice(P, At, C, _, _)

#: internal exit_before_access(P: value, Slice: number, Exit: instruction)
#: The function may get as far as Exit, and no further, without having accessed this slice. Derived only for a slice
#: that is `not_dereferenceable`.
exit_before_access(P, At, Exit) <= unaccessed(P, At, B, N) & ~nth_access(P, At, B, N, _) & first_exit(B, Exit)
exit_before_access(P, At, Exit) <= (
    unaccessed(P, At, B, N) & nth_access(P, At, B, N, I) & first_exit(B, Exit) & (Exit < I))
