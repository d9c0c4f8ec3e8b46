import random
import re

import pytest

from promote_dl.ir.address import Addresses
from promote_dl.ir.errors import MAX_NESTING, IRError
from promote_dl.ir.initializers import scalars
from promote_dl.ir.reader import read_module


def read_all(text):
    module = read_module(text, "bad.ll")
    assert module.text() == text
    for variable in module.variables.values():
        next(scalars(module, variable), (variable.align, variable.space))
    for function in module.functions.values():
        module.expand(function.attributes)
        assert len(function.cfg.frontier) == len(function.blocks)
        addresses = Addresses(module, function)
        for each in (each for block in function.blocks for each in block.instructions):
            each.substituted(dict.fromkeys(each.uses, "poison"))
            for operand in each.operands:
                module.layout.alloc_size(operand.type)
                addresses.resolve(operand.value)
    for members in module.metadata.named.values():
        for member in members:
            module.metadata.node(member)
    module.replace({name: [function.replace()] for name, function in module.functions.items()}).text()


def nested(depth):
    return "[1 x " * depth + "i8" + "]" * depth


def chained(depth):
    return "".join(f"%t{level} = type {{ %t{level + 1} }}\n" for level in range(depth)) + f"%t{depth} = type {{}}"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("\nhello", "2: expected LLVM IR, but found 'hello'"),
        ("\ndefine void @f() {\n  ret vo", "2: the function's body does not end"),
        ("define void @f(i32,) {\n  ret void\n}", r"1: cannot read the function's header: unexpected '\)'"),
        ("define void @f() {\n}", "1: the function's body is empty"),
        ("define void @f() {\n  %a = alloca i8\n}", "2: the block %0 does not end with a terminator"),
        ("define void @f() {\n  br label %away\n}", "2: the block %away is not defined"),
        ("define void @f() {\n  %a = alloca %t\n  ret void\n}", "2: the type %t is not defined"),
        ("declare void @f()\ndeclare void @f()", "2: @f is defined twice"),
        ('\ntarget datalayout = "p:0"\n@g = global i8 0', "2: the data layout has an invalid part"),
        ("%t = type { %t }\ndeclare void @f(%t)", "2: .* contains itself"),
        pytest.param(f"declare void @f({nested(50_000)})", "1: .* nested more than", id="deep type"),
        pytest.param("declare void @f(%t0)\n" + chained(5000), "1: .* nested more than", id="deep names"),
    ],
)
def test_located_errors(text, error):
    with pytest.raises(IRError, match=f"^bad.ll:{error}"):
        read_all(text)


@pytest.mark.parametrize("type_", [nested(MAX_NESTING - 1), "%t0"], ids=["brackets", "names"])
def test_nesting_up_to_the_limit_is_read(type_):
    text = f"@g = global {type_} zeroinitializer\n{chained(MAX_NESTING - 1)}"
    read_all(text)
    module = read_module(text)
    assert module.variables["g"].value_type.depth == MAX_NESTING - 1


@pytest.mark.parametrize("name", ["everything.ll", "handwritten.ll"])
def test_damaged_text_is_read_or_refused(data, name):
    choose = random.Random(3)
    words = re.findall(r"\w+|\W", (data / name).read_text("utf-8"))
    strangers = ["", "9" * 5000, "-1", "²", "\udcff", '"', "\r", "\f"]
    rounds, refused = 250, 0
    for _ in range(rounds):
        damaged = list(words)
        for _ in range(choose.randint(1, 3)):
            start = choose.randrange(len(damaged))
            damaged[start : start + choose.choice([0, 1, 1, 5])] = [choose.choice(choose.choice([words, strangers]))]
        try:
            read_all("".join(damaged))
        except IRError:
            refused += 1
    assert 0 < refused < rounds
