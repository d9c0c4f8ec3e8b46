"""Slots become SSA values."""

import tracemalloc

import pytest

from bench import synthetic

INTRINSICS = """
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
"""


def test_a_spilled_pointer_comes_out_as_itself_in_nested_loops(rewrite):
    text = """
define void @f(ptr %p, i1 %c) {
entry:
  %spill = alloca ptr
  store ptr %p, ptr %spill
  br label %outer
outer:
  br label %inner
inner:
  %q = load ptr, ptr %spill
  store i8 0, ptr %q
  store ptr %q, ptr %spill
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %out
out:
  ret void
}
"""
    result = rewrite(text, slots={"f": {"%spill": "ptr @0"}})
    assert result.opcodes("f") == ["br", "br", "store", "br", "br", "ret"]
    assert "store i8 0, ptr %p" in result.body("f")


def test_a_loop_over_one_field_of_a_wide_store_has_a_narrow_phi(rewrite):
    text = """
define i32 @main(i32 %count) {
entry:
  %x = alloca i64
  %wide = zext i32 %count to i64
  store i64 %wide, ptr %x
  br label %loop
loop:
  %i = load i32, ptr %x
  %next = add i32 %i, %i
  store i32 %next, ptr %x
  %more = icmp ult i32 %next, 20
  br i1 %more, label %loop, label %out
out:
  ret i32 %next
}
"""
    result = rewrite(text, exits=32, slots={"main": {"%x": "i32 @0; i32 @4"}})
    assert result.opcodes("main") == ["zext", "trunc", "br", "phi", "add", "icmp", "br", "ret"]


def test_duplicate_edges_and_unreachable_code(rewrite):
    text = """
define i32 @main(i32 %count) {
entry:
  %x = alloca i32
  store i32 3, ptr %x
  switch i32 %count, label %other [ i32 1, label %join
                                    i32 2, label %join ]
other:
  store i32 4, ptr %x
  br label %join
dead:
  %self = getelementptr i8, ptr %self, i64 1
  %lost = load i32, ptr %x
  br label %join
join:
  %base = phi i32 [ 10, %entry ], [ 10, %entry ], [ 20, %other ], [ %lost, %dead ]
  %v = load i32, ptr %x
  %sum = add i32 %base, %v
  ret i32 %sum
}
"""
    result = rewrite(text, exits=13, slots={"main": {"%x": "i32 @0"}})
    assert result.opcodes("main") == ["switch", "br", "phi", "phi", "add", "ret"]


def test_an_unreachable_block_whose_address_is_taken_stays(rewrite):
    text = """
define ptr @f() {
  %1 = alloca i32
  ret ptr blockaddress(@f, %2)
2:
  store i32 0, ptr %1
  ret ptr null
}
"""
    assert rewrite(text, slots={"f": {"%1": "i32 @0"}}).body("f")[1:] == ["unreachable"]


def test_a_long_chain_of_blocks(rewrite):
    links = "".join(
        f"b{n}:\n  br i1 %c, label %s{n}, label %b{n + 1}\ns{n}:\n  store i32 {n}, ptr %x\n  br label %b{n + 1}\n"
        for n in range(1500)
    )
    text = f"""
define i32 @f(i1 %c) {{
  %x = alloca i32
  br label %b0
{links}b1500:
  %v = load i32, ptr %x
  ret i32 %v
}}
"""
    assert rewrite(text, slots={"f": {"%x": "i32 @0"}}).opcodes("f").count("phi") == 1500


def test_uninitialised_bytes_are_frozen_and_null_checks_fold(rewrite):
    text = """
define float @f() {
  %"a slot" = alloca float
  %null = icmp eq ptr null, %"a slot"
  %v = load float, ptr %"a slot"
  %r = select i1 %null, float 0.0, float %v
  ret float %r
}
"""
    assert rewrite(text, slots={"f": {'%"a slot"': "float @0"}}).body("f")[:2] == [
        "%memory.unset = freeze float poison",
        "%r = select i1 false, float 0.0, float %memory.unset",
    ]


@pytest.mark.parametrize(("size", "type_"), [("", ""), ("i64 4, ", "i64, ")])
def test_a_new_lifetime_carries_nothing_round_a_loop(rewrite, size, type_):
    text = f"""
declare void @llvm.lifetime.start.p0({type_}ptr)
declare void @llvm.lifetime.end.p0({type_}ptr)
declare void @use(i32)
define void @f(i1 %c) {{
entry:
  %x = alloca i32
  br label %loop
loop:
  call void @llvm.lifetime.start.p0({size}ptr %x)
  %v = load i32, ptr %x
  call void @use(i32 %v)
  store i32 1, ptr %x
  call void @llvm.lifetime.end.p0({size}ptr %x)
  br label %loop
}}
"""
    assert rewrite(text, slots={"f": {"%x": "i32 @0"}}).opcodes("f") == ["freeze", "br", "call", "br"]


