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

other_use(S, I, Mode) <= escaped_scalar(S, _) & based_on(V, S) & mod_ref(I, V, Mode) & ~whole_access(S, I, _, Mode)
(first_capture[S, B] == min_(I, order_by=I)) <= other_use(S, I, "captures") & instruction(I, B, _)
captured_on_entry(S, Next) <= (first_capture[S, B] == _) & edge(B, Next)
captured_on_entry(S, Next) <= captured_on_entry(S, B) & edge(B, Next)

block_after_capture(B) <= captured_on_entry(_, B)
block_after_capture(B) <= (first_capture[_, B] == _)
reaches_captured(B, I, Mode) <= (
    block_after_capture(B) & instruction(I, B, _) & instruction_effect(I, Mode) & access_mode(Mode))
reaches_captured(B, I, Mode) <= (
    block_after_capture(B) & instruction(I, B, _) & mod_ref(I, V, Mode) & points_to_untracked(V, _) & access_mode(Mode))
reaches_captured(B, I, "writes") <= (
    block_after_capture(B) & instruction(I, B, _) & instruction_effect(I, "synchronises"))

#: internal observer(S: value, I: instruction, Mode: symbol)
#: I is no `whole_access`, but may read or write the `escaped_scalar` S, or let another thread do so.
observer(S, I, Mode) <= other_use(S, I, Mode) & access_mode(Mode)
observer(S, I, Mode) <= captured_on_entry(S, B) & reaches_captured(B, I, Mode)
observer(S, I, Mode) <= (first_capture[S, B] == First) & reaches_captured(B, I, Mode) & (I > First)

# Another thread may get the address as it is captured. A release holds even for one that learns the address later.
observer(S, I, "writes") <= other_use(S, I, "captures") & instruction_effect(I, "synchronises")
observer(S, I, "reads") <= may_be_published(S, F) & release_in(F, I)
may_be_published(S, F) <= other_use(S, _, "captures") & slot(S, F) & ~in_thread_private_memory(S)
release_in(F, I) <= may_release(I) & instruction(I, _, F)

# Stores that nothing has needed yet

#: internal pending_store(S: value, I: instruction)
#: On some path to I, S has been stored to, and no observer or lifetime marker has come since.
pending_store(S, Next) <= (
    pending_after(S, I) & (Next == I + 1) & instruction(Next, _, _) & ~lifetime_marker(Next, S))

#: internal pending_after(S: value, Point: value)
#: Likewise, just after this instruction or at the start of this block.
pending_after(S, I) <= escaped_scalar(S, _) & whole_access(S, I, _, "writes")
pending_after(S, I) <= pending_store(S, I) & ~observer(S, I, _)
pending_after(S, Next) <= pending_after(S, End) & block(B, _, End) & edge(B, Next)

#: internal write_back(S: value, I: instruction)
#: The observer I may be the first to need a store to S.
write_back(S, I) <= pending_store(S, I) & observer(S, I, _)
