"""Where may code that the rules cannot follow have learnt an object's address?

    %s = alloca i32
    call void @other()            ; not yet
    store ptr %s, ptr @g          ; a capture
    call void @other()            ; from here on: it may reach %s through @g
"""

#: internal capture(O: value, I: instruction)
#: I may keep the address of O, or hand it on.
capture(O, I) <= mod_ref(I, V, "captures") & based_on(V, O)

#: internal capture_query(S: value, I: instruction)
#: The question is asked of this slot and this instruction. To save time, `captured_before` answers no others.
capture_query(S, C) <= capture(S, _) & slot(S, _) & passes(S, _, C, Q) & sliceable(Q)

asked_about(S, F) <= capture_query(S, _) & slot(S, F)
(slots_to_follow[F] == len_(S)) <= asked_about(S, F)
followed(S) <= asked_about(S, F) & (slots_to_follow[F] == N) & most_walks(F, "blocks", Most) & (N <= Most)
(first_capture[S, B] == min_(I, order_by=I)) <= followed(S) & capture(S, I) & instruction(I, B, _)
captured_on_entry(S, Next) <= (first_capture[S, B] == _) & edge(B, Next)
captured_on_entry(S, Next) <= captured_on_entry(S, B) & edge(B, Next)

#: internal captured_before(S: value, I: instruction)
#: By the time that I touches memory, S may have been captured.
captured_before(S, I) <= capture_query(S, I) & instruction(I, B, _) & captured_on_entry(S, B)
captured_before(S, I) <= capture_query(S, I) & instruction(I, B, _) & (first_capture[S, B] == First) & (First < I)
captured_before(S, I) <= capture_query(S, I) & ~followed(S)

# A call may use what it captures at once, and an atomic may hand it to a thread that does.
captured_before(S, I) <= capture(S, I) & capture_query(S, I) & ~store(I, _, _, _, _)

#: internal in_thread_private_memory(V: value)
#: V points into an address space that no other thread can reach.
in_thread_private_memory(V) <= thread_private_space(Space) & space(V, Space)

#: internal may_be_published(O: value)
#: Another thread may learn the address of O. A release then holds for that thread, even one before the capture.
may_be_published(O) <= capture(O, _) & ~in_thread_private_memory(O)
