"""Where must a variable be in memory, if its address goes to code that the rules cannot follow?

    store float %x, ptr %top          ; pending: nothing has needed this store yet
    %y = load float, ptr %argument    ; cannot be %top, which did not exist when the argument was passed
    call void @report(ptr %top)       ; an observer: it may read or write %top, and keep the address
    call void @other()                ; so from here on this is one too
"""

#: internal cold_block(B: block)
#: B has a call that is `cold` or `noreturn`.
cold_block(B) <= cold(Set) & call(C, _, Set) & instruction(C, B, _)
cold_block(B) <= cold(Set) & function(G, Set) & callee(C, G, _) & instruction(C, B, _)
cold(Set) <= has_attribute(Set, Name) & Name.in_(("cold", "noreturn"))

# Elsewhere no store could move to where it runs less often.
has_hot_and_cold(F) <= cold_block(B) & block(B, F, _)
has_hot_and_cold(F) <= back_edge(I) & instruction(I, _, F)

#: internal whole_access(S: value, I: instruction, T: type, Mode: symbol)
#: I "reads" or "writes" all of the slot S as one T, and S cannot be sliced.
whole_access(S, I, T, "writes") <= (
    static_slot(S, Bytes) & ~sliceable(S) & store(I, S, 0, Bytes, T) & slot(S, F) & has_hot_and_cold(F)
    & ~fixed_body(F, _))
whole_access(S, I, T, "reads") <= whole_access(S, _, _, "writes") & extent(S, Bytes) & load(I, S, 0, Bytes, T)

#: internal escaped_scalar(S: value, T: type)
#: All of those accesses of S have the type T, and its function has few enough such slots to follow each.
escaped_scalar(S, T) <= (
    whole_access(S, _, T, "writes") & ~has_two_types(S) & slot(S, F) & (scalars[F] == N)
    & most_walks(F, "instructions", Most) & (N <= Most))
(scalars[F] == sum_(One, for_each=(S,))) <= accessed_as(S, _) & slot(S, F) & (One == 1)
has_two_types(S) <= accessed_as(S, T) & accessed_as(S, Other) & (T != Other)
accessed_as(S, T) <= whole_access(S, _, T, _)

# Observers

# Before S is captured, no other name reaches it. After that, ask about all that goes beyond the function's own objects.
capture_query(S, I) <= escaped_scalar(S, _) & capture(S, _) & slot(S, F) & reaches_outside(F, I)
alias_query(I, S, "", Mode) <= escaped_scalar(S, _) & captured_before(S, I) & access_mode(Mode)
reaches_outside(F, I) <= has_scalars(F) & instruction(I, _, F) & instruction_effect(I, _)
reaches_outside(F, I) <= has_scalars(F) & instruction(I, _, F) & mod_ref(I, V, _) & points_to_untracked(V, _)
has_scalars(F) <= escaped_scalar(S, _) & slot(S, F)

#: internal observer(S: value, I: instruction, Mode: symbol)
#: I is no `whole_access`, but may read or write the `escaped_scalar` S, or let another thread do so.
observer(S, I, Mode) <= (
    escaped_scalar(S, _) & based_on(V, S) & mod_ref(I, V, Mode) & access_mode(Mode) & ~whole_access(S, I, _, Mode))
observer(S, I, Mode) <= escaped_scalar(S, _) & captured_before(S, I) & may_touch(I, S, "", Mode)
observer(S, I, "writes") <= escaped_scalar(S, _) & captured_before(S, I) & may_share(I, S)
observer(S, I, "reads") <= escaped_scalar(S, _) & may_be_published(S) & capture_query(S, I) & may_release(I)

# Stores that nothing has needed yet

#: internal pending_store(S: value, Point: value)
#: On some path to this point, S has been stored to, and no observer or lifetime marker has come since.
pending_store(S, Next) <= pending_after(S, Point) & next_point(Point, Next) & ~lifetime_marker(Next, S)

#: internal pending_after(S: value, Point: value)
#: Likewise, just after this point.
pending_after(S, I) <= escaped_scalar(S, _) & whole_access(S, I, _, "writes")
pending_after(S, Point) <= pending_store(S, Point) & ~observer(S, Point, _)

#: internal write_back(S: value, I: instruction)
#: The observer I may be the first to need a store to S.
write_back(S, I) <= pending_store(S, I) & observer(S, I, _)
