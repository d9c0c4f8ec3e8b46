"""Read pyDatalog source with Python's own parser. Nothing in a rule file is ever executed."""

import ast
import itertools
import warnings
from functools import lru_cache
from pathlib import Path

from promote_dl.engine.declarations import read_declarations
from promote_dl.engine.limits import MAX_BODY_LITERALS, MAX_INTEGER_BITS, MAX_TERM_DEPTH
from promote_dl.engine.source import read_source
from promote_dl.engine.syntax import (
    DOES_NOT_START_WITH,
    GCD,
    RESULT,
    STARTS_WITH,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Fact,
    InRange,
    Literal,
    Membership,
    Row,
    Rule,
    RuleError,
    RuleFile,
    Term,
    Variable,
)

QUERY_PATH = "<query>"

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}

# For each aggregate: how many values it takes, the keywords it needs, those it allows too, and how it is written.
_AGGREGATES: dict[str, tuple[int, set[str], set[str], str]] = {
    "min_": (1, {"order_by"}, set(), "min_(Y, order_by=Y)"),
    "max_": (1, {"order_by"}, set(), "max_(Y, order_by=Y)"),
    "sum_": (1, {"for_each"}, set(), "sum_(Y, for_each=X)"),
    "len_": (1, set(), set(), "len_(Y)"),
    "rank_": (0, {"order_by"}, {"group_by"}, "rank_(group_by=G, order_by=X)"),
    "running_sum_": (1, {"group_by", "order_by"}, set(), "running_sum_(Y, group_by=G, order_by=X)"),
}

_PARENTHESES = "put each comparison in its own parentheses, as in `a(X) & (X < 3)`"


def read_rule_file(path: Path) -> RuleFile:
    return parse_rules(read_source(path), path)


@lru_cache(maxsize=256)  # Programs in one process share most of their files.
def parse_rules(text: str, path: str | Path) -> RuleFile:
    reader = _Reader(text.removeprefix("\ufeff"), str(path))
    module = reader.module()
    doc = ast.get_docstring(module, clean=False)  # Cleaning would unindent an example of IR.
    doc_end = 0 if doc is None else module.body[0].end_lineno or 0
    doc_start = 0 if doc is None else module.body[0].lineno
    lines = ((number, line) for number, line in enumerate(reader.lines, 1) if not doc_start <= number <= doc_end)
    relations = read_declarations(lines, reader.path)
    clauses = [reader.clause(statement) for statement in module.body[doc is not None :]]
    rules = tuple(clause for clause in clauses if isinstance(clause, Rule))
    facts = tuple(clause for clause in clauses if isinstance(clause, Fact))
    return RuleFile(reader.path, (doc or "").strip(), relations, rules, facts)


def parse_query(text: str) -> tuple[Literal, ...]:
    """The literals of a conjunction such as `a(X, Y) & (Y < 3)`."""
    reader = _Reader(text.strip(), QUERY_PATH)
    match reader.module().body:
        case [ast.Expr(conjunction)]:
            return reader.body(conjunction)
    raise RuleError(QUERY_PATH, 1, "expected one query, such as `a(X, Y) & (Y < 3)`")


