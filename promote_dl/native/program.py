"""The machine code of a program: compiled, or taken from the cache, and loaded."""

import re
from array import array
from collections.abc import Callable
from ctypes import PYFUNCTYPE, c_int64, c_void_p, cast, py_object, pythonapi
from functools import cache
from pathlib import Path

from promote_dl.cache import Entry
from promote_dl.engine.join import Join
from promote_dl.engine.program import ENGINE_CODE, Program
from promote_dl.engine.syntax import Row, Value
from promote_dl.ir import jit
from promote_dl.native.values import Codes

_FOLDER = Path(__file__).parent
# Called this way, a function holds the interpreter's lock, and an exception that it leaves pending is raised.
_JOIN = PYFUNCTYPE(None, c_void_p, c_void_p, c_void_p, c_int64, c_int64)
_ENCODE = PYFUNCTYPE(None, py_object, py_object, c_int64, c_int64, c_void_p)
_FOLD = PYFUNCTYPE(None, c_void_p, c_void_p)


class NativeProgram:
    """The codes of its values last as long as it does, so use it for one job."""

    def __init__(self, program: Program) -> None:
        self.program = program
        joins = [join for stratum in program.strata for join in program.compiled(stratum.relations[0]).joins]
        self._names = {id(join): f"join{number}" for number, join in enumerate(joins)}
        self._functions: dict[int, Callable[..., None]] = {}
        runtime = "".join((_FOLDER / name).read_text("utf-8") for name in ("runtime.ll", "encode.ll", "fold.ll"))
        code = (*ENGINE_CODE, Path(jit.__file__), *_FOLDER.glob("*.py"))
        entry = Entry(repr((jit.host(), runtime, program.identity)), code)
        compiled = entry.read()
        if not isinstance(compiled, tuple):
            compiled = self._compile(runtime, joins)
            entry.write(compiled)
        objects, constants = compiled
        self.codes = Codes(constants)
        imports = re.findall(r"^declare .* @(\w+)", runtime, re.MULTILINE)
        self._library = jit.Library(objects, {name: cast(pythonapi[name], c_void_p).value or 0 for name in imports})
        self.fold = _FOLD(self._library.address("fold"))
        self._encode = _ENCODE(self._library.address("encode"))

    def encode(self, rows: list[Row]) -> "array[int]":
        """The rows of one relation, one after another. Rows without columns leave no trace."""
        arity = len(rows[0]) if rows else 0
        cells = array("i", [0]) * (arity * len(rows))
        self._encode(self.codes, rows, arity, len(cells), cells.buffer_info()[0])
        return cells

    def function(self, join: Join) -> Callable[..., None]:
        if id(join) not in self._functions:
            self._functions[id(join)] = _JOIN(self._library.address(self._names[id(join)]))
        return self._functions[id(join)]

    def _compile(self, runtime: str, joins: list[Join]) -> tuple[list[bytes], list[Value]]:
        from promote_dl.native.generate import write_join

        codes = Codes()
        functions = [write_join(self._names[id(join)], join, codes) for join in joins]
        declarations = [f"declare {each}" for each in re.findall(r"^define (?!internal)(.*\))", runtime, re.MULTILINE)]
        # The time goes to the runtime's searches, so optimising the joins would mostly lengthen the compilation.
        joins_code = jit.object_code("\n".join([*declarations, *functions]), optimised=False)
        return [_runtime_code(runtime), joins_code], codes.listed


@cache
def _runtime_code(runtime: str) -> bytes:
    return jit.object_code(runtime, optimised=True)
