import pytest

from promote_dl.ir.attributes import find, memory_effects
from promote_dl.ir.opcodes import CALLS, MEMORY_OPERATIONS, PADS, TERMINATORS
from promote_dl.ir.reader import read_module
from promote_dl.ir.types import METADATA, VOID, int_type, pointer_type


def instructions(function):
    return [each for block in function.blocks for each in block.instructions]


def named(module, function, result):
    return next(each for each in instructions(module.functions[function]) if each.result == result)


def values(instruction):
    return [operand.value for operand in instruction.operands]


def test_the_sample_has_every_operation_that_is_not_plain_arithmetic(everything):
    opcodes = {each.opcode for function in everything.functions.values() for each in instructions(function)}
    assert opcodes >= CALLS | MEMORY_OPERATIONS | PADS | TERMINATORS


@pytest.mark.parametrize(
    ("function", "result", "type_", "operands", "flags", "inert"),
    [
        ("compute", "%2", "i32", ["%0", "1"], "nuw nsw", True),
        ("compute", "%3", "<2 x float>", ["%v", "splat (float 2.000000e+00)"], "fast", True),
        ("compute", "%4", "<2 x i1>", ["%3", "zeroinitializer"], "nnan olt", True),
        ("compute", "%6", "<2 x float>", ["%4", "%5", "<float 1.000000e+00, float poison>"], "", True),
        ("compute", "%7", "<3 x float>", ["%6", "poison", "<i32 0, i32 1, i32 1>"], "", True),
        ("compute", "%8", "float", ["%7", "2"], "", True),
        ("compute", "%10", "i64", ["%9"], "", True),
        ("compute", "%12", "%pair", ["%p", "%2"], "", False),
        ("compute", "%13", "ptr", ["%12"], "", False),
        ("compute", "%16", "i32", ["0", "%2", "%2"], "", True),
        ("memory", "%slot", "ptr", ["2"], "", False),
        ("memory", "%far", "ptr addrspace(5)", [], "", False),
        ("memory", "%field", "ptr", ["%slot", "0", "2", "1"], "inbounds nuw", False),
        ("memory", "%lanes", "<2 x ptr>", ["%p", "<i64 0, i64 1>"], "", False),
        ("memory", "%seen", "i32", ["%p"], "atomic volatile acquire", False),
        ("memory", "%swap", "{ i32, i1 }", ["%p", "0", "%seen"], "weak acq_rel monotonic", False),
        ("memory", "%old", "i32", ["%p", "1"], "volatile add monotonic", False),
        ("memory", "%next", "double", ["%p"], "", False),
        ("memory", "%count", "i32", ["@text", "%next"], "tail", False),
        ("jumps", "%thrown", "{ ptr, i32 }", ["null", "zeroinitializer"], "cleanup", False),
        ("funclets", "%caught", "token", ["%switch", "null", "64"], "", False),
    ],
)
def test_types_operands_and_flags(everything, function, result, type_, operands, flags, inert):
    each = named(everything, function, result)
    assert each.type is everything.parse_type(type_)
    assert (values(each), each.flags, each.inert) == (operands, set(flags.split()), inert)


def test_details_of_memory_operations(everything):
    load, slot = named(everything, "memory", "%seen"), named(everything, "memory", "%slot")
    assert (load.align, load.scope, load.metadata, load.line) == (4, "agent", {"range": "!0"}, 55)
    assert (str(slot.element_type), slot.align) == ("[4 x %pair]", 16)
    assert named(everything, "compute", "%13").indices == (1,)


def test_labels(everything):
    assert everything.functions["compute"].blocks[0].instructions[-1].labels == ("%15", "%14", "%15")
    assert named(everything, "compute", "%16").labels == ("%14", "%1", "%1")
    ends = [block.instructions[-1].labels for block in everything.functions["jumps"].blocks]
    assert ends == [("%1", "%pad"), ("%2", "%3"), ("%3",), (), ()]


def test_calls(everything):
    each = named(everything, "memory", "%count")
    assert (each.call.callee, str(each.call.function_type), each.call.is_asm) == ("@print", "i32 (ptr, ...)", False)
    assert each.call.bundles == (("deopt", ((int_type(32), "%old", ()),)),)
    assert each.operands[1].attributes == ("nofpclass(nan sub)",)
    assert (each.uses, each.globals) == (("%next", "%old"), ("@print", "@text"))
    assembly = named(everything, "memory", "%copy")
    assert (assembly.call.is_asm, assembly.uses, assembly.globals) == (True, ("%p",), ())


