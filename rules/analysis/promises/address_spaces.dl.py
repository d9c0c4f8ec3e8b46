"""Does a pointer still point to the same bytes after a cast to another address space?

    %flat = addrspacecast ptr addrspace(5) %slot to ptr     ; on a GPU, yes
    %own = addrspacecast ptr %p to ptr addrspace(256)       ; on x86, no: the same bits, in the segment `__seg_gs`

The facts look through every cast. So they misdescribe a function that has one which the target does not vouch for.
"""

#: internal disjoint(A: number, B: number)
#: `disjoint_spaces`, in either order.
disjoint(A, B) <= disjoint_spaces(A, B)
disjoint(A, B) <= disjoint_spaces(B, A)

vouched_for(A, B) <= cast_keeps_object(A, B)
vouched_for(A, B) <= cast_keeps_object(B, A)

# Where the stack has an address space of its own, a front end casts each slot to the default one to take its address.
stack_space(Space) <= slot(S, _) & space(S, Space) & (Space != 0)
vouched_for(Space, 0) <= stack_space(Space)

# A target that names no casts, but says which spaces are disjoint, vouches for the casts between those that overlap.
described_space(A) <= disjoint(A, _) & ~cast_keeps_object(_, _)
vouched_for(A, B) <= address_space_cast(_, A, B) & described_space(A) & ~disjoint(A, B)
vouched_for(A, B) <= address_space_cast(_, A, B) & described_space(B) & ~disjoint(A, B)

#: internal opaque_cast(F: function, From: number, To: number)
#: F has a cast between these spaces, which may change the object.
opaque_cast(F, From, To) <= address_space_cast(F, From, To) & ~vouched_for(From, To)
