"""What is special about a call, apart from its attributes?

    call void @f(ptr %p) [ "funclet"(token %pad) ]      ; nothing: it is a plain call, in an exception handler
    call void @f(ptr %p) [ "deopt"(i32 0) ]             ; a runtime may take over, and read or write any memory
"""

#: call_trait(C: instruction, Trait: symbol)
#: "musttail"; "tail" if it is so marked and only a return follows; "bundle" for an operand bundle that may change what
#: the call does, and "deopt" too for that one.
call_trait(C, Marker) <= tail_marker(C, Marker)
call_trait(C, "bundle") <= operand_bundle(C, Tag) & ~harmless_bundle(Tag)
call_trait(C, "deopt") <= operand_bundle(C, "deopt")

# These only say where the call stands: in which exception handler, and among which threads.
+harmless_bundle("funclet")
+harmless_bundle("convergencectrl")
