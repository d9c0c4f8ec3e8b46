"""Which of an object's blockers is its root cause?

    %s = alloca { float, [64 x %closure] }
    call void @f(ptr %s, ptr %s)            ; "overlapping-arguments": a second variable would lift this,
    call void @pick(ptr %s, i32 %i)         ; but no register can hold an array that @pick indexes

It is the one that is hardest to remove, in the object's own function or in any that it is forwarded to.
"""

#: next_hop(O: value, C: instruction, Q: value)
#: O is "forwarded" because the call C hands it to Q, which stays a pointer.
next_hop(O, C, Q) <= blocked(O, "forwarded", C) & needs_promotion(O, C, Q) & kept(Q)
next_hop(P, C, Q) <= blocked(P, "forwarded", C) & ~kept(P) & may_pass(P, C, Q) & blocked(Q, _, _)
next_hop(O, C, Q) <= blocked(O, "forwarded", C) & wide(Q) & may_pass(O, C, Q) & blocked(Q, _, _)

#: side_issue(Reason: symbol)
#: This reason only tells why a way round another one is closed, so it is never the root cause.
+side_issue("too-large-to-copy")
+side_issue("already-temporary")
+side_issue("offset-overwritten")
+side_issue("copy-written")
+side_issue("copy-address")
+side_issue("source-written")
+side_issue("destination-visible")
+side_issue("copy-placement")
+side_issue("copy-is-cheaper")
+side_issue("too-many-copies")

# Run-time indexes

#: internal holds_object(O: value, Bytes: number)
#: O is a slot or a byval copy of this size that stays in memory, or a parameter that one is forwarded to.
holds_object(O, Bytes) <= object_size(O, Bytes) & blocked(O, _, _)
holds_object(Q, Bytes) <= holds_object(O, Bytes) & next_hop(O, _, Q)

#: internal beyond_registers(Bytes: number)
#: An array of more than this would take over half of the registers that a GPU's thread can have.
+beyond_registers(512)

#: internal long_step(O: value, Reason: symbol, V: value, Bytes: number)
#: V may move over this many bytes, too many for selects. They are half of the object or more, or `beyond_registers`.
long_step(O, Reason, V, Span) <= far_step(O, Reason, V, Span, Bytes) & (2 * Span >= Bytes)
long_step(O, Reason, V, Span) <= far_step(O, Reason, V, Span, _) & beyond_registers(Most) & (Span > Most)
far_step(O, Reason, V, High - Low + Stride, Bytes) <= (
    may_be_wide(O, Bytes) & variable_use(O, Reason, V) & pointer_step(V, _, Low, High, Stride)
    & limit("array-bytes", Most) & (High - Low > Stride) & (High - Low + Stride > Most))
may_be_wide(O, Bytes) <= large_object(O, Bytes) & wide(O)
may_be_wide(O, Bytes) <= large_object(O, Bytes) & ~bounds(O, _, _)
large_object(O, Bytes) <= holds_object(O, Bytes) & limit("array-bytes", Most) & (Bytes > Most) & ~never_examined(O)
never_examined(O) <= unanalysable(O, _, O)
never_examined(P) <= blocked(P, "kernel", P)

#: internal long_index(O: value, Reason: symbol, V: value)
#: The `long_step` V leads to an access, unlike a pointer to the end that a loop only compares with.
long_index(O, Reason, V) <= long_step(O, Reason, V, _) & leads_to(V, Base) & mod_ref(_, Base, Mode) & access_mode(Mode)
leads_to(V, V) <= long_step(_, _, V, _)
leads_to(V, Next) <= leads_to(V, Base) & derived_from(Next, Base)

#: internal latent_blocker(O: value, Reason: symbol, Witness: value)
#: The analysis gave up on O before it came to this, which would keep O in memory even if its blockers went.
latent_blocker(O, Reason, V) <= long_index(O, Reason, V) & ~blocked(O, Reason, V)

# Ranks. The lowest is the hardest to remove.

+certainty_rank("unsafe", 1)
+certainty_rank("unsupported", 2)
+certainty_rank("unproven", 3)
+certainty_rank("unprofitable", 5)

# A caller can lift these by what it passes, with no change to the code that uses the pointer.
up_to_callers(Reason) <= reason(Reason, _, _) & Reason.in_((
    "clobbered", "read-after-store", "write-after-store", "synchronises", "exit-after-store", "conditional-store",
    "may-be-null", "may-trap", "captured", "overlapping-arguments", "store-before-unwind", "resident-slice"))

#: internal reason_rank(Reason: symbol, Rank: number)
#: How easily a blocker with this reason is removed, from 1 for what the IR forbids to 7 for a side issue.
reason_rank(Reason, Rank) <= (
    reason(Reason, Certainty, _) & certainty_rank(Certainty, Rank) & ~up_to_callers(Reason) & ~side_issue(Reason)
    & (Reason != "tuned"))
reason_rank(Reason, 4) <= up_to_callers(Reason)
reason_rank(Reason, 7) <= side_issue(Reason)

# A kernel that is left alone keeps everything, so this is the cause only where the rules have none.
+reason_rank("tuned", 6)

#: internal lacks_slot(P: value, Reason: symbol, Witness: value)
#: The witness blocks P only because no slot that could leave memory is passed for it, to bound its offsets.
lacks_slot(P, Reason, V) <= (
    blocked(P, Reason, V) & variable_use(P, Reason, V) & parameter(P, _, _) & ~byval(P) & ~bounds(P, _, _)
    & ~long_index(P, Reason, V))

#: internal witness_rank(O: value, Reason: symbol, Witness: value, Rank: number)
#: For this witness, it takes the place of `reason_rank`.
witness_rank(O, Reason, V, 0) <= long_index(O, Reason, V)
witness_rank(P, Reason, V, 4) <= lacks_slot(P, Reason, V)

# Bytes are also resident where a callee had too few registers for them, and then that is the cause.
witness_rank(O, "resident-slice", C, 7) <= blocked(O, "resident-slice", C) & ~indexed_widely(O)
indexed_widely(O) <= wide_access(O, _, _)
indexed_widely(O) <= indexed_widely(Q) & passes_wide(O, _, _, Q)
