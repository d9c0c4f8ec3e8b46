"""The shape of an instruction: its opcode, its types and flags, and where its values are."""

from collections.abc import Container, Sequence

from promote_dl.ir import types
from promote_dl.ir.attributes import take_convention
from promote_dl.ir.errors import Malformed
from promote_dl.ir.names import unquote
from promote_dl.ir.parser import Node
from promote_dl.ir.shapes import Pattern, Template
from promote_dl.ir.types import FunctionType, Type, VectorType


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CALLS = _words("call invoke callbr")
TERMINATORS = _words("ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable")
MEMORY_OPERATIONS = _words("alloca load store fence cmpxchg atomicrmw va_arg")
PADS = _words("landingpad catchpad cleanuppad catchswitch")
CASTS = _words(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast"
)
COMPUTATIONS = CASTS | _words(
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem fneg icmp fcmp select freeze "
    "extractelement insertelement shufflevector extractvalue insertvalue getelementptr phi"
)
OPCODES = CALLS | TERMINATORS | MEMORY_OPERATIONS | PADS | COMPUTATIONS
FAST_MATH = _words("fast nnan ninf nsz arcp contract afn reassoc")

_NEVER_INERT = OPCODES - COMPUTATIONS
_YIELD_THEIR_WRITTEN_TYPE = CASTS | _words("load phi va_arg landingpad")
_YIELD_NOTHING = (TERMINATORS - CALLS - PADS) | {"store", "fence"}

OperandShape = tuple[Type, Template, tuple[str, ...]]


class CallShape:
    __slots__ = ("address_space", "attributes", "bundles", "callee", "convention", "return_attributes", "type")

    def __init__(self, pattern: Pattern, written: Type, arguments: Sequence[OperandShape], flags: set[str]) -> None:
        nodes = pattern.tree.children
        callee = next(index for index, node in enumerate(nodes) if node.rule == "callee")
        self.callee = pattern.template(nodes[callee])
        self.convention, leading = take_convention(pattern.attributes(nodes[:callee]))
        flags |= FAST_MATH.intersection(leading)
        spaces = [word for word in leading if word.startswith("addrspace(")]
        self.address_space = int(spaces[0].removeprefix("addrspace(")[:-1]) if spaces else None
        self.return_attributes = tuple(word for word in leading if word not in FAST_MATH and word not in spaces)
        self.attributes = pattern.attributes(nodes[callee:])
        if not isinstance(written, FunctionType):
            written = types.function_type(written, [argument[0] for argument in arguments])
        self.type: FunctionType = written
        self.bundles = [
            (unquote(pattern.words[node.start]), [_operand(pattern, operand) for operand in node.children])
            for node in nodes[callee:]
            if node.rule == "bundle"
        ]


class Shape:
    """What instructions that differ only in their values have in common. Holes are indices into their parts."""

    def __init__(self, opcode: str, result_type: Type, has_result: bool, value_holes: Sequence[int]) -> None:
        self.opcode = opcode
        self.type = result_type
        self.has_result = has_result
        self.value_holes = value_holes
        self.fixed_text: Sequence[str] = ()
        self.label_holes: list[int] = []
        self.operands: list[OperandShape] = []
        self.flags: frozenset[str] = frozenset()
        self.align: int | None = None
        self.element_type: Type | None = None
        self.indices: tuple[int, ...] = ()
        self.scope = ""
        self.attachments: dict[str, Template] = {}
        self.call: CallShape | None = None
        self.is_terminator = opcode in TERMINATORS
        self.inert = False


