"""May a variable whose address escapes live in a register between its observers?

    store i32 %a, ptr %left                       br i1 %equal, label %fine, label %fail
    br i1 %equal, label %fine, label %fail      fail:
  fail:                                  =>       store i32 %a, ptr %left.copy
    call void @mismatch(ptr %left)                call void @mismatch(ptr %left.copy)

It is stored before each observer that has a store pending, and loaded again after each that may write it. No store may
be invented: it could race with another thread, or hit a slot that is dead. So one must be pending on every path.
"""

# Backwards from each write-back, as far as a store.
awaits_store(S, I) <= write_back(S, I)
awaits_store(S, Before) <= goes_back_to(S, Before) & ~whole_access(S, Before, _, "writes")
goes_back_to(S, Before) <= awaits_store(S, Point) & next_point(Before, Point)

must_stay(S) <= goes_back_to(S, I) & observer(S, I, _)
must_stay(S) <= awaits_store(S, I) & lifetime_marker(I, S)
must_stay(S) <= awaits_store(S, B) & entry(_, B)

# No load can follow an invoke in its own block.
must_stay(S) <= observer(S, I, "writes") & block(_, _, I) & whole_access(S, _, _, "reads")

# These may reach the slot with no instruction to show for it, as a `catchpad` or a garbage collector does.
scalar_pointer(V, S) <= escaped_scalar(S, _) & based_on(V, S)
must_stay(S) <= scalar_pointer(V, S) & address_escapes(_, V, "used-as-value")
must_stay(S) <= scalar_pointer(V, S) & argument(C, _, V, _) & callee(C, G, _) & trait(G, "intrinsic")
must_stay(S) <= scalar_pointer(V, S) & lifetime_marker(_, V) & (V != S)

#: internal may_sink_stores(S: value)
#: The stores to the `escaped_scalar` S may all give way to its `write_back`s.
may_sink_stores(S) <= write_back(S, _) & ~must_stay(S)
