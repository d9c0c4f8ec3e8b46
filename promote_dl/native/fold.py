"""Put an aggregate in the terms of fold.ll. engine/aggregate.py says what the result must be."""

from ctypes import Structure, byref, c_int64, c_void_p

from promote_dl.engine.run import folded
from promote_dl.engine.syntax import Rule
from promote_dl.engine.table import Table
from promote_dl.native.program import NativeProgram
from promote_dl.native.tables import NativeTable

_COUNT, _SUM, _FIRST, _LAST = range(4)
_METHODS = {"len_": _COUNT, "rank_": _COUNT, "sum_": _SUM, "running_sum_": _SUM, "min_": _FIRST, "max_": _LAST}


class _Fold(Structure):
    _fields_ = (
        ("order", c_void_p),
        ("groups", c_void_p),
        ("results", c_void_p),
        ("method", c_int64),
        ("column", c_int64),
        ("start", c_int64),
    )


def fold(native: NativeProgram, run: Structure, rule: Rule, answers: NativeTable) -> Table:
    """`answers` is spent by this."""
    assert rule.aggregate
    # Where a key may come up in several groups, their order matters, and machine code does not keep it.
    if answers.size and set(rule.aggregate.group_by) <= set(rule.head.arguments):
        return _sorted_and_totalled(native, run, rule, answers)
    return Table(len(rule.head.arguments), folded(rule, answers.rows))


def _sorted_and_totalled(native: NativeProgram, run: Structure, rule: Rule, answers: NativeTable) -> NativeTable:
    assert rule.aggregate
    function, columns = rule.aggregate.function, tuple(range(answers.arity))
    keys, operands = columns[: len(rule.head.arguments) - 1], columns[len(rule.head.arguments) - 1 :]
    if rule.aggregate.is_running:
        groups, order = operands[: len(rule.aggregate.group_by)], operands + keys
    else:
        groups, order = keys, columns if function in ("min_", "max_") else keys
    results = NativeTable(len(keys) + 1, 0, b"", native.codes)
    indexes = answers.index_address(order), answers.index_address(groups), results.index_address(keys)
    column = operands[0] if function == "sum_" else operands[-1]
    native.fold(byref(run), byref(_Fold(*indexes, _METHODS[function], column, -(function == "rank_"))))
    return results
