"""Cutting an object into slices is the dearest step, so a parameter that is plainly too large is turned down first."""

block_words(P, (Size + Word - 1) // Word, Mode) <= (
    access(P, _, Size, Mode, I) & own_block(P, _, Size, I) & parameter(P, _, _) & ~byval(P) & word_bytes(Word))

#: floods_results(P: value, Registers: number)
#: One memcpy or memset to P fills more registers than results may use, of all classes together.
floods_results(P, Words) <= (
    block_words(P, Words, "writes") & limit("result-registers", General) & limit("float-result-registers", Float)
    & (Words > General + Float))
opaque(P, "over-budget", P) <= floods_results(P, _)

# If no slot can gain from it, a parameter is worth a few registers only, beyond the two at most of its pointer.
sought(Q) <= slot(S, _) & ~opaque(S, _, _) & passes(S, _, _, Q)
sought(Q) <= sought(P) & ~opaque(P, _, _) & passes(P, _, _, Q)

#: bulky(P: value, Reason: symbol, Witness: value)
bulky(P, "no-gain", P) <= (
    block_words(P, Words, _) & limit("in-place-registers", Most) & (Words > Most + 2) & ~sought(P) & ~opaque(P, _, _))
bulky(P, "forwarded", C) <= bulky(Q, _, _) & passes(P, _, C, Q) & parameter(P, _, _) & ~opaque(P, _, _)
