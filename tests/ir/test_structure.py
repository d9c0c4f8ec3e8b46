"""Layout, addresses and dominance."""

import random

import pytest
from llvmlite import binding

from promote_dl.ir.address import Addresses, gep_terms, null_space
from promote_dl.ir.reader import read_module
from promote_dl.ir.types import StructType, pointer_type

LAYOUTS = [
    "",
    "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    "e-p:64:64-p3:32:32-p5:32:32-p7:160:256:256:32-i64:64-v16:16-v24:32-v96:128-S32-A5-G1-ni:7",
    "E-m:m-p:32:32-Fi8-i8:8:32-i16:16:32-f64:32:64-f80:32-v128:64:128-a:0:32",
    "e-P1-p:16:8-i16:8-i32:8-i64:8-f32:8-a:32",
]
SCALARS = ["i1", "i8", "i16", "i24", "i64", "i128", "i200", "half", "double", "x86_fp80", "ptr", "ptr addrspace(7)"]


def random_type(choose, depth=3):
    kind = choose.randrange(5) if depth else 0
    if kind == 0:
        return choose.choice(SCALARS)
    if kind == 1:
        return f"<{choose.randint(1, 5)} x {choose.choice(SCALARS)}>"
    if kind == 2:
        return f"[{choose.randrange(4)} x {random_type(choose, depth - 1)}]"
    fields = "{" + ", ".join(random_type(choose, depth - 1) for _ in range(choose.randrange(4))) + "}"
    return fields if kind == 3 else f"<{fields}>"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_agrees_with_llvm(layout):
    choose = random.Random(1)
    text = f'target datalayout = "{layout}"\n'
    text += "".join(f"@g{index} = external global {random_type(choose)}\n" for index in range(400))
    module, target = read_module(text), binding.create_target_data(layout)
    for theirs in binding.parse_assembly(text, binding.create_context()).global_variables:
        type_, their_type = module.variables[theirs.name].value_type, theirs.global_value_type
        assert module.layout.alloc_size(type_) == target.get_abi_size(their_type), type_
        assert module.layout.alignment(type_) == target.get_abi_alignment(their_type), type_
        for index in range(len(type_.fields) if isinstance(type_, StructType) else 0):
            assert module.layout.field_offset(type_, index) == target.get_element_offset(their_type, index), type_


def test_a_use_list_order_is_no_instruction():
    body = "  %y = add i32 %x, %x\n  ret i32 %y\n\n; uselistorder directives\n  uselistorder i32 %x, { 1, 0 }\n"
    (block,) = read_module(f"define i32 @f(i32 %x) {{\n{body}}}\n").functions["f"].blocks
    assert [(each.opcode, each.line) for each in block.instructions] == [("add", 2), ("ret", 3)]


def test_address_spaces_and_byte_order():
    gpu, big = (read_module(f'target datalayout = "{LAYOUTS[index]}"').layout for index in (2, 3))
    assert (gpu.alloca_space, gpu.pointer_bits(7), gpu.index_bits(7), gpu.pointer_bits(99)) == (5, 160, 32, 64)
    assert (gpu.non_integral(7), gpu.non_integral(5), gpu.big_endian, big.big_endian) == (True, False, False, True)


def test_a_missing_layout_follows_from_the_triple():
    assert read_module('target triple = "amdgcn-amd-amdhsa"').layout.alloca_space == 5
    assert read_module('target triple = "nothing-like-it"').layout.text == ""


@pytest.mark.parametrize("text", ["%hidden", "<vscale x 2 x i8>", "{ i8, %hidden }", 'target("image", i8, 1)', "void"])
def test_types_without_a_size(everything, text):
    assert everything.layout.alloc_size(everything.parse_type(text)) is None


def test_addresses():
    module = read_module("""
target datalayout = "p5:32:32"
define void @f(ptr %p, ptr addrspace(5) %q, i64 %i) {
  %a = getelementptr { i8, [4 x i32] }, ptr %p, i64 1, i32 1, i8 255
  %b = addrspacecast ptr %a to ptr addrspace(1)
  %c = getelementptr { i8, [4 x i32] }, ptr %a, i64 0, i32 1, i64 %i
  %wraps = getelementptr i8, ptr addrspace(5) %q, i64 4294967300
  ret void
dead:
  %loop = getelementptr i8, ptr %loop, i64 1
  ret void
}""")
    function = module.functions["f"]
    addresses, variable = Addresses(module, function), function.blocks[0].instructions[2]
    resolved = [addresses.resolve(name) for name in ("%b", "%c", "%wraps", "%loop")]
    assert resolved == [("%p", 20), ("%c", 0), ("%q", 4), ("%loop", 0)]
    assert addresses.resolve("getelementptr (i16, ptr addrspacecast (ptr addrspace(3) @g to ptr), i32 3)") == ("@g", 6)
    assert gep_terms(module, variable) == (4, ((variable.operands[3], 4),))
    assert variable not in addresses.steps


def test_null_space():
    assert null_space("null", pointer_type(3)) == 3
    assert null_space("addrspacecast (ptr null to ptr addrspace(5))", pointer_type(5)) == 0
    assert null_space("addrspacecast (ptr addrspace(5) null to ptr)", pointer_type()) == 5
    assert null_space("addrspacecast (ptr addrspace(5) @g to ptr)", pointer_type()) is None


def graph(successors):
    blocks = (
        f"b{block}:\n  indirectbr ptr null, [{', '.join(f'label %b{target}' for target in targets)}]\n"
        for block, targets in enumerate(successors)
    )
    return read_module("define void @f() {\n" + "".join(blocks) + "}").functions["f"].cfg


def reachable(successors, without):
    seen, pending = set(), [0]
    while pending:
        if (block := pending.pop()) not in seen and block != without:
            seen.add(block)
            pending += successors[block]
    return seen


def test_dominance_meets_its_definition():
    choose = random.Random(2)
    for _ in range(400):
        count = choose.randint(2, 14)
        successors = [choose.choices(range(1, count), k=choose.randint(1, 3)) for _ in range(count)]
        cfg, live = graph(successors), reachable(successors, None)
        dominated = {block: live - reachable(successors, block) for block in live}
        assert set(cfg.order) == live
        for block in live:
            above = [other for other in live - {block} if block in dominated[other]]
            assert cfg.idom[block] == min(above, key=lambda other: len(dominated[other]), default=None)
            beyond = {target for inside in dominated[block] for target in successors[inside]}
            assert cfg.frontier[block] == beyond - (dominated[block] - {block})
        rank = cfg.order.index
        assert set(cfg.back_edges) == {(a, b) for a in live for b in successors[a] if rank(b) <= rank(a)}


def test_a_long_chain_needs_no_recursion():
    assert graph([[block + 1] for block in range(5000)] + [[1]]).idom[-1] == 4999
