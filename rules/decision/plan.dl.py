"""What else must the rewriter be told, to carry the decisions out?

    define void @f(ptr %p)      =>      define i32 @f(i32 %p.0, i1 %p.present)      ; the slices, and a flag for null
"""

#: internal promoted_parameter(P: value, F: function, Position: number)
#: A promoted parameter, and where it stands.
promoted_parameter(P, F, Position) <= promoted(P) & parameter(P, F, Position)

#: internal keeps_original(F: function)
#: Decision: the local function F stays beside its clones, even if no call of it is left.
keeps_original(F) <= shadows_library(F) & promoted_parameter(_, F, _)

#: internal becomes_internal(F: function)
#: Decision: if no use of the original is left, a clone takes the name of F, with internal linkage.
becomes_internal(F) <= internalized(F) & promoted_parameter(_, F, _)

#: internal dissolved_slice(O: value, Offset: number, Size: number, T: type)
#: A slice of a promoted parameter or a freed slot.
dissolved_slice(P, At, Size, T) <= promoted(P) & typed_slice(P, At, Size, T)
dissolved_slice(S, At, Size, T) <= freed(S) & typed_slice(S, At, Size, T)

#: selects_values(M: value, O: value)
#: Decision: where O becomes values, the accesses through the phi or select M select among them.
selects_values(M, S) <= pointer_phi(M, S, _) & freed(S)
selects_values(M, P) <= pointer_phi(M, P, _) & promoted(P)

#: flagged(P: value)
#: Decision: a flag that says whether P is null is passed with its values.
flagged(Q) <= may_need_flag(Q) & passes_null(C, Q) & always_promotes(C, Q)
flagged(Q) <= flagged(P) & forwards(P, 0, _, Q) & null_tested(Q, 0)

#: internal copies_in(S: value, C: instruction, Q: value)
#: Decision: the call C gets a copy of the freed slot S for Q.
copies_in(S, C, Q) <= copy_in_pays(S, C, Q) & freed(S) & ~passes_freed_slot(S, C, Q)