class _Reader:
    def __init__(self, text: str, path: str) -> None:
        self.path = path
        self.lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._serials = itertools.count(1)

    def module(self) -> ast.Module:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse("\n".join(self.lines))
        except SyntaxError as error:
            raise RuleError(self.path, error.lineno, f"syntax error: {error.msg}") from None
        except ValueError as error:
            raise RuleError(self.path, None, f"syntax error: {error}") from None
        except (RecursionError, MemoryError):
            raise RuleError(self.path, None, "syntax error: an expression is nested too deeply") from None

    def clause(self, statement: ast.stmt) -> Rule | Fact:
        match statement:
            case ast.Expr(ast.UnaryOp(ast.UAdd(), ast.Call() as call)):
                atom = self._atom(call)
                return Fact(atom.relation, self._constants(call.args, "a fact"), self.path, statement.lineno)
            case ast.Expr(ast.Compare(left, [ast.LtE()], [body])):
                head, aggregate = self._head(left)
                return Rule(head, self.body(body), self.path, statement.lineno, self._text(statement), aggregate)
            case ast.Expr(ast.Compare(_, [_, _, *_])):
                raise self._error(statement, _PARENTHESES)
        raise self._unsupported(statement, "a fact `+name(...)` or a rule `head(...) <= body`")

    def body(self, conjunction: ast.expr) -> tuple[Literal, ...]:
        literals: list[Literal] = []
        pending = [conjunction]
        while pending:
            node = pending.pop()
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd):
                pending += (node.right, node.left)
            else:
                literals += self._literals(node)
        if len(literals) > MAX_BODY_LITERALS:
            raise self._error(conjunction, f"a body may have at most {MAX_BODY_LITERALS} literals; split the rule")
        return tuple(literals)

    def _head(self, node: ast.expr) -> tuple[Atom, Aggregate | None]:
        match node:
            case ast.Call():
                return self._atom(node), None
            case ast.Compare(ast.Subscript() as keyed, [ast.Eq()], [ast.Call(ast.Name(function)) as call]):
                return self._bracketed(keyed, RESULT), self._aggregate(function, call)
        raise self._unsupported(node, "a head `name(...)` or `(name[Key] == len_(X))`")

    def _aggregate(self, function: str, call: ast.Call) -> Aggregate:
        if function not in _AGGREGATES:
            raise self._error(call, f"unsupported aggregate `{function}`; there are {', '.join(_AGGREGATES)}")
        count, needed, optional, usage = _AGGREGATES[function]
        values = [self._operand(argument) for argument in call.args]
        options = {keyword.arg or "": tuple(map(self._operand, _items(keyword.value))) for keyword in call.keywords}
        if len(values) != count or not set(options) <= needed | optional or not all(map(options.get, needed)):
            raise self._error(call, f"`{function}` is written `{usage}`")
        return Aggregate(function, values[0] if values else None, **options)

    def _operand(self, node: ast.expr) -> Variable:
        term = self._term(node)
        if not isinstance(term, Variable):
            raise self._unsupported(node, "a variable (an aggregate takes plain variables, and sorts upwards)")
        return term

    def _literals(self, node: ast.expr) -> list[Literal]:
        match node:
            case ast.Call(ast.Attribute(subject, "in_" | "not_in_" as method), [ast.Call() as numbers], []):
                return [InRange(self._number(subject, 0), self._bounds(numbers), method == "not_in_")]
            case ast.Call(ast.Attribute(subject, "in_" | "not_in_" as method), [values], []):
                if not isinstance(values, ast.Tuple | ast.List):
                    raise self._unsupported(values, 'a tuple, such as `("a", "b")` or `("a",)`')
                listed = self._constants(values.elts, f"`{method}`")
                return [Membership(self._term(subject), listed, method == "not_in_")]
            case ast.Compare(
                ast.Call(ast.Attribute(subject, "startswith"), [prefix], []), [ast.Eq()], [ast.Constant(bool(truth))]
            ):
                test = STARTS_WITH if truth else DOES_NOT_START_WITH
                return [Comparison(test, self._string(subject), self._string(prefix))]
            case ast.Call(ast.Attribute(_, "startswith")) | ast.Compare(ast.Call(ast.Attribute(_, "startswith"))):
                raise self._error(node, 'a prefix is tested with `(Name.startswith("abc") == True)`, or `== False`')
            case ast.Call():
                return [self._atom(node)]
            case ast.UnaryOp(ast.Invert(), ast.Call() | ast.Compare() as operand):
                match self._literals(operand):
                    case [Atom() as atom]:
                        return [atom._replace(negated=True)]
                raise self._error(node, "`~` applies to a relation; write the opposite comparison instead")
            case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
                return self._comparison(_COMPARISONS[type(operator)], left, right)
            case ast.Compare(_, [_, _, *_]):
                raise self._error(node, _PARENTHESES)
            case ast.BoolOp(ast.Or()) | ast.BinOp(op=ast.BitOr()):
                raise self._error(node, "there is no `or`: write one rule for each alternative")
        raise self._unsupported(node, "`name(...)`, `~name(...)`, a comparison or `X.in_(...)`, joined by `&`")

    def _bounds(self, call: ast.Call) -> tuple[Term, Term, Term]:
        match call:
            case ast.Call(ast.Name("range_"), arguments, []) if 1 <= len(arguments) <= 3:
                bounds = [self._number(each, 0) for each in arguments]
                start, stop, step, *_ = (*bounds, 1) if bounds[1:] else (0, *bounds, 1)
                if isinstance(step, int) and step <= 0:
                    raise self._error(call, "the step of a range must be positive")
                return start, stop, step
        raise self._unsupported(call, "`range_(Stop)`, `range_(Start, Stop)` or `range_(Start, Stop, Step)`")

    def _comparison(self, operator: str, left: ast.expr, right: ast.expr) -> list[Literal]:
        if operator == "==" and isinstance(right, ast.Subscript):
            left, right = right, left
        if not isinstance(left, ast.Subscript):
            return [Comparison(operator, self._term(left), self._term(right))]
        if operator == "==":
            return [self._bracketed(left, self._term(right))]
        value = Variable("_", next(self._serials))
        return [self._bracketed(left, value), Comparison(operator, value, self._term(right))]

    def _atom(self, call: ast.Call) -> Atom:
        if call.keywords:
            raise self._error(call, "a relation takes its arguments by position, not by keyword")
        return Atom(self._relation(call.func), tuple(map(self._term, call.args)), line=call.lineno)

    def _bracketed(self, node: ast.Subscript, value: Term) -> Atom:
        keys = map(self._term, _items(node.slice))
        return Atom(self._relation(node.value), (*keys, value), bracketed=True, line=node.lineno)

    def _relation(self, node: ast.expr) -> str:
        if not isinstance(node, ast.Name) or _is_variable(node.id):
            raise self._unsupported(node, "the name of a relation, which starts with a small letter")
        return node.id

    def _constants(self, nodes: list[ast.expr], owner: str) -> Row:
        row = []
        for node in nodes:
            term = self._term(node)
            if not isinstance(term, int | str):
                raise self._error(node, f"{owner} takes only integers and strings, not `{self._text(node)}`")
            row.append(term)
        return tuple(row)

    def _term(self, node: ast.expr, depth: int = 0) -> Term:
        if depth > MAX_TERM_DEPTH:
            raise self._error(node, f"arithmetic may be nested at most {MAX_TERM_DEPTH} deep")
        match node:
            case ast.Constant(str(text)):
                return text
            case ast.Constant(int(number)) if not isinstance(number, bool):
                if number.bit_length() > MAX_INTEGER_BITS:
                    raise self._error(node, f"a number may have at most {MAX_INTEGER_BITS} bits")
                return number
            case ast.Name(name):
                if not _is_variable(name):
                    raise self._error(node, f'`{name}` is no variable: start it with a capital, or write "{name}"')
                return Variable(name, next(self._serials) if name == "_" else 0)
            case ast.UnaryOp(ast.USub(), operand):
                term = self._number(operand, depth + 1)
                return -term if isinstance(term, int) else Arithmetic("-", 0, term)
            case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
                symbol = _ARITHMETIC[type(operator)]
                return Arithmetic(symbol, self._number(left, depth + 1), self._number(right, depth + 1))
            case ast.Call(ast.Attribute(ast.Name("math"), "gcd"), [left, right], []):
                return Arithmetic(GCD, self._number(left, depth + 1), self._number(right, depth + 1))
            case ast.BinOp(op=ast.BitAnd()):
                raise self._error(node, _PARENTHESES)
        raise self._unsupported(
            node, "a variable, an integer, a string, or arithmetic with + - * // % and math.gcd(A, B)"
        )

    def _number(self, node: ast.expr, depth: int) -> Term:
        term = self._term(node, depth)
        if isinstance(term, str):
            raise self._error(node, f"arithmetic needs numbers, not {self._text(node)}")
        return term

    def _string(self, node: ast.expr) -> Term:
        term = self._term(node)
        if not isinstance(term, str | Variable):
            raise self._error(node, f"`startswith` needs strings, not {self._text(node)}")
        return term

    def _text(self, node: ast.expr | ast.stmt) -> str:
        # Columns count bytes. `ast.get_source_segment` would split the whole file again on every call.
        lines = [line.encode() for line in self.lines[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b"\n".join(lines).decode()

    def _unsupported(self, node: ast.expr | ast.stmt, expected: str) -> RuleError:
        text = " ".join(self._text(node).split())
        return self._error(node, f"unsupported `{text if len(text) <= 60 else text[:57] + '...'}`: expected {expected}")

    def _error(self, node: ast.expr | ast.stmt, message: str) -> RuleError:
        return RuleError(self.path, node.lineno, message)


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple | ast.List) else [node]


def _is_variable(name: str) -> bool:
    return name[0].isupper() or name[0] == "_"
