"""What is particular to machine code. tests/engine/ runs the meaning of rules on it too."""

import signal
import weakref
from itertools import product

import pytest
from support import REPOSITORY

import promote_dl
from promote_dl.driver import evaluator
from promote_dl.engine import limits
from promote_dl.engine.interpret import OPERATORS
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program
from promote_dl.ir import jit
from promote_dl.native import run
from promote_dl.native.program import NativeProgram
from promote_dl.native.run import open_database
from promote_dl.native.tables import NativeTable
from promote_dl.native.values import Codes

EDGES = [sign * (size + step) for sign in (1, -1) for size in (1, 7, 2**15, 2**30, 2**31, 2**63) for step in (-1, 0, 1)]
PAIR = "#: input pair(A: value, B: value)\n"
EXAMPLES = REPOSITORY / "examples"


def database(rules, **inputs):
    return open_database(NativeProgram(build_program([parse_rules(rules, "lib.dl.py")])), {}, inputs)


def native_rows(rules, **inputs):
    """Those of `r`, which must not have been left to Python."""
    table = database(rules, **inputs).table("r")
    assert isinstance(table, NativeTable)
    return table.tuples()


@pytest.fixture
def always_native(monkeypatch):
    monkeypatch.setattr(evaluator, "NATIVE_CHARACTERS", 0)


def test_rows_are_encoded_as_the_dictionary_says_and_come_back_whole():
    native = NativeProgram(build_program([parse_rules(PAIR, "lib.dl.py")]))
    rows = list(product([*EDGES, 2**200, "", "1", "é\udcff"], repeat=2))
    cells = native.encode(rows)
    assert list(cells) == [native.codes[value] for row in rows for value in row]
    assert list(native.codes.decode(bytes(cells), 2, len(rows))) == rows
    with pytest.raises(IndexError):
        native.encode([(1, 2), (3,)])


@pytest.mark.parametrize("operator", ["+", "-", "*", "//", "%"])
def test_arithmetic_is_pythons_on_both_sides_of_what_fits(operator):
    pairs = [(a, b) for a, b in product(EDGES, repeat=2) if b or operator in "+-*"]
    rows = native_rows(f"{PAIR}r(A, B, A {operator} B) <= pair(A, B)", pair=pairs)
    assert rows == {(a, b, OPERATORS[operator](a, b)) for a, b in pairs}


@pytest.mark.parametrize("operator", ["<", "<=", ">", ">=", "==", "!="])
def test_so_is_order(operator):
    pairs = [*product(EDGES, repeat=2), *product(["b", "", "a", "é"], repeat=2)]
    rows = native_rows(f"{PAIR}r(A, B) <= (pair(A, B) & (A {operator} B))", pair=pairs)
    assert rows == {pair for pair in pairs if OPERATORS[operator](*pair)}


def test_a_table_may_grow_and_move_while_it_is_read():
    rules = PAIR + "r(A, B) <= pair(A, B)\nr(A, C) <= (r(A, B) & r(B, C))"
    rows = native_rows(rules, pair=[(n, n + 1) for n in range(200)])
    assert rows == {(a, b) for b in range(201) for a in range(b)}


def test_a_product_visits_each_distinct_value_once(monkeypatch):
    monkeypatch.setattr(limits, "VISITS_PER_ROW", 1)
    rows = native_rows(PAIR + "r(A, K) <= (pair(A, _) & pair(_, K))", pair=[(n, n % 3) for n in range(50_000)])
    assert len(rows) == 150_000


def test_many_large_numbers_are_left_to_python(monkeypatch):
    monkeypatch.setattr(run, "MAX_CALCULATIONS", 100)
    rules = PAIR + "r(A) <= (pair(A, B) & ((A * 4294967296 + B) % 1000 == 0))"
    native = NativeProgram(build_program([parse_rules(rules, "lib.dl.py")]))
    rows = open_database(native, {}, {"pair": [(n, 0) for n in range(1000)]}).rows("r")
    assert rows == {(n,) for n in range(0, 1000, 125)}
    assert len(native.codes.listed) <= 101


def test_a_join_keeps_a_table_that_another_thread_replaces(monkeypatch):
    """Threads change places while machine code waits for Python."""
    waiting = database(PAIR + 'r(A) <= (pair(A, B) & (B < "z"))', pair=[(n, str(n)) for n in range(100)])
    real, tables = Codes.calculate, []

    def calculate(*arguments):
        if not tables:
            tables.append(weakref.ref(waiting._store.tables.pop("pair")))
        assert tables[0]()
        return real(*arguments)

    monkeypatch.setattr(Codes, "calculate", calculate)
    assert len(waiting.rows("r")) == 100
    assert not tables[0]()


def test_a_signal_ends_a_long_join():
    """It would take 10^12 steps, and none of them counts towards a limit."""
    rules = PAIR + "r(A) <= (pair(K, A) & pair(K, B) & pair(K, C) & (A + B + C < 0))"
    waiting = database(rules, pair=[(0, n) for n in range(10_000)])
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.2)
            waiting.rows("r")
    finally:
        signal.signal(signal.SIGVTALRM, previous)


def test_the_code_is_compiled_once_for_each_set_of_rules(monkeypatch):
    compiled = []
    real = jit.object_code
    monkeypatch.setattr(jit, "object_code", lambda text, optimised: compiled.append(text) or real(text, optimised))
    for word in ("cached", "cached", "edited"):
        assert database(f'{PAIR}r(A, "{word}") <= pair(A, "key")', pair=[("x", "key")]).rows("r") == {("x", word)}
    assert sum("@join0(" in text for text in compiled) == 2
    assert not any("cached" in text for text in compiled)


def test_only_a_large_module_gets_machine_code(monkeypatch):
    def is_native():
        last = promote_dl.analyze(EXAMPLES / "sincos.ll")._history.rounds[-1]
        return isinstance(last.database().table("kept"), NativeTable)

    assert not is_native()
    monkeypatch.setattr(evaluator, "NATIVE_CHARACTERS", 100)
    assert is_native()
    monkeypatch.setattr(jit, "is_permitted", lambda: False)
    assert not is_native()


def test_proofs_and_queries_read_the_same(request):
    def told():
        analysis = promote_dl.analyze(EXAMPLES / "solver.ll")
        return analysis.why("*").text(proof=True), analysis.query("blocked(O, R, W) & instruction(W, _, F)").rows

    expected = told()
    request.getfixturevalue("always_native")
    assert told() == expected
