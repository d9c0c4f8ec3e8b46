"""Keep a variable in a register, and in a temporary only around the instructions that need its address."""

from collections.abc import Iterator, Mapping

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function, Module
from promote_dl.rewriter.body import Body, location
from promote_dl.rewriter.builder import Builder, typed
from promote_dl.rewriter.dissolve import dissolve
from promote_dl.rewriter.plan import Sinking, Slice
from promote_dl.rewriter.slot import Slot


def sink_stores(module: Module, function: Function, plans: Mapping[Instruction, Sinking]) -> Function:
    """The function has no unreachable code. `plans` is by alloca."""
    separation = _Separation(module, function, plans)
    blocks = [Block(each.label, tuple(separation.of(each)), each.line) for each in function.blocks]
    builder = Builder(Body(module, function.with_instructions(tuple(blocks))))
    builder.body.optional.update(separation.reloads)
    slots = [Slot(str(alloca.result), [Slice(0, plan.size, plan.type)], None, alloca) for alloca, plan in plans.items()]
    dissolve(builder, slots)
    return function.with_instructions(builder.body.finish())


class _Separation:
    """Leaves each slot only its whole loads and stores, so that it can be dissolved. A temporary takes the rest."""

    def __init__(self, module: Module, function: Function, plans: Mapping[Instruction, Sinking]) -> None:
        self._module = module
        self._plans = plans
        self._fresh = Body(module, function).fresh
        self._temporaries = {str(each.result): self._fresh(str(each.result), "copy") for each in plans}
        self._accessed = {access: alloca for alloca, plan in plans.items() for access in plan.accesses}
        self._write_backs: dict[Instruction, list[Instruction]] = {}
        self._reloads: dict[Instruction, list[Instruction]] = {}
        for alloca, plan in plans.items():
            for observer in plan.write_backs:
                self._write_backs.setdefault(observer, []).append(alloca)
            for observer in plan.reloads:
                self._reloads.setdefault(observer, []).append(alloca)
        self.reloads: dict[str, Instruction] = {}
        """By result. Most are never used."""

    def of(self, block: Block) -> Iterator[Instruction]:
        for each in block.instructions:
            for alloca in self._write_backs.get(each, ()):
                yield from self._transfer(alloca, each, to_memory=True)
            yield from self._separated(each)
            for alloca in self._reloads.get(each, ()):
                yield from self._transfer(alloca, each, to_memory=False)

    def _separated(self, old: Instruction) -> list[Instruction]:
        if old in self._plans:
            parts = [str(old.element_type), *map(typed, old.operands), *[f"align {old.align}"] * bool(old.align)]
            space = str(old.type).removeprefix("ptr").strip()
            text = f"{self._temporaries[str(old.result)]} = alloca {', '.join(filter(None, [*parts, space]))}"
            return [old, self._module.instruction(text, old)]
        if old in self._accessed:
            return [self._direct(old, self._accessed[old])]
        if old.is_debug or not old.may_use(self._temporaries.keys()):
            return [old]
        is_marker = old.call and old.call.callee.startswith("@llvm.lifetime.")
        new = old.substituted(self._temporaries)
        return [old, new] if is_marker and new is not old else [new]

    def _direct(self, old: Instruction, alloca: Instruction) -> Instruction:
        """The load or store, with no cast between it and the slot."""
        pointer = f"{alloca.type} {alloca.result}"
        if old.opcode == "load":
            text = f"{old.result} = load {old.type}, {pointer}"
        else:
            type_, value, _ = old.operands[0]
            text = f"store {type_} {self._temporaries.get(value, value)}, {pointer}"
        return self._module.instruction(text + "".join(f", !{kind} {node}" for kind, node in old.metadata.items()), old)

    def _transfer(self, alloca: Instruction, observer: Instruction, to_memory: bool) -> list[Instruction]:
        slot, type_ = str(alloca.result), self._plans[alloca].type
        source, target = (slot, self._temporaries[slot]) if to_memory else (self._temporaries[slot], slot)
        alignment = alloca.align or self._module.layout.alignment(alloca.element_type or type_)
        value, rest = self._fresh(slot, "value"), f", align {alignment}{location(observer)}"
        load = self._module.instruction(f"{value} = load {type_}, {alloca.type} {source}{rest}", observer)
        if not to_memory:
            self.reloads[value] = load
        return [load, self._module.instruction(f"store {type_} {value}, {alloca.type} {target}{rest}", observer)]
