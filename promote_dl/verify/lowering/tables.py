"""What lowering numbers for the runtime: accesses, blocks, edges, slots and callees, those of the original first."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from promote_dl.ir.module import Module
from promote_dl.verify import abi
from promote_dl.verify.lowering.tbaa import Tag, read_tag


class Place(NamedTuple):
    function: str
    line: int


class Alloca(NamedTuple):
    function: str
    name: str
    size: int | None
    """In bytes; None if it is only known at run time."""


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogateescape")).digest()[:7])


class Tables:
    def __init__(self) -> None:
        self.sites = [abi.Site(size=1, lane_size=1, alignment=1)]
        self.edges: list[abi.Edge] = []
        self.numbers: list[int] = []
        self.blocks: list[Place] = []
        self.allocas: list[Alloca] = []
        self.callees: dict[int, str] = {}
        self.tags: list[Tag] = [()]
        self._tag_numbers: dict[tuple[Module, str], int] = {}

    BYTE_SITE = 0
    """Stands for the loads that the runtime makes itself."""

    def add_numbers(self, numbers: Collection[int]) -> tuple[int, int]:
        """Returns where they start, and how many they are."""
        self.numbers += (number % (1 << 64) for number in numbers)
        return len(self.numbers) - len(numbers), len(numbers)

    def callee_number(self, name: str) -> int:
        number = stable_hash(name)
        self.callees[number] = name
        return number

    def tag_number(self, module: Module, reference: str) -> int:
        if (module, reference) not in self._tag_numbers:
            self._tag_numbers[module, reference] = len(self.tags)
            self.tags.append(read_tag(module.metadata, reference))
        return self._tag_numbers[module, reference]
