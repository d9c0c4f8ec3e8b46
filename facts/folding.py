"""Which pointers into slots, and which stored values, become constants once loops are unrolled.

    %i = phi i64 [ 0, %entry ], [ %next, %loop ]
    %at = getelementptr float, ptr %s, i64 %i       ; folds once this loop is unrolled

This only predicts what LLVM will do, so a mistake costs a trial and nothing else.
"""

import re
from collections.abc import Iterable, Iterator

from promote_dl.cycles import components
from promote_dl.facts.catalogue import Rows
from promote_dl.facts.loop_counts import Loops
from promote_dl.facts.metadata import loop_properties
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.address import STEPS
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.names import plain_name

_MOST_NEEDS = 32
_BLOCKS_SEARCHED = 32
_STEPS_SEARCHED = 16
_GENERIC_INTRINSIC = re.compile(r"@llvm\.\w+(\.(v\d+)?[if]\d+)+$")

_Node = Instruction | int
"""An instruction, or a loop."""
_Needs = frozenset[int | str]
"""The loops that must be unrolled, and the names of the slots that must hold constants."""


def lower_folding(numbering: Numbering, rows: Rows) -> None:
    """`rows` has the facts about the function's instructions and pointer steps."""
    if not (numbering.catalogue.limits.unrolled_instructions and rows["slot"] and rows["back_edge"]):
        return
    into_slots = {row[0] for row in rows["slot"]}
    steps = [row[:2] for row in rows["pointer_step"]]
    while more := {pointer for pointer, base in steps if base in into_slots} - into_slots:
        into_slots |= more
    pointers = into_slots.difference(row[0] for row in rows["slot"])
    if pointers:
        folding = _Folding(numbering, rows)
        if folding.lower(pointers):
            folding.lower({row[0] for row in rows["store"] if row[1] in into_slots})
            folding.lower_loops()


