"""Which bytes can an access through a variable pointer reach?

    %s = alloca [4 x i32]
    %a = getelementptr inbounds i32, ptr %s, i64 %i       ; any multiple of 4,
    %v = load i32, ptr %a                                 ; but the load starts at 0, 4, 8 or 12, or is undefined

A call counts as an access of its callee's footprint, and a memcpy of run-time length as one of each unit that it may
copy.
"""

#: internal reach_of(Q: value, Start: number, Size: number)
#: The footprint of Q. An empty one counts as a byte, so that the pointer that is passed still has places to list.
reach_of(Q, Start, End - Start) <= footprint(Q, Start, End) & (Start < End)
reach_of(Q, 0, 1) <= footprint(Q, 0, 0)

# `use(I, V, Step, Size, Slack)`. A callee need not touch all its footprint, so that may stick out of the object.
use(I, V, Step, Size, 0) <= sized_access(I, V, Step, Size) & variable_pointer(V, _) & (Size > 0)
use(C, V, Offset + Start, Size, Size - 1) <= variable_pointer(V, _) & binds(C, Q, V, Offset) & reach_of(Q, Start, Size)
use(I, V, Step, Most, Most - 1) <= (
    variable_pointer(V, _) & unsized_access(I, V, Step, _) & copy_length(I, Most, _) & (Most > 0))

#: internal steps_far(V: value)
#: V is used with a constant offset so large that the sum may wrap around.
steps_far(V) <= adds(V, Step) & far(Far) & (Step >= Far)
steps_far(V) <= adds(V, Step) & far(Far) & (Step + Far < 0)
adds(V, Step) <= use(_, V, Step, _, 0)
adds(V, Step) <= variable_pointer(V, _) & argument(_, _, V, Step)
adds(V, Step) <= unsized_access(_, V, Step, _)
adds(V, Step) <= compares_offsets(I, _) & compares(I, V, Step, _)

stays_within(V, O, Start, End) <= variable_pointer(V, O) & bounds(O, Start, End) & ~subscript_stays_within(V, O, _, _)
stays_within(V, O, Start, End) <= subscript_stays_within(V, O, Start, End)

# The range of the access, and its limits.
unclipped(I, V, O, Step, Size, Low + Step, High + Step, Stride, Start - Slack, End + Slack) <= (
    use(I, V, Step, Size, Slack) & may_offset(V, O, Low, High, Stride) & stays_within(V, O, Start, End))
unclipped(I, V, O, Step, Unit, Offset + Step, Offset + Step + Most - Unit, Unit, Start, End) <= (
    unsized_access(I, V, Step, _) & copy_length(I, Most, Unit) & points_into(V, O, Offset) & bounds(O, Start, End))

clipped_below(I, V, O, Step, Size, Low, High, Stride, End) <= (
    unclipped(I, V, O, Step, Size, Low, High, Stride, Start, End) & (Low >= Start))
clipped_below(I, V, O, Step, Size, Start + (Low - Start) % Stride, High, Stride, End) <= (
    unclipped(I, V, O, Step, Size, Low, High, Stride, Start, End) & (Low < Start) & (Stride > 0))

#: internal may_reach(I: instruction, V: value, O: value, Step: number, N: number, From: number, To: number, By: number)
#: Through V + Step, I may access N bytes of O at From, From + By and so on up to To.
may_reach(I, V, O, Step, Size, First, High, Stride) <= (
    clipped_below(I, V, O, Step, Size, First, High, Stride, End) & (High + Size <= End) & (First <= High))
may_reach(I, V, O, Step, Size, First, End - Size - (End - Size - First) % Stride, Stride) <= (
    clipped_below(I, V, O, Step, Size, First, High, Stride, End) & (High + Size > End) & (First + Size <= End))
