"""Write a join as a function in LLVM IR, on top of runtime.ll.

It takes a %Run; the addresses of its indexes, first the head's and then one for each of `Join.accesses`; and, in a
recursion, where the new rows are. No text from a rule file reaches the code.
"""

from collections.abc import Callable, Iterable
from itertools import count

from promote_dl.engine import limits
from promote_dl.engine.join import Access, Join
from promote_dl.engine.nest import Clause, Loop, Probe, may_explode, nest
from promote_dl.engine.plan import Bind, Choose, Count, Filter
from promote_dl.engine.syntax import (
    PREFIX_TESTS,
    STARTS_WITH,
    Arithmetic,
    Comparison,
    InRange,
    Membership,
    Row,
    Term,
    Variable,
)
from promote_dl.native.values import BOUNDED, FAILURE, OPERATIONS, Codes

_PARAMETERS = "ptr %run, ptr %indexes, ptr %new, i64 %after, i64 %last"


def write_join(name: str, join: Join, codes: Codes) -> str:
    """`codes` takes in the rule's constants."""
    return _Writer(name, join, codes).function()


class _Writer:
    def __init__(self, name: str, join: Join, codes: Codes) -> None:
        self._name = name
        self._join = join
        self._codes = codes
        self._serials = count()
        self._constants: list[str] = []
        self._allocas: list[str] = []
        self._lines: list[str] = []
        self._values: dict[Variable, str] = {}
        self._block = "entry"
        self._otherwise = "done"
        """Where a failed test goes: on to the next row of the innermost loop."""
        self._head = self._index(0, is_searched=True)
        self._indexes: dict[Access, str] = {
            access: self._index(place, is_searched=access.shape != "rows")
            for place, (_, access) in enumerate(join.accesses, 1)
        }

    def function(self) -> str:
        rule = self._join.rule
        for clause in nest(rule, self._join.delta):
            self._clause(clause)
        self._attempt(f"@insert(ptr {self._head}, ptr {self._key(enumerate(rule.outputs))})")
        self._step(is_visit=True)
        header = f"define void @{self._name}({_PARAMETERS}) {{"
        body = ["entry:", *self._allocas, *self._lines, f"br label %{self._otherwise}", "done:", "ret void"]
        return "\n".join([*self._constants, header, *body, "}\n"])

    def _index(self, place: int, is_searched: bool) -> str:
        address = self._emit(f"getelementptr ptr, ptr %indexes, i64 {place}")
        index = self._emit(f"load ptr, ptr {address}")
        if is_searched:
            self._attempt(f"@update(ptr {index})")
        return index

    def _clause(self, clause: Clause) -> None:
        match clause:
            case Loop(_, _, pattern, is_product):
                row = self._each_row(clause)
                self._step(is_visit=is_product)
                for column, term in enumerate(pattern):
                    if term is not None:
                        self._match(term, self._emit(f"load i32, ptr {self._cell(row, column)}"))
            case Probe(access, key, negated):
                key_row = self._key(zip(access.columns, key, strict=True))
                found = self._emit(f"call i64 @first(ptr {self._indexes[access]}, ptr {key_row})")
                self._require(f"icmp {'eq' if negated else 'ne'} i64 {found}, 0")
            case Filter(Comparison(operator, left, right)):
                self._compare(operator, self._term(left), self._term(right))
            case Filter(Membership(term, values, negated)):
                value, passed = self._term(term), self._label()
                listed, other = (self._otherwise, passed) if negated else (passed, self._otherwise)
                cases = " ".join(f"i32 {self._codes[each]}, label %{listed}" for each in dict.fromkeys(values))
                self._end_block(f"switch i32 {value}, label %{other} [{cases}]", passed)
            case Filter(InRange(term, bounds, negated)):
                codes = [self._term(each) for each in bounds]
                self._range_length(codes, most=-FAILURE)
                is_in = self._emit(f"call i1 @in_range({', '.join(f'i32 {x}' for x in (self._term(term), *codes))})")
                self._require(f"icmp ne i1 {is_in}, {int(negated)}")
            case Bind(variable, term, total):
                if total is not None:
                    is_number = self._calculate(OPERATIONS.index("is a number"), self._term(total), "0")
                    self._require(f"icmp ne i32 {is_number}, 0")
                self._match(variable, self._term(term))
            case Choose(variable, values):
                value = self._each_value(values)
                self._step(is_visit=True)
                self._match(variable, value)
            case Count(variable, bounds):
                value = self._each_number([self._term(each) for each in bounds])
                self._step(is_visit=True)
                self._match(variable, value)

    def _each_row(self, loop: Loop) -> str:
        access = loop.access
        index = self._indexes[access] if access else "%new"
        if access is None:
            number = self._count_down("%last", "%after")
        elif loop.key:
            key = self._key(zip(access.columns, loop.key, strict=True))
            first = self._emit(f"call i64 @first(ptr {index}, ptr {key})")
            number = self._loop(first, lambda number: f"call i64 @next(ptr {index}, i64 {number})", "0")
        elif access.shape == "keys":
            key = self._count_down(self._emit(f"call i64 @key_count(ptr {index})"), "0")
            number = self._emit(f"call i64 @key_row(ptr {index}, i64 {key})")
        else:
            number = self._count_down(self._emit(f"call i64 @count(ptr {index})"), "0")
        return self._emit(f"call ptr @row(ptr {index}, i64 {number})")

    def _each_value(self, values: Row) -> str:
        array = f"@{self._name}.{next(self._serials)}"
        listed = ", ".join(f"i32 {self._codes[each]}" for each in values)
        self._constants.append(f"{array} = private constant [{len(values)} x i32] [{listed}]")
        place = self._count_down(str(len(values) - 1), "-1")
        return self._emit(f"load i32, ptr {self._cell(array, place)}")

    def _each_number(self, bounds: list[str]) -> str:
        start, _, step = bounds
        length = self._emit(f"zext i32 {self._range_length(bounds, limits.MAX_ROWS)} to i64")
        place = self._count_down(self._emit(f"sub i64 {length}, 1"), "-1")
        distance = self._emit(f"mul i32 {self._emit(f'trunc i64 {place} to i32')}, {step}")
        return self._emit(f"add i32 {start}, {distance}")

    def _range_length(self, bounds: list[str], most: int) -> str:
        length = self._emit(f"call i32 @range_length(ptr %run, {', '.join(f'i32 {x}' for x in bounds)}, i64 {most})")
        self._require(f"icmp sge i32 {length}, 0", "done")
        return length

    def _count_down(self, first: str, end: str) -> str:
        return self._loop(first, lambda number: f"sub i64 {number}, 1", end)

    def _loop(self, first: str, following: Callable[[str], str], end: str) -> str:
        """All that is written from here on is inside it."""
        before, again, test, number = self._block, self._label(), self._label(), f"%v{next(self._serials)}"
        self._end_block(f"br label %{test}", again)
        later = self._emit(following(number))
        self._end_block(f"br label %{test}", test)
        self._lines.append(f"{number} = phi i64 [{first}, %{before}], [{later}, %{again}]")
        self._require(f"icmp ne i64 {number}, {end}")
        self._otherwise = again
        return number

    def _step(self, is_visit: bool) -> None:
        self._attempt(f"@step(ptr %run, ptr {self._head}, i64 {int(is_visit)})")

    def _match(self, term: Term, value: str) -> None:
        if isinstance(term, Variable) and term not in self._values:
            self._values[term] = value
        else:
            self._compare("==", self._term(term), value)

    def _compare(self, operator: str, left: str, right: str) -> None:
        if operator in ("==", "!="):
            self._require(f"icmp {'eq' if operator == '==' else 'ne'} i32 {left}, {right}")
            return
        if operator in PREFIX_TESTS:
            has_prefix = self._calculate(OPERATIONS.index(STARTS_WITH), left, right)
            self._require(f"icmp eq i32 {has_prefix}, {int(operator == STARTS_WITH)}")
            return
        sides = (left, right) if operator in ("<", ">=") else (right, left)
        is_less = self._calculate(OPERATIONS.index("<"), *sides)
        self._require(f"icmp eq i32 {is_less}, {int(operator in ('<', '>'))}")

    def _term(self, term: Term) -> str:
        if isinstance(term, Variable):
            return self._values[term]
        if not isinstance(term, Arithmetic):
            return str(self._codes[term])
        operation = OPERATIONS.index(term.operator) + BOUNDED * may_explode(term, self._join.delta is not None)
        return self._calculate(operation, self._term(term.left), self._term(term.right))

    def _calculate(self, operation: int, left: str, right: str) -> str:
        result = self._emit(f"call i32 @calculate(ptr %run, i64 {operation}, i32 {left}, i32 {right})")
        self._require(f"icmp ne i32 {result}, {FAILURE}", "done")
        return result

    def _key(self, by_column: Iterable[tuple[int, Term]]) -> str:
        terms, row = dict(by_column), f"%v{next(self._serials)}"
        self._allocas.append(f"{row} = alloca [{max(terms, default=0) + 1} x i32]")
        for column, term in terms.items():
            self._lines.append(f"store i32 {self._term(term)}, ptr {self._cell(row, column)}")
        return row

    def _cell(self, row: str, column: int | str) -> str:
        return self._emit(f"getelementptr i32, ptr {row}, i64 {column}") if column else row

    def _attempt(self, call: str) -> None:
        self._require(f"call i1 {call}", "done")

    def _require(self, condition: str, otherwise: str | None = None) -> None:
        passed, failed = self._label(), otherwise or self._otherwise
        self._end_block(f"br i1 {self._emit(condition)}, label %{passed}, label %{failed}", passed)

    def _end_block(self, terminator: str, following: str) -> None:
        self._lines += [terminator, f"{following}:"]
        self._block = following

    def _emit(self, instruction: str) -> str:
        result = f"%v{next(self._serials)}"
        self._lines.append(f"{result} = {instruction}")
        return result

    def _label(self) -> str:
        return f"b{next(self._serials)}"
