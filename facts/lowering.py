"""Lower a module to the relations of schema.dl.py. A function is lowered once, however many rounds it lives through."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

from promote_dl.facts import metadata
from promote_dl.facts.call_graph import recursive_calls
from promote_dl.facts.catalogue import Catalogue, Rows
from promote_dl.facts.control_flow import lower_control_flow
from promote_dl.facts.header import lower_header
from promote_dl.facts.instructions import InstructionLowering
from promote_dl.facts.numbering import Numbering
from promote_dl.facts.stored_constants import StoredConstants, initial_values
from promote_dl.facts.tail_calls import lower_tail_calls
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name

SCHEMA = Path(__file__).with_name("schema.dl.py")


class Lowering:
    """For one module and those that the rewriter makes of it. No number is ever given twice."""

    def __init__(self, module: Module) -> None:
        self.catalogue = Catalogue(module)
        self._lowered: dict[Function, Rows] = {}

    def facts(self, module: Module, part: Sequence[Function] = ()) -> Rows:
        """Of the whole module, or of a part that includes every function that it mentions."""
        catalogue = self.catalogue
        catalogue.module = module
        lowered = [self._lowered.get(each) or self._lower(each) for each in part or module.functions.values()]
        facts: Rows = defaultdict(list)
        for rows in lowered:
            for relation, tuples in rows.items():
                facts[relation] += tuples
        facts["initial_value"] += initial_values(catalogue, _tables(lowered))
        for relation, tuples in catalogue.rows.items():
            facts[relation] += dict.fromkeys(tuples)
        facts["largest_offset"].append(((1 << module.layout.narrowest_index_bits - 1) - 1,))
        facts["annotation"] += metadata.annotations(module.metadata)
        facts["module_flag"] += metadata.module_flags(module.metadata)
        mentioned = map(plain_name, module.mentioned_outside_functions)
        facts["trait"] += [(name, "mentioned-outside") for name in mentioned if name in module.functions]
        callers = {row[0]: row[1] for row in facts["call"]}
        calls = [(call, callers[call], callee) for call, callee, _ in facts["callee"]]
        facts["recursive_call"] += recursive_calls(cast(list[tuple[int, str, str]], calls))
        return facts

    def _lower(self, function: Function) -> Rows:
        rows = self._lowered[function] = defaultdict(list)
        parameters = lower_header(self.catalogue, function, rows)
        if function.is_definition:
            numbering = Numbering(self.catalogue, function, parameters)
            lower_control_flow(numbering, rows)
            InstructionLowering(numbering, rows).run()
            if "callee" in rows:
                lower_tail_calls(numbering, rows)
            if "indexes" in rows and "slot" in rows:
                StoredConstants(numbering, rows).run()
        return rows


def _tables(functions: Iterable[Rows]) -> set[int]:
    """What is stored or loaded from in the functions that have a scaled index."""
    return {
        cast(int, row[1])
        for rows in functions
        if "scaled_index" in rows
        for row in (*rows["stored_value"], *rows["load"])
    }
