"""What is done once, after the last round, so that it sways no other decision."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from promote_dl.explain.history import History
from promote_dl.ir.module import Module
from promote_dl.rewriter.caps import apply_caps
from promote_dl.rewriter.finish import Finishing, apply_finishing


def finished_module(history: History) -> Module:
    last = history.rounds[-1]
    caps: Any = last.database().rows("sets_cap")
    return apply_caps(apply_finishing(last.module, _plans(history)), caps)


def changes_module(history: History) -> bool:
    database = history.rounds[-1].database()
    return len(history.rounds) > 1 or any(map(database.rows, ("finishing", "sets_cap", "cleaned_up")))


def _plans(history: History) -> dict[str, Finishing]:
    database, plans = history.rounds[-1].database(), defaultdict[str, Finishing](Finishing)

    def rows(relation: str) -> Iterator[Any]:
        """Each with its instruction in place of the number, after the plan of the function that holds it."""
        for number, *rest in sorted(database.rows(relation)):
            owner = history.owners[int(number)]
            assert owner
            yield plans[owner.name], history.entities[int(number)], *rest

    for plan, call, width in rows("becomes_loop"):
        plan.loops[call] = width
    for plan, call in rows("may_unroll"):
        plan.may_unroll.add(call)
    for plan, instruction, alignment in (*rows("states_alignment"), *rows("raises_alignment")):
        plan.alignments[instruction] = alignment
    for plan, call, _ in rows("becomes_notail"):
        plan.no_tail.add(call)
    for plan, select, position in rows("freezes_arm"):
        plan.frozen[select] = position
    for plan, access in rows("selects_lanes"):
        plan.lanes.add(access)
    for name, _ in database.rows("made_internal"):
        plans[str(name)].becomes_internal = True
    return plans
