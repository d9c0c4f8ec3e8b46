"""Lower a module to the relations of schema.dl.py. A function is lowered once, however many rounds it lives through."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, Generic

from promote_dl.facts import metadata
from promote_dl.facts.archive import Archive, Packed
from promote_dl.facts.call_graph import recursive_calls
from promote_dl.facts.catalogue import Catalogue, Row, Rows
from promote_dl.facts.constant_writes import constant_writes
from promote_dl.facts.control_flow import lower_control_flow
from promote_dl.facts.copied_pieces import CopiedPieces
from promote_dl.facts.folding import lower_folding
from promote_dl.facts.frequencies import lower_frequencies
from promote_dl.facts.header import lower_header
from promote_dl.facts.instructions import lower_instructions
from promote_dl.facts.limits import Limits
from promote_dl.facts.numbering import Numbering
from promote_dl.facts.piecewise_copies import PiecewiseCopies
from promote_dl.facts.pointer_steps import LARGEST_OBJECT, lower_pointer_steps
from promote_dl.facts.pressure import Pressure
from promote_dl.facts.stored_constants import StoredConstants, initial_values
from promote_dl.facts.tail_calls import lower_tail_calls
from promote_dl.facts.unaddressed_values import lower_unaddressed_values
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name

SCHEMAS = [Path(__file__).with_name(name) for name in ("schema.dl.py", "run.dl.py")]


class Lowering(Generic[Packed]):
    """For one module and those that the rewriter makes of it. No number is ever given twice.

    `pack` gives the form in which rows are kept and handed out, such as `list`.
    """

    def __init__(self, module: Module, limits: Limits, pack: Callable[[list[Row]], Packed]) -> None:
        self.catalogue = Catalogue(module, limits)
        self._pack = pack
        self._pressure = Pressure(self.catalogue)
        self._archive = Archive(pack)
        self._calls: dict[Function, list[Any]] = {}
        """Its rows of `callee`."""
        self._tables: dict[Function, set[int]] = {}
        """What is stored or loaded from, in the functions that have a scaled index."""

    def facts(self, module: Module) -> dict[str, list[Packed]]:
        """By relation, in pieces."""
        self.catalogue.module = module
        functions = module.functions.values()
        self._archive.add(functions, self._lower)
        pieces = self._archive.pieces(set(functions))
        for relation, rows in self._shared_facts(module, functions).items():
            pieces.setdefault(relation, []).append(self._pack(rows))
        return pieces

    def pressure_facts(self, module: Module) -> dict[str, list[Row]]:
        """Of a module whose `facts` have been taken."""
        return self._pressure.facts(module, self._calls)

    def _shared_facts(self, module: Module, functions: Collection[Function]) -> Rows:
        facts: Rows = defaultdict(list)
        tables = {table for function in self._tables.keys() & functions for table in self._tables[function]}
        facts["initial_value"] += initial_values(self.catalogue, tables)
        for relation, rows in self.catalogue.rows.items():
            facts[relation] += dict.fromkeys(rows)
        facts["largest_offset"].append(((1 << module.layout.narrowest_index_bits - 1) - 1,))
        facts["largest_object"].append((LARGEST_OBJECT,))
        facts["annotation"] += metadata.annotations(module.metadata)
        facts["annotation_value"] += metadata.annotation_values(module.metadata)
        facts["module_flag"] += metadata.module_flags(module.metadata)
        mentioned = map(plain_name, module.mentioned_outside_functions)
        facts["trait"] += [(name, "mentioned-outside") for name in mentioned if name in module.functions]
        facts["recursive_call"] += recursive_calls({each.name: self._calls[each] for each in functions})
        return facts

    def _lower(self, functions: Sequence[Function]) -> Iterable[Rows]:
        """Each step goes through all of them before the next begins, which keeps its code in the processor's cache."""
        rows: dict[Function, Rows] = {function: defaultdict(list) for function in functions}
        definitions = {function for function in functions if function.blocks}
        bodies = []
        for function, own in rows.items():
            parameters = lower_header(self.catalogue, function, own)
            if function in definitions:
                bodies.append((Numbering(self.catalogue, function, parameters), own))
        for step in (
            lower_control_flow,
            lower_instructions,
            lower_tail_calls,
            lower_unaddressed_values,
            _lower_frequencies,
            lower_pointer_steps,
            lower_folding,
            self._lower_stored_constants,
            _lower_slot_contents,
            _lower_casts,
        ):
            for numbering, own in bodies:
                step(numbering, own)
        self._calls.update((function, own["callee"]) for function, own in rows.items())
        return rows.values()

    def _lower_stored_constants(self, numbering: Numbering, rows: Rows) -> None:
        if rows["indexes"] and rows["slot"]:
            constants = StoredConstants(numbering)
            if scaled := constants.scaled_indexes():
                stored = constants.stored_values()
                rows["scaled_index"] += scaled
                rows["stored_value"] += stored
                self._tables[numbering.function] = {int(row[1]) for row in (*stored, *rows["load"])}


def _lower_frequencies(numbering: Numbering, rows: Rows) -> None:
    if numbering.catalogue.limits.loop_iterations:
        lower_frequencies(numbering, rows)


def _lower_slot_contents(numbering: Numbering, rows: Rows) -> None:
    if not rows["slot"]:
        return
    slots = {row[0] for row in rows["slot"]}
    # Any other slot is only loaded and stored at constant offsets, and becomes registers whether it is a copy or not.
    uses = ("indexes", 1), ("merges", 1), ("argument", 2), ("copy", 1), ("copy", 3)
    if wanted := slots.intersection(row[column] for relation, column in uses for row in rows[relation]):
        copies = PiecewiseCopies(numbering, slots, {row[0]: row[1] for row in rows["extent"] if row[0] in wanted})
        rows["piecewise_copy"] += copies.rows(rows["load"], rows["store"])
        rows["copied_piece"] += CopiedPieces(numbering).rows(wanted, rows["load"], rows["store"])
    rows["writes_constant"] += constant_writes(numbering.catalogue, slots, rows["store"] + rows["fill"])


def _lower_casts(numbering: Numbering, rows: Rows) -> None:
    """It comes last, since any step may resolve a constant that holds a cast."""
    for spaces in numbering.casts:
        rows["address_space_cast"].append((numbering.function.name, *spaces))
