"""What else should a report say of an object that is kept?

    store i32 0, ptr %q         ; the witness: "this may write the same bytes first"
    %v = load i32, ptr %p       ; a second location: "this read would move to the caller"
"""

#: internal hot_share(P: value, Removed: number, Accesses: number)
#: P is too wide. If only the hot slices that fit were passed, too few of the slots' accesses would go.
(slots_accesses[P] == sum_(Count, for_each=(S,))) <= unsplit_slot(S, P) & (accesses_saved[S] == Count)
(slots_removed[P] == sum_(Count, for_each=(S,))) <= unsplit_slot(S, P) & (accesses_removed[S] == Count)
hot_share(P, Removed, All) <= (slots_accesses[P] == All) & (slots_removed[P] == Removed)
unsplit_slot(S, P) <= becomes(S, _, P, _) & too_wide(P, _) & ~worth_splitting(S)

#: internal tuned_for(O: value, K: function, Choice: symbol)
#: The choice of the kernel K keeps O in memory.
tuned_for(O, K, Choice) <= blocked(O, "tuned", _) & declined(O, K) & tuned(K, Choice)
tuned_for(O, K, "none") <= blocked(O, "tuned", _) & tracked_object(O, F) & left_alone(F, K)
tuned_for(P, K, Choice) <= blocked(P, "tuned", _) & forwards(S, _, _, P) & declined(S, K) & tuned(K, Choice)

#: internal detail(O: value, Reason: symbol, Witness: value, Phrase: symbol, Value: symbol)
#: The phrase, followed by the value, says more exactly why this witness keeps O.
detail(O, Reason, O, "the attribute is", Name) <= (
    names_attribute(Reason) & blocked(O, Reason, O) & tracked_object(O, F) & function(F, Set)
    & attribute_fixes_signature(Set, Name, Reason))
detail(O, Reason, C, "the attribute is", Name) <= (
    names_attribute(Reason) & blocked(O, Reason, C) & call(C, _, Set) & attribute_fixes_signature(Set, Name, Reason))
+names_attribute("unknown-attribute")
+names_attribute("entry-exit-code")

# Second locations

+concerns("clobbered", "reads")
+concerns("synchronises", "reads")
+concerns("synchronises", "writes")
+concerns("read-after-store", "writes")
+concerns("write-after-store", "writes")
+concerns("exit-after-store", "writes")
+concerns("conditional-store", "writes")
cannot_move(P, Mode, Reason) <= blocked(P, Reason, _) & concerns(Reason, Mode)

#: see_also(O: value, Reason: symbol, Witness: value, I: instruction, Label: symbol)
#: I helps to understand this witness, or every witness of the reason if Witness is O itself.
see_also(P, Reason, P, I, "this read would move to the caller") <= (
    cannot_move(P, "reads", Reason) & reads_parameter(P, I))
see_also(P, Reason, P, I, "this store would move to the caller") <= (
    cannot_move(P, "writes", Reason) & writes_parameter(P, I))
see_also(P, "may-trap", P, I, "the function may leave here without having read it") <= (
    blocked(P, "may-trap", _) & speculated(P, At, _) & exit_before_access(P, At, I))

see_also(S, "merged-pointer", M, Other, "the other choice is this slot, which is kept too") <= (
    depends_on(S, Other, "merged-pointer", M) & kept(Other))

see_also(Q, "captured", C, I, "the caller gives the address away here") <= (
    blocked(Q, "captured", C) & needs_private_slot(S, C, Q) & (earliest_capture[S] == I))
(earliest_capture[S] == min_(I, order_by=I)) <= needs_private_slot(S, _, _) & capture(S, I)

see_also(O, "store-before-unwind", C, I, "this may throw after the store") <= (
    blames_call(O, "store-before-unwind", C, Q) & (earliest_loss[Q] == I))
(earliest_loss[Q] == min_(I, order_by=I)) <= invoke_loses_store(_, _, Q, _) & lost_on_unwind(Q, I)

# A reason that lies in a call blocks both the caller's object and the callee's parameter.
blames_call(O, Reason, C, Q) <= exposed(C, Q, Reason) & may_pass(O, C, Q) & blocked(O, Reason, C)
blames_call(Q, Reason, C, Q) <= exposed(C, Q, Reason) & blocked(Q, Reason, C)

#: rival(O: value, C: instruction, Q: value, R: value)
#: O is kept because the arguments Q and R of the call C overlap.
rival(O, C, Q, R) <= blames_call(O, "overlapping-arguments", C, Q) & overlaps(C, Q, R)

# What the callers pass

#: needs_privacy(P: value, Reason: symbol)
#: This reason would not count against P if every call passed a private object.
needs_privacy(P, Reason) <= immovable(P, Reason, _) & blocked(P, Reason, _) & ~wide(P)
needs_privacy(P, "may-trap") <= blocked(P, "may-trap", _)

#: not_private(P: value, C: instruction, Passes: symbol)
#: The call C passes something for P that is not known to be private.
not_private(P, C, Passes) <= keeps_pointer(C, P) & ~movable(C, P) & binds(C, P, Base, _) & origin_of(Base, Passes)

passed_base(Base) <= keeps_pointer(C, P) & binds(C, P, Base, _)
passed_base(Base) <= passed_base(V) & derived_from(V, Base)
origin_of(V, Passes) <= passed_base(V) & derived_from(V, Base) & origin_of(Base, Passes)
origin_of(S, "a local variable that stays in memory") <= passed_base(S) & slot(S, _)
origin_of(G, "a global variable") <= passed_base(G) & global_variable(G, _)
origin_of(V, "a pointer of unknown origin") <= passed_base(V) & unknown_pointer(V)
origin_of(V, "a pointer that a call returned") <= passed_base(V) & result(V, _, _) & ~returned_pointer(V, _, _)
origin_of(P, "a pointer that comes from a kernel argument") <= passed_base(P) & parameter(P, F, _) & kernel(F)
origin_of(P, "a pointer that its own caller gave it") <= passed_base(P) & parameter(P, F, _) & ~kernel(F)
