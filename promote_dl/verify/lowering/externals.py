"""Lower a call that leaves the module: an intrinsic, a library function, inline assembly, or a function unknown."""

import re
from collections.abc import Sequence

from promote_dl.ir.attributes import find, memory_effects
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import METADATA, VOID, FloatType, IntType, PointerType, Type, int_type
from promote_dl.verify import abi, gpu
from promote_dl.verify.abi import Outcome
from promote_dl.verify.lowering import library, variadic
from promote_dl.verify.lowering.constants import Unsupported, lowered
from promote_dl.verify.lowering.emitter import Access, Emitter
from promote_dl.verify.lowering.hints import Hint, Hints
from promote_dl.verify.lowering.instructions import suffix, value_range
from promote_dl.verify.lowering.tables import Tables
from promote_dl.verify.lowering.unit import Effects

_BYTE_SITE = f"i32 {Tables.BYTE_SITE}"
_ASSEMBLY = re.compile(r'asm([\w\s]*)"([^"]*)"\s*,\s*"([^"]*)"')
_ACCESSES = {"none": 0, "read": abi.READS, "write": abi.WRITES, "readwrite": abi.READS | abi.WRITES}
_LIMITS = {"readnone": 0, "readonly": abi.READS, "byval": abi.READS, "writeonly": abi.WRITES, "sret": abi.WRITES}
_MEMORY_INTRINSICS = re.compile(r"llvm\.(memcpy|memmove|memset)\.(?:inline\.)?p\d")
_OTHER_TARGETS = ("llvm.x86.", "llvm.aarch64.", "llvm.arm.", "llvm.riscv.", "llvm.ppc.", "llvm.wasm.", "llvm.bpf.")


def effects_of(
    module: Module, call: Instruction, name: str, declarations: Sequence[tuple[Module, Function]]
) -> Effects:
    """What either version declares holds for both, since an optimiser adds what it knows about the C library."""
    assert call.call
    attributes = [*module.expand(call.call.attributes)]
    for owner, declaration in declarations:
        attributes += owner.expand(declaration.attributes)
    memory = memory_effects(attributes)
    may_write = {where for where, how in memory.items() if "write" in how}
    only_reads = name in library.ONLY_READ or bool(library.FORTRAN_OUTPUT.fullmatch(name))
    allowed = _ACCESSES[memory["argmem"]] & (abi.READS if only_reads else ~0)
    is_known = only_reads or name in library.ONLY_TOUCH_ARGUMENTS or name.startswith("llvm.")
    is_barrier = name.startswith(gpu.BARRIERS)
    synchronises = is_barrier or ("other" in may_write and not is_known)
    allowed |= abi.CAPTURES * synchronises
    pointees = []
    for index, operand in enumerate(call.operands):
        declared = (
            word for _, each in declarations for p in each.parameters[index : index + 1] for word in p.attributes
        )
        pointees.append(_pointee(module, [*operand.attributes, *declared], allowed))
    is_impure = is_barrier or bool(may_write & {"other", "inaccessiblemem"})
    return Effects(is_impure, synchronises, tuple(pointees), find(attributes, "willreturn") is not None)


def _pointee(module: Module, attributes: list[str], allowed: int) -> tuple[int, int]:
    for word, limit in _LIMITS.items():
        allowed &= ~0 if find(attributes, word) is None else limit | abi.CAPTURES
    if any(find(attributes, word) is not None for word in ("nocapture", "captures", "byval")):
        allowed &= ~abi.CAPTURES
    type_ = find(attributes, "byval") or find(attributes, "sret") or find(attributes, "elementtype")
    return allowed, (type_ and module.layout.alloc_size(module.parse_type(type_))) or 0


def call_unknown(
    out: Emitter, callee: object, effects: Effects, arguments: Sequence[tuple[Type, str]], result: Type, access: Access
) -> str:
    out.do("begin_call", callee, int(effects.is_impure))
    for (type_, value), (allowed, size) in zip(arguments, effects.pointees, strict=True):
        for _, leaf, part in out.parts(type_, value) if type_ is not METADATA else ():
            if isinstance(leaf, PointerType):
                out.do("pass_pointer", part, allowed, size, _BYTE_SITE)
            else:
                out.to_buffer(leaf, part)
                out.do("pass_value", out.unit.layout.store_size(leaf))
    answer = out.ask("end_call", int(effects.synchronises), int(effects.will_return))
    return "" if result is VOID else out.load(result, answer, access)