def test_copies_and_fills_between_slots_and_memory(rewrite):
    text = """
@from = global [8 x i8] c"\\01\\02\\03\\04\\05\\06\\07\\08"
@to = global [8 x i8] zeroinitializer
define i32 @main(i32 %count) {
  %a = alloca [8 x i8]
  %b = alloca [8 x i8]
  %a2 = getelementptr i8, ptr %a, i64 2
  %byte = trunc i32 %count to i8
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @from, i64 8, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr %a2, ptr %a, i64 6, i1 false)
  call void @llvm.memset.p0.i64(ptr %a, i8 %byte, i64 2, i1 false)
  call void @llvm.memset.p0.i64(ptr %a2, i8 9, i64 0, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr @to, ptr %b, i64 8, i1 false)
  %all = load <8 x i8>, ptr @to, align 1
  %weighted = mul <8 x i8> %all, <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8>
  %sum = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %weighted)
  %wide = zext i8 %sum to i32
  ret i32 %wide
}
declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>)
"""
    slots = {"%a": "i16 @0; half @2; <2 x i8> @4; i16 @6", "%b": "i8 @0; i24 @1; float @4"}
    result = rewrite(text + INTRINSICS, exits=136, slots={"main": slots})
    assert "alloca" not in result.opcodes("main")


def test_zero_fills_fold_and_unread_copies_vanish(rewrite):
    text = """
define { ptr, float } @f(ptr %from) {
  %x = alloca { ptr, float }
  call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr %from, i64 12, i1 false)
  call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 12, i1 false)
  %v = load { ptr, float }, ptr %x
  ret { ptr, float } %v
}
"""
    result = rewrite(text + INTRINSICS, slots={"f": {"%x": "ptr @0; float @8"}})
    assert result.opcodes("f") == ["insertvalue", "insertvalue", "ret"]
    assert "ptr null, 0" in result.body("f")[0]


@pytest.mark.parametrize(
    ("stored", "slices", "loaded", "opcodes"),
    [
        ("ptr", "i64 @0", "ptr", []),
        ("i64", "i32 @0; float @4", "i64", []),
        ("<2 x ptr>", "ptr @0; ptr @8", "ptr", ["extractelement"]),
        ("<4 x float>", "<2 x float> @0; <2 x float> @8", "<2 x float>", ["shufflevector"]),
        ("<2 x i32>", "i64 @0", "i64", ["freeze", "bitcast"]),
        ("ptr addrspace(1)", "ptr @0", "ptr", ["ptrtoint", "inttoptr"]),
        ("x86_fp80", "i64 @0; i16 @8", "i64", ["bitcast", "trunc"]),
        ("<4 x i1>", "i8 @0", "i8", ["freeze", "bitcast", "zext"]),
    ],
)
def test_conversions_take_the_short_way(rewrite, stored, slices, loaded, opcodes):
    text = f"""
define {loaded} @f({stored} %v) {{
  %x = alloca [16 x i8]
  store {stored} %v, ptr %x
  %r = load {loaded}, ptr %x
  ret {loaded} %r
}}
"""
    assert rewrite(text, slots={"f": {"%x": slices}}).opcodes("f") == [*opcodes, "ret"]


def test_a_copy_in_passes_a_fresh_copy(rewrite):
    text = """
define i32 @peek(ptr %p, ptr %q, ...) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %r = mul i32 %a, %b
  ret i32 %r
}
define i32 @main() {
  %x = alloca i32, i32 2, align 8
  %second = getelementptr i32, ptr %x, i64 1
  store i32 2, ptr %x
  store i32 3, ptr %second
  %a = call i32 (ptr, ptr, ...) @peek(ptr %x, ptr %second, i32 0)
  store i32 %a, ptr %x
  %b = call i32 (ptr, ptr, ...) @peek(ptr %x, ptr %second)
  ret i32 %b
}
"""
    result = rewrite(text, exits=18, slots={"main": {"%x": "i32 @0; i32 @4"}}, copy_in={"peek": {0, 1}})
    assert result.body("main")[0] == "%x.copy = alloca i32, i32 2, align 8"
    assert result.opcodes("main").count("store") == 4


def test_a_copy_in_of_nothing_in_another_address_space(rewrite):
    text = """
target datalayout = "A5-p5:32:32"
declare void @look(ptr)
define void @f() {
  %x = alloca i32, align 4, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %x to ptr
  call void @look(ptr nonnull %flat)
  ret void
}
"""
    result = rewrite(text, slots={"f": {"%x": ""}}, copy_in={"look": {0}})
    assert result.opcodes("f") == ["alloca", "freeze", "store", "addrspacecast", "call", "ret"]


def test_a_known_offset_takes_its_computation_away(rewrite):
    text = """
define ptr @f(ptr %object) {
  %table = load ptr, ptr %object
  %entry = getelementptr i8, ptr %table, i64 -24
  %offset = load i64, ptr %entry
  %extra = load volatile i64, ptr %entry
  %sum = add i64 %offset, %extra
  %base = getelementptr inbounds i8, ptr %object, i64 %sum
  ret ptr %base
}
"""
    assert rewrite(text, offsets={"%base": 16}).body("f")[2:] == [
        "%extra = load volatile i64, ptr %entry",
        "%base.at = getelementptr i8, ptr %object, i64 16",
        "ret ptr %base.at",
    ]


def test_memory_grows_with_the_slots_and_not_with_slots_times_blocks(rewrite):
    def peak(count):
        text = synthetic.module("live-slots", count)
        slots = {"caller": {f"%slot{index}": "i32 @0" for index in range(count)}}
        tracemalloc.start()
        try:
            assert "alloca" not in rewrite(text, promote={"f": {0: "out i32 @0"}}, slots=slots).text
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(400) < 5 * peak(100)
