"""Turn a planned rule into nested loops and tests, and choose how each reads its relation."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.engine.join import Access
from promote_dl.engine.plan import Bind, Choose, Count, Filter, Match, plan
from promote_dl.engine.syntax import Arithmetic, Atom, Rule, Term, Variable, terms_of, variables_in


class Loop(NamedTuple):
    """Go through what `access` gives for `key`; without an access, through the new rows of a recursion.

    In `pattern`, by column, a term is bound if it is a new variable, and else tested. A product shares no variable
    with the loops around it.
    """

    access: Access | None
    key: tuple[Term, ...]
    pattern: tuple[Term | None, ...]
    is_product: bool = False


class Probe(NamedTuple):
    """Go on only if some row has this key, or, when `negated`, if none has."""

    access: Access
    key: tuple[Term, ...]
    negated: bool


Clause = Loop | Probe | Filter | Bind | Choose | Count


def nest(rule: Rule, delta: int | None) -> Iterator[Clause]:
    """From the outside in. With `delta`, starting from the new rows of the atom at that position."""
    uses = Counter(variables_in([*rule.outputs, *(term for literal in rule.body for term in terms_of(literal))]))
    ignored: set[Term] = {variable for variable, count in uses.items() if count == 1}
    steps = [step for _, step in plan(rule.body, rule.outputs, first=delta).steps]
    is_join = delta is not None or sum(isinstance(step, Match) and not step.is_test for step in steps) > 1
    in_loop = False
    for step in steps:
        if not isinstance(step, Match):
            yield step
            in_loop |= isinstance(step, Choose | Count)
        elif step.is_test:
            atom, known, _ = step
            yield Probe(Access(atom.relation, known, "keys"), _columns(atom, known), atom.negated)
        else:
            pattern = tuple(None if term in ignored else term for term in step.atom.arguments)
            if delta is not None and not in_loop:
                yield Loop(None, (), pattern)
            else:
                loop = _loop(step, pattern, is_join)
                yield loop._replace(is_product=in_loop and not any(isinstance(key, Variable) for key in loop.key))
            in_loop = True


def may_explode(term: Arithmetic, is_recursive: bool) -> bool:
    """Whether the size of its result has to be checked."""
    may_double = is_recursive and not (isinstance(term.left, int) or isinstance(term.right, int))
    return term.operator == "*" or may_double


def _loop(match: Match, pattern: tuple[Term | None, ...], is_join: bool) -> Loop:
    atom, known, _ = match
    # A constant beside a variable is cheaper to test than to index: other rules will share the narrower index.
    known = tuple(column for column in known if not isinstance(atom.arguments[column], str)) or known
    used = tuple(column for column, term in enumerate(pattern) if term is not None)
    if known:
        rest = tuple(None if column in known else term for column, term in enumerate(pattern))
        return Loop(Access(atom.relation, known, "index"), _columns(atom, known), rest)
    if is_join and len(used) == 1 < len(pattern):
        # Each distinct value enters the join once, however many rows have it.
        return Loop(Access(atom.relation, used, "keys"), (), pattern)
    return Loop(Access(atom.relation, (), "rows"), (), pattern)


def _columns(atom: Atom, columns: tuple[int, ...]) -> tuple[Term, ...]:
    return tuple(atom.arguments[column] for column in columns)