def call_assembly(out: Emitter, call: Instruction, hints: Hints) -> str:
    """It is an unknown function, with the effects that it declares. Empty assembly does nothing, whatever it claims."""
    assert call.call
    match = _ASSEMBLY.match(call.call.callee)
    assert match
    if not match[2].strip() and call.type is VOID:
        return ""
    if not match[2].strip() and re.fullmatch(r"=\w+,0(,~\{\w+\})*", match[3]):  # It hides a value from the optimiser.
        return out.value(call.operands[0])
    if "{memory}" in match[3] or any(each.type.holds_pointer for each in call.operands):
        effects = effects_of(out.unit.module, call, "", [])
    else:
        effects = Effects("sideeffect" in match[1], False, ((0, 0),) * len(call.operands))
    callee = out.unit.tables.callee_number(match[2])
    arguments = _values(out, call)
    for index, (operand, (allowed, _)) in enumerate(zip(call.operands, effects.pointees, strict=True)):
        is_pointer = isinstance(operand.type, PointerType)
        # Its answer depends on an address that it only takes as a number, as a load that declares no access does.
        if not effects.is_impure and ((is_pointer and not allowed) or hints.is_address(operand)):
            type_ = int_type(64) if is_pointer else operand.type
            address = out.ask("portable_address", out.integer(operand))
            arguments[index] = type_, out.resized(VOID, address, 64, out.unit.layout.bits(type_) or 64)
    return call_unknown(out, callee, effects, arguments, call.type, Access(hint=hints.of[call.result or ""]))


def call_external(out: Emitter, call: Instruction, name: str, hint: Hint) -> str:
    assert call.call
    known = _intrinsic(out, call, name) if name.startswith("llvm.") else _library_function(out, call, name)
    if known is None:
        known = _maths(out, call, gpu.maths_name(name) or name)
    if known is not None:
        return known
    if name.startswith("llvm.") and not name.startswith((*gpu.INTRINSICS, *_OTHER_TARGETS)):
        raise Unsupported
    declarations = [(each, each.functions[name]) for each in out.unit.modules if name in each.functions]
    returns = [*call.call.return_attributes, *(word for _, each in declarations for word in each.return_attributes)]
    access = Access(hint=hint, range=value_range(bounds.split(",")) if (bounds := find(returns, "range")) else (0, 0))
    effects = effects_of(out.unit.module, call, name, declarations)
    result = call_unknown(out, out.unit.tables.callee_number(name), effects, _values(out, call), call.type, access)
    if name in library.EXITS:
        out.stop(Outcome.FINISHED)
    return result


def _values(out: Emitter, call: Instruction) -> list[tuple[Type, str]]:
    return [(each.type, "" if each.type is METADATA else out.value(each)) for each in call.operands]


def _intrinsic(out: Emitter, call: Instruction, name: str) -> str | None:
    operands, words = call.operands, name.split(".")
    if name.startswith(library.IGNORED_INTRINSICS):
        return "zeroinitializer"
    if name.startswith((*library.IDENTITIES, *gpu.IDENTITIES)):
        return out.value(operands[0])
    if name.startswith(gpu.LOADS):
        return out.load(call.type, out.value(operands[0]), Access())
    if words[1] in library.HOST_INTRINSICS or ".".join(words[1:3]) in library.HOST_INTRINSICS:
        arguments = [(lowered(each.type), out.value(each)) for each in operands]
        if words[1] in library.POISON_IF_ASKED:
            arguments[1:] = [("i1", "false")]
        return out.call_host(name, lowered(call.type), arguments)
    if match := _MEMORY_INTRINSICS.match(name):
        out.do("fill" if match[1] == "memset" else "copy", *map(out.integer, operands[:3]))
        return ""
    match words[1]:
        case "lifetime":
            out.do("reset_slot", out.value(operands[-1]))
        case "assume":
            out.stop_if(VOID, out.emit(f"xor {out.typed(operands[0])}, true"), Outcome.UNDEFINED)
        case "trap" | "debugtrap" | "ubsantrap":
            out.stop(Outcome.TRAPPED)
        case "stackrestore":
            out.do("stack_restore", out.value(operands[0]))
        case "va_start":
            variadic.start(out, out.value(operands[0]))
        case "va_copy":
            variadic.copy(out, *map(out.value, operands))
        case "stacksave":
            return out.ask("stack_save")
        case "objectsize":
            return "0" if operands[1].value == "true" else "-1"
        case "ptrmask" if isinstance(call.type, PointerType):
            return out.emit(f"and {out.typed(operands[0])}, {out.integer(operands[1], 'sext')}")
        case _:
            return None
    return ""


