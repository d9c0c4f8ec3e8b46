"""Modules that grow along one axis only. Each passes a stack slot by pointer, so there is always work to do."""

from collections.abc import Callable, Iterable

_HEADER = """\
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
"""


def _function(head: str, body: Iterable[str]) -> str:
    return "\n".join([f"define {head} {{", *(f"  {line}" for line in body), "}\n"])


def _callee(name: str, body: Iterable[str]) -> str:
    return _function(f"internal void @{name}(ptr %p, i32 %x)", [*body, "ret void"])


def _caller(name: str, callees: Iterable[str], fields: int = 1) -> str:
    setup = [f"%slot = alloca [{fields} x i32]", f"store [{fields} x i32] zeroinitializer, ptr %slot"]
    calls = [f"call void @{callee}(ptr %slot, i32 %x)" for callee in callees]
    return _function(f"i32 @{name}(i32 %x)", [*setup, *calls, "%result = load i32, ptr %slot", "ret i32 %result"])


def _update(index: int, pointer: str = "%p") -> list[str]:
    return [
        f"%old{index} = load i32, ptr {pointer}",
        f"%new{index} = add i32 %old{index}, %x",
        f"store i32 %new{index}, ptr {pointer}",
    ]


def _functions(count: int) -> list[str]:
    return [_callee(f"f{i}", _update(0)) + _caller(f"caller{i}", [f"f{i}"]) for i in range(count // 2)]


def _blocks(count: int) -> list[str]:
    body = []
    for i in range(count // 2):
        body += [f"%test{i} = icmp sgt i32 %x, {i}", f"br i1 %test{i}, label %then{i}, label %join{i}"]
        body += [f"then{i}:", *_update(i), f"br label %join{i}", f"join{i}:"]
    return [_callee("f", body), _caller("caller", ["f"])]


def _accesses(count: int) -> list[str]:
    return [_callee("f", (line for i in range(count // 2) for line in _update(i))), _caller("caller", ["f"])]


def _call_sites(count: int) -> list[str]:
    return [_callee("f", _update(0)), _caller("caller", ["f"] * count)]


def _depth(count: int) -> list[str]:
    chain = [_callee(f"f{i}", [*_update(0), f"call void @f{i + 1}(ptr %p, i32 %x)"]) for i in range(count - 1)]
    return [*chain, _callee(f"f{count - 1}", _update(0)), _caller("caller", ["f0"])]


def _fields(count: int) -> list[str]:
    body = []
    for i in range(count):
        body += [f"%field{i} = getelementptr inbounds i32, ptr %p, i64 {i}", *_update(i, f"%field{i}")]
    # No signature holds that many, so the same accesses are also made to a slot, which is freed.
    own = _function("void @own(i32 %x)", [f"%p = alloca [{count} x i32]", *body, "ret void"])
    return [_callee("f", body), _caller("caller", ["f"], fields=count), own]


def _live_slots(count: int) -> list[str]:
    """Each is written in a branch of its own, and all are read at the end."""
    body = [f"%slot{i} = alloca i32" for i in range(count)]
    for i in range(count):
        body += [f"%test{i} = icmp sgt i32 %x, {i}", f"br i1 %test{i}, label %then{i}, label %join{i}", f"then{i}:"]
        body += [f"call void @f(ptr %slot{i}, i32 %x)", f"br label %join{i}", f"join{i}:"]
    for i in range(count):
        body += [f"%value{i} = load i32, ptr %slot{i}", f"store volatile i32 %value{i}, ptr %out"]
    return [_callee("f", ["store i32 %x, ptr %p"]), _function("void @caller(i32 %x, ptr %out)", [*body, "ret void"])]


AXES: dict[str, Callable[[int], list[str]]] = {
    "functions": _functions,
    "blocks": _blocks,
    "accesses": _accesses,
    "call-sites": _call_sites,
    "depth": _depth,
    "fields": _fields,
    "live-slots": _live_slots,
}


def module(axis: str, count: int) -> str:
    return "\n".join([_HEADER, *AXES[axis](count)])