def instruction_shape(pattern: Pattern) -> Shape:
    nodes, words = pattern.tree.children, pattern.words
    has_result = bool(nodes) and nodes[0].rule == "result"
    opcode = words[2 * has_result]
    shape = Shape("call" if opcode.endswith("tail") else opcode, types.VOID, has_result, pattern.value_holes)
    shape.fixed_text = pattern.fixed_text
    written, space = types.VOID, 0
    flags: set[str] = set()
    for node in nodes:
        match node.rule:
            case "operand" | "argument" | "metadata_operand" | "token":
                shape.operands.append(_operand(pattern, node))
            case "second_operand":
                shape.operands.append((shape.operands[0][0] if shape.operands else written, pattern.template(node), ()))
            case "label":
                shape.label_holes.append(pattern.holes[node.start])
            case "flag" | "update" | "tail" | "cleanup":
                flags.add(words[node.start])
            case "alignment":
                shape.align = pattern.number(node.start + 1)
            case "address_space":
                space = pattern.address_space(node)
            case "index":
                shape.indices += (pattern.number(node.start),)
            case "scope":
                shape.scope = unquote(words[node.start + 2])
            case rule if rule.endswith("_type"):
                written = pattern.type(node)
    shape.attachments = pattern.attachments()
    if shape.opcode in CALLS:
        shape.call = CallShape(pattern, written, shape.operands, flags)
    elif opcode in ("alloca", "getelementptr"):
        shape.element_type = written
    shape.flags = frozenset(flags)
    shape.type = _result_type(shape, written, space)
    holds_pointer = shape.type.holds_pointer or any(operand[0].holds_pointer for operand in shape.operands)
    shape.inert = opcode[0] == "#" or not (shape.opcode in _NEVER_INERT or holds_pointer)
    return shape


def unknown_shape(parts: list[str], type_names: Container[str]) -> Shape:
    """For text that the grammar does not accept: any local name in it is a use, unless it is a label or a type."""
    has_result = len(parts) > 2 and not parts[0] and parts[2].lstrip().startswith("=")
    names = [index for index in range(3 if has_result else 1, len(parts), 2) if parts[index][0] == "%"]
    labels = [index for index in names if parts[index - 1].rstrip().endswith("label")]
    # A value may be spelled like a type, so only a name that stands where a type would is taken for one.
    uses = [
        index
        for index in names
        if index not in labels
        and not (parts[index] in type_names and (parts[index + 1].isspace() or parts[index - 1].endswith(("(", " x "))))
    ]
    shape = Shape("unknown", types.UNKNOWN if has_result else types.VOID, has_result, uses)
    shape.label_holes = labels
    shape.is_terminator = bool(labels)
    return shape


def _operand(pattern: Pattern, node: Node) -> OperandShape:
    if node.rule in ("metadata_operand", "token"):
        return types.TOKEN if node.rule == "token" else types.METADATA, pattern.template(node), ()
    value = node.children[-1]
    type_, attributes = pattern.type_and_attributes(node, value.start)
    return type_, pattern.template(value), attributes


def _result_type(shape: Shape, written: Type, space: int) -> Type:
    opcode = shape.opcode
    operands = [operand[0] for operand in shape.operands]
    if shape.call:
        return shape.call.type.result
    if opcode in _YIELD_NOTHING or opcode[0] == "#":
        return types.VOID
    if opcode in _YIELD_THEIR_WRITTEN_TYPE:
        return written
    if opcode in PADS:
        return types.TOKEN
    match opcode:
        case "alloca":
            return types.pointer_type(space)
        case "getelementptr":
            return _in_lanes(operands[0], operands)
        case "icmp" | "fcmp":
            return _in_lanes(types.int_type(1), operands)
        case "shufflevector":
            return _in_lanes(operands[0], operands[2:])
        case "select" | "atomicrmw":
            return operands[1]
        case "cmpxchg":
            return types.struct_type([operands[1], types.int_type(1)])
        case "extractelement" | "extractvalue":
            found = operands[0]
            for index in shape.indices or (0,):
                if (member := types.member_type(found, index)) is None:
                    raise Malformed(f"{found} has no member {index}")
                found = member
            return found
    return operands[0]


def _in_lanes(lane: Type, operands: Sequence[Type]) -> Type:
    """A vector of this type (or of its elements) as long as the first vector among the operands, if there is one."""
    for operand in operands:
        if isinstance(operand, VectorType):
            element = lane.element if isinstance(lane, VectorType) else lane
            return types.vector_type(operand.count, element, operand.scalable)
    return lane