def _library_function(out: Emitter, call: Instruction, name: str) -> str | None:
    """The C library's memory and strings are run for real, on the runtime's memory."""
    if name.startswith(library.THROWS) or "__throw_" in name:
        out.stop(Outcome.THREW)
        return "zeroinitializer"
    if name in library.JUMPS:
        raise Unsupported
    if name not in library.EMULATED | library.ALLOCATORS and not name.startswith(library.DEALLOCATORS):
        return None
    types = [call.type, *(each.type for each in call.operands)]
    signature = "".join("p" if isinstance(t, PointerType) else "i" if isinstance(t, IntType) else "-" for t in types)
    bits = out.unit.layout.pointer_bits()

    def argument(index: int) -> str:
        return out.integer(call.operands[index])

    def as_result(value: str) -> str:
        return out.resized(VOID, value, 64, out.unit.layout.bits(call.type) or 64)

    match name, signature:
        case ("memcpy" | "memmove", "pppi") | ("memset", "ppii"):
            out.do("fill" if name == "memset" else "copy", *map(argument, range(3)))
            return argument(0)
        case "strlen", "ip":
            return as_result(out.ask("string_length", argument(0), _BYTE_SITE))
        case ("memcmp" | "bcmp" | "strncmp", "ippi") | ("strcmp", "ipp"):
            size = -1 if name == "strcmp" else argument(2)
            return as_result(out.ask("compare_bytes", argument(0), argument(1), size, int("str" in name), _BYTE_SITE))
        case _, "pi" | "pii" if name in library.ALLOCATORS:
            return out.ask("heap_allocate", argument(0), bits)
        case "calloc", "pii":
            size = out.emit(f"mul i64 {argument(0)}, {argument(1)}")
            out.do("fill", address := out.ask("heap_allocate", size, bits), 0, size)
            return address
        case "realloc", "ppi":
            return out.ask("heap_reallocate", argument(0), argument(1), bits)
        case _ if (
            call.type is VOID and signature[1:2] == "p" and (name == "free" or name.startswith(library.DEALLOCATORS))
        ):
            out.do("heap_free", argument(0))
            return ""
    return None


def _maths(out: Emitter, call: Instruction, name: str) -> str | None:
    assert call.call
    type_, operands = call.type, call.operands
    if name in library.CONVERSIONS and library.CONVERSIONS[name][0] == call.call.function_type.spelling:
        return _formula(out, library.CONVERSIONS[name][1:], type_, operands)
    if name in library.CLASS_TESTS and call.call.function_type.spelling in ("i32 (float)", "i32 (double)"):
        test = f"call i1 @llvm.is.fpclass.{{s}}({{t}} {{0}}, i32 {library.CLASS_TESTS[name]})"
        return _formula(out, [test, "zext i1 {last} to i32"], operands[0].type, operands)
    if (
        not isinstance(type_, FloatType)
        or type_.name not in ("float", "double")
        or any(each.type is not type_ for each in operands)
    ):
        return None
    for stem in (name, name.removesuffix("f")):
        if stem in {1: library.HOST_MATHS, 2: library.HOST_MATHS_OF_TWO}.get(len(operands), ()):
            arguments = [(type_.name, out.value(each)) for each in operands]
            return out.call_host(stem + "f" * (type_.name == "float"), type_.name, arguments)
        if stem in library.FORMULAS and library.FORMULAS[stem][0] == len(operands):
            return _formula(out, library.FORMULAS[stem][1], type_, operands)
    return None


def _formula(out: Emitter, steps: Sequence[str], type_: Type, operands: Sequence[Operand]) -> str:
    """LLVM's parser declares the intrinsics that a step calls."""
    last = ""
    for step in steps:
        last = out.emit(step.format(*map(out.value, operands), t=type_, s=suffix(type_), last=last))
    return last
