"""What should a report say of a flat parameter that gets a slot?

    %same = icmp eq ptr %p, %q          ; "flat-use": this keeps the accesses through %p flat
"""

elision(Q, "private", C) <= passes_private(C, Q, _)

+side_issue("flat-use")
+side_issue("flat-argument")
+side_issue("flat-is-cheaper")
+side_issue("split-accesses")
