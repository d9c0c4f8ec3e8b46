"""Lower a module to the relations of schema.dl.py. A function is lowered once, however many rounds it lives through."""

from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Generic

from promote_dl.facts import metadata
from promote_dl.facts.archive import Archive, Packed
from promote_dl.facts.call_graph import recursive_calls
from promote_dl.facts.catalogue import Catalogue, Row, Rows
from promote_dl.facts.constant_writes import constant_writes
from promote_dl.facts.control_flow import lower_control_flow
from promote_dl.facts.frequencies import lower_frequencies
from promote_dl.facts.header import lower_header
from promote_dl.facts.instructions import InstructionLowering
from promote_dl.facts.limits import Limits
from promote_dl.facts.numbering import Numbering
from promote_dl.facts.piecewise_copies import PiecewiseCopies
from promote_dl.facts.pointer_steps import LARGEST_OBJECT, PointerSteps
from promote_dl.facts.pressure import Pressure
from promote_dl.facts.stored_constants import StoredConstants, initial_values
from promote_dl.facts.tail_calls import lower_tail_calls
from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name

SCHEMA = Path(__file__).with_name("schema.dl.py")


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

    def _lower(self, function: Function, rows: Rows) -> None:
        """`rows` holds those of other functions too."""
        parameters = lower_header(self.catalogue, function, rows)
        if not function.is_definition:
            self._calls[function] = []
            return
        calls, indexes, slots, loads = len(rows["callee"]), len(rows["indexes"]), len(rows["slot"]), len(rows["load"])
        merges, unsized = len(rows["merges"]), len(rows["unsized_access"])
        stores, fills, extents = len(rows["store"]), len(rows["fill"]), len(rows["extent"])
        numbering = Numbering(self.catalogue, function, parameters)
        lower_control_flow(numbering, rows)
        InstructionLowering(numbering, rows).run()
        self._calls[function] = rows["callee"][calls:]
        lower_tail_calls(numbering, rows)
        if self.catalogue.limits.loop_iterations and (parameters or len(rows["slot"]) > slots):
            lower_frequencies(numbering, rows)
        pointers, copies = rows["indexes"][indexes:] + rows["merges"][merges:], rows["unsized_access"][unsized:]
        if pointers or copies:
            steps = PointerSteps(numbering, rows)
            steps.lower_steps({int(row[0]) for row in pointers})
            steps.lower_lengths({int(row[0]) for row in copies})
        if len(rows["indexes"]) > indexes and len(rows["slot"]) > slots:
            constants = StoredConstants(numbering)
            if scaled := constants.scaled_indexes():
                stored = constants.stored_values()
                rows["scaled_index"] += scaled
                rows["stored_value"] += stored
                self._tables[function] = {int(row[1]) for row in (*stored, *rows["load"][loads:])}
        if own := {row[0] for row in rows["slot"][slots:]}:
            if len(rows["indexes"]) > indexes:
                copies_in_pieces = PiecewiseCopies(numbering, {row[0]: row[1] for row in rows["extent"][extents:]})
                rows["piecewise_copy"] += copies_in_pieces.rows(rows["load"][loads:], rows["store"][stores:])
            rows["writes_constant"] += constant_writes(
                self.catalogue, own, rows["store"][stores:] + rows["fill"][fills:]
            )
        for spaces in numbering.casts:
            rows["address_space_cast"].append((function.name, *spaces))
