"""Facts about the slots in which only constants are stored."""

from collections.abc import Container, Iterable
from typing import Any

from promote_dl.facts.catalogue import Catalogue, Row
from promote_dl.ir.constant_bytes import written_bytes
from promote_dl.ir.instruction import Instruction


def constant_writes(catalogue: Catalogue, slots: Container[int | str], writes: Iterable[Any]) -> list[Row]:
    """`writes` are a function's rows of `store` and `fill`."""
    by_slot: dict[int, list[tuple[Instruction, Any]]] = {}
    varying = set()
    for write in writes:
        if (slot := write[1]) in slots and slot not in varying:
            instruction = catalogue.entities[write[0]]
            assert isinstance(instruction, Instruction)
            if instruction.operands[instruction.opcode != "store"].value[0] in "%@":
                varying.add(slot)
            else:
                by_slot.setdefault(slot, []).append((instruction, write))
    return [
        tuple(write[:4])
        for slot, found in by_slot.items()
        if slot not in varying
        for instruction, write in found
        if written_bytes(catalogue.module, instruction)
    ]