class _Folding:
    def __init__(self, numbering: Numbering, rows: Rows) -> None:
        self._numbering, self._rows = numbering, rows
        self._blocks, self._cfg = numbering.function.blocks, numbering.function.cfg
        self._loops = Loops(numbering)
        self._needs: dict[_Node, _Needs | None] = {}
        """None for what stays unknown until run time."""
        self._needed_loops: set[int] = set()

    def lower(self, numbers: Iterable[int | str]) -> bool:
        """Returns whether any of these instructions waits for a loop."""
        entities = ((number, self._numbering.catalogue.entities[int(number)]) for number in sorted(numbers))
        instructions = {number: each for number, each in entities if isinstance(each, Instruction)}
        self._solve(list(instructions.values()))
        for number, instruction in instructions.items():
            if (needs := self._needs[instruction]) is None:
                continue
            self._rows["foldable"].append((number,))
            for need in needs:
                if isinstance(need, str):
                    self._rows["folds_with_contents"].append((number, self._numbering.values[need]))
                else:
                    self._rows["folds_with_loop"].append((number, self._number_of(need)))
                    self._needed_loops.add(need)
        return bool(self._needed_loops)

    def lower_loops(self) -> None:
        loops, metadata = self._loops, self._numbering.catalogue.module.metadata
        for loop in sorted(self._needed_loops):
            counter, number = loops.counter(loop), self._number_of(loop)
            assert counter
            code = (each for block in loops.bodies[loop] for each in self._blocks[block].instructions)
            size = max(sum(map(self._is_repeated, code)) - 2, 1)  # The test and its branch go.
            self._rows["counted_loop"].append((number, loops.trips(counter), size))
            if outer := [each for each in loops.around[loop][1:] if each in self._needed_loops]:
                self._rows["inner_loop"].append((number, self._number_of(outer[0])))
            node = self._blocks[loops.latch(loop) or 0].instructions[-1].attachment("llvm.loop")
            properties = loop_properties(metadata, node) if node else []
            if properties != ["llvm.loop.unroll.disable"] or not loops.counts_remainder(loop, counter):
                self._rows["loop_property"] += [(number, name) for name in properties if name]

    def _number_of(self, loop: int) -> int:
        return self._numbering.blocks[self._loops.latch(loop) or 0][-1]

    def _is_repeated(self, each: Instruction) -> bool:
        """Whether unrolling leaves a copy of it for each iteration."""
        needs = self._needs.get(each)
        folds = needs is not None and all(isinstance(need, int) for need in needs)
        return not (folds or each.opcode in ("phi", *STEPS) or each.is_debug)

    def _solve(self, pending: list[_Node]) -> None:
        """A value needs all that its inputs need. The values of a cycle, such as a counter's, need the same."""
        inputs: dict[_Node, list[_Node]] = {}
        for node in pending:  # Grows as it is read.
            if node in inputs or node in self._needs:
                continue
            if (found := self._inputs(node)) is None:
                self._needs[node] = None
            else:
                inputs[node] = found
                pending += found
        for group in components(inputs):
            parts = [self._needs.get(each, frozenset()) for node in group for each in inputs[node]]
            needs = frozenset(need for node in group for need in self._own_needs(node)).union(*filter(None, parts))
            self._needs |= dict.fromkeys(group, None if None in parts or len(needs) > _MOST_NEEDS else needs)

    def _own_needs(self, node: _Node) -> Iterator[int | str]:
        if isinstance(node, int):
            yield node
        elif node.opcode == "load" and (root := self._root(node.operands[0].value))[0] == "%":
            yield root

    def _inputs(self, node: _Node) -> list[_Node] | None:
        if isinstance(node, int):
            counter = self._loops.counter(node)
            return self._definitions([counter.start.value, counter.bound.value], node) if counter else None
        block = self._loops.block_of[node]
        if node.opcode == "phi" and block in self._loops.bodies:
            values = self._definitions(node.uses, block)
            return None if values is None else [block, *values]
        if node.opcode == "phi":
            conditions = self._conditions_before(block)
            return None if conditions is None else self._definitions([*node.uses, *conditions], block)
        return self._definitions(node.uses, block) if self._may_fold(node) else None

    def _may_fold(self, each: Instruction) -> bool:
        if each.call:
            return bool(_GENERIC_INTRINSIC.match(each.call.callee))
        if each.opcode != "load":
            return each.inert or each.opcode in ("alloca", "store", "select", "icmp", *STEPS)
        root = self._root(each.operands[0].value)
        if definition := self._loops.definitions.get(root):
            return definition.opcode == "alloca"
        variable = self._numbering.catalogue.module.variables.get(plain_name(root)) if root[0] == "@" else None
        return bool(variable and variable.is_constant and not variable.externally_initialized)

    def _root(self, pointer: str) -> str:
        """With every getelementptr looked through."""
        for _ in range(_STEPS_SEARCHED):
            pointer, _ = self._numbering.addresses.resolve(pointer)
            if not (step := self._loops.definitions.get(pointer)) or step.opcode != "getelementptr":
                break
            pointer = step.operands[0].value
        return pointer

    def _conditions_before(self, block: int) -> list[str] | None:
        """Those of the branches that decide by which edge the block is entered."""
        found = list(dict.fromkeys(self._cfg.predecessors[block]))
        for each in found:  # Grows as it is read.
            if len(found) > _BLOCKS_SEARCHED:
                return None
            if each != self._cfg.idom[block]:
                found += [other for other in self._cfg.predecessors[each] if other not in found]
        return self._conditions(found)

    def _conditions(self, blocks: Iterable[int]) -> list[str]:
        return [name for block in blocks for name in self._blocks[block].instructions[-1].uses]

    def _definitions(self, values: Iterable[str], block: int) -> list[_Node] | None:
        """Of values that this block uses. What one holds after its loop also depends on the tests that end the loop."""
        loops = self._loops
        found = [loops.definitions.get(value) for value in values if value[0] == "%"]
        homes = {loop for each in found if each for loop in loops.around.get(loops.block_of[each], ())}
        for loop in homes.difference(loops.around.get(block, ())):
            found += map(loops.definitions.get, self._conditions(loops.exits(loop)))
        return None if None in found else [each for each in found if each]
