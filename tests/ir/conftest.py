from pathlib import Path

import pytest
from llvmlite import binding

from promote_dl.ir.llvm import adapted
from promote_dl.ir.reader import read_module


@pytest.fixture(scope="session")
def data():
    return Path(__file__).with_name("data")


@pytest.fixture(scope="session")
def everything(data):
    return read_module((data / "everything.ll").read_text("utf-8"), "everything.ll")


@pytest.fixture(scope="session")
def reprint():
    """Prints each function of a module from its parts, checks that LLVM reads the same module, and gives the text."""

    def as_llvm_reads(text):
        return str(binding.parse_assembly(adapted(text).decode(), binding.create_context()))

    def reprint(text):
        module = read_module(text, "test.ll")
        assert module.text() == text
        functions = module.functions.values()
        instructions = [each for function in functions for block in function.blocks for each in block.instructions]
        assert [each for each in instructions if each.opcode == "unknown"] == []
        printed = module.replace({function.name: [function.replace()] for function in functions}).text()
        assert as_llvm_reads(printed) == as_llvm_reads(text)
        return printed

    return reprint
