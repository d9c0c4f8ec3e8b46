"""How does a walk step through a function, and how many slots can each be followed through all of it?

    %s1 = alloca [128 x i32]        ; and so on up to %s10000, each filled here and read at the end

A walk for each slot would take time that grows with the square of the function. So each question that needs one
counts its slots, and gives the cautious answer where they are too many.
"""

#: internal next_point(Point: value, Next: value)
#: Control may go straight from Point to Next. A point is an instruction, or a block, which stands for its own start.
next_point(I - 1, I) <= instruction(I, _, _)
next_point(End, Next) <= block(B, _, End) & edge(B, Next)

(last_instruction[F] == max_(I, order_by=I)) <= block(_, F, I)
(block_count[F] == len_(B)) <= block(B, F, _)

#: internal most_steps(Steps: number)
#: The instructions or blocks that the walks of one question may visit, in one function.
most_steps(Steps) <= limit("walk-steps", Steps)

#: internal most_walks(F: function, Over: symbol, Slots: number)
#: So many slots can have a walk over all the "instructions" or "blocks" of F.
most_walks(F, "instructions", Steps // (Last - First)) <= (
    most_steps(Steps) & entry(F, First) & (last_instruction[F] == Last))
most_walks(F, "blocks", Steps // Blocks) <= most_steps(Steps) & (block_count[F] == Blocks)