def test_words_before_the_return_type_are_told_apart(everything):
    each = everything.instruction("%r = musttail call nnan amdgpu_gfx noundef novel(3) addrspace(1) float %f()")
    assert (each.opcode, each.flags, each.uses) == ("call", {"musttail", "nnan"}, ("%f",))
    assert (each.call.convention, each.call.return_attributes) == ("amdgpu_gfx", ("noundef", "novel(3)"))
    assert each.call.address_space == 1


def test_debug_records_and_intrinsics_read_alike(everything):
    record = everything.instruction("#dbg_value(!DIArgList(ptr %a, i32 1), !1, !DIExpression(DW_OP_deref), !2)")
    call = everything.instruction("call void @llvm.dbg.value(metadata ptr %a, metadata !1, metadata !DIExpression())")
    assert (record.inert, record.is_debug, record.uses, record.type) == (True, True, ("%a",), VOID)
    assert (call.is_debug, call.uses, call.operands[0]) == (True, ("%a",), (METADATA, "ptr %a", ()))
    assert values(record.substituted({"%a": "poison"}))[0] == "!DIArgList(ptr poison, i32 1)"


def test_lines_that_differ_only_in_digits_keep_their_own_meaning():
    module = read_module("""
%t.1 = type { i32 }
%t.2 = type { ptr }
define void @f(i32 %a1, i64 %a2) {
  %x1 = add i32 %a1, 1
  %x2 = add i64 %a2, 2
  %y1 = freeze %t.1 poison
  %y2 = freeze %t.2 poison
  ret void
}""")
    _, wide, plain, holding, _ = instructions(module.functions["f"])
    assert (wide.result, wide.type, values(wide)) == ("%x2", int_type(64), ["%a2", "2"])
    assert (plain.inert, holding.inert) == (True, False)


def test_substitution_is_simultaneous_and_leaves_types_alone():
    module = read_module("%0 = type { ptr }")
    old = module.instruction("%2 = select i1 %1, %0 %0, %0 %3")
    new = old.substituted({"%0": "%3", "%3": "{ ptr @g }", "%2": "%9"})
    assert (new.text, new.origin) == ("%2 = select i1 %1, %0 %3, %0 { ptr @g }", old)
    assert (new.uses, new.globals) == (("%1", "%3"), ("@g",))
    assert old.substituted({"%7": "%8"}) is old


def test_an_unknown_instruction_is_kept_with_its_names():
    text = "define void @f(ptr %p) {\n  %r = warp ptr %p, ptr @f\n  store i8 0, ptr %r\n  flush ptr %r\n  ret void\n}"
    module = read_module(text)
    warp, store, flush, _ = instructions(module.functions["f"])
    assert (warp.opcode, warp.result, warp.uses, warp.globals, warp.inert) == ("unknown", "%r", ("%p",), ("@f",), False)
    assert (store.operands[1].type, flush.opcode, flush.line) == (pointer_type(), "unknown", 4)
    assert module.replace({"f": [module.functions["f"].replace()]}).text() == text


def test_attributes(everything):
    attributes = everything.functions["memory"].parameters[0].attributes
    assert attributes == ("byval(%pair)", "align 8", "captures(none)", "initializes((0, 4), (8, 16))")
    assert [find(attributes, name) for name in ("byval", "align", "noalias")] == ["%pair", "8", None]
    expanded = everything.expand(("cold", "#0"))
    assert (find(expanded, "nounwind"), find(expanded, "a-key")) == ("", 'a "value"')
    assert "memory(read, argmem: readwrite)" in expanded


def test_a_string_attribute_is_not_the_keyword_that_it_spells():
    assert memory_effects(['"readnone"'])["other"] == "readwrite"
    assert find(['"nounwind"'], "nounwind") is None


@pytest.mark.parametrize(
    ("attributes", "argmem", "inaccessible", "other"),
    [
        ([], "readwrite", "readwrite", "readwrite"),
        (["memory(argmem: read)"], "read", "none", "none"),
        (["memory(read, inaccessiblemem: write)"], "read", "write", "read"),
        (["memory(read)", "memory(argmem: readwrite)"], "read", "none", "none"),
        (["argmemonly", "writeonly"], "write", "none", "none"),
        (["readnone"], "none", "none", "none"),
    ],
)
def test_memory_effects(attributes, argmem, inaccessible, other):
    effects = memory_effects(attributes)
    assert (effects["argmem"], effects["inaccessiblemem"], effects["other"]) == (argmem, inaccessible, other)
