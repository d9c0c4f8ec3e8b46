"""Turn a planned rule into one Python generator expression.

    path(X, Z) <= (path(X, Y) & edge(Y, Z) & ~closed(Z))

becomes, for the new rows of `path`:

    lambda start: ((v0, v2) for (v0, v1) in start for (_, v2) in a0(v1, ()) if v2 not in a1)

No name from a rule file reaches the code, and its constants get there only through `repr`.
"""

import marshal
from collections import Counter
from collections.abc import Iterable

from promote_dl.engine.join import Access, CompiledStratum, Join, Shape
from promote_dl.engine.plan import Bind, Choose, Filter, Match, Step, plan
from promote_dl.engine.syntax import (
    Arithmetic,
    Atom,
    Comparison,
    Membership,
    Rule,
    Stratum,
    Term,
    Variable,
    terms_of,
    variables_in,
)


def compile_stratum(stratum: Stratum) -> CompiledStratum:
    own = set(stratum.relations)
    initial: list[Join] = []
    recursive: dict[str, list[Join]] = {}
    for rule in stratum.rules:
        growing = [
            (position, literal.relation)
            for position, literal in enumerate(rule.body)
            if isinstance(literal, Atom) and literal.relation in own
        ]
        if not growing:
            initial.append(compile_rule(rule))
        for position, name in growing:
            recursive.setdefault(name, []).append(compile_rule(rule, position, own))
    return CompiledStratum(stratum.relations, initial, recursive)


def compile_rule(rule: Rule, delta: int | None = None, own: Iterable[str] = ()) -> Join:
    """Compile a rule; with `delta`, its variant that starts from the new rows of the atom at that position."""
    writer = _Writer(rule, is_recursive=delta is not None)
    source = writer.function([step for _, step in plan(rule.body, rule.outputs, first=delta).steps])
    outside = [atom for atom in rule.atoms if atom.relation not in own]
    return Join(
        rule=rule,
        positive=tuple(dict.fromkeys(atom.relation for atom in outside if not atom.negated)),
        negative=tuple(dict.fromkeys(atom.relation for atom in outside if atom.negated)),
        accesses=tuple((name, access) for access, name in writer.accesses.items()),
        code=marshal.dumps(compile(source, "<rule>", "eval")),
    )


class _Writer:
    def __init__(self, rule: Rule, is_recursive: bool) -> None:
        self.accesses: dict[Access, str] = {}
        self._rule = rule
        self._is_recursive = is_recursive
        uses = Counter(variables_in([*rule.outputs, *(term for literal in rule.body for term in terms_of(literal))]))
        self._ignored = {variable for variable, count in uses.items() if count == 1}
        self._names: dict[Variable, str] = {}
        self._clauses: list[str] = []
        self._in_loop = False

    def function(self, steps: list[Step]) -> str:
        if self._is_recursive:
            delta, *steps = steps
            assert isinstance(delta, Match)
            self._loop(delta.atom.arguments, (), "start")
        else:
            self._clauses.append("for _ in start")
        loops = sum(isinstance(step, Match) and not step.is_test for step in steps)
        for step in steps:
            self._step(step, is_join=loops > 1 or self._is_recursive)
        return f"lambda start: ({self._packed(self._rule.outputs)} {' '.join(self._clauses)})"

    def _step(self, step: Step, is_join: bool) -> None:
        match step:
            case Match(atom, known, True):
                key = self._packed(atom.arguments[column] for column in known)
                keys = self._access(atom, known, "keys")
                self._clauses.append(f"if {key} {'not in' if atom.negated else 'in'} {keys}")
            case Match(atom, known):
                self._scan(atom, known, is_join)
            case Filter(Comparison(operator, left, right)):
                self._clauses.append(f"if {self._term(left)} {operator} {self._term(right)}")
            case Filter(Membership(term, values, negated)):
                listed = f"{{{', '.join(map(repr, values))}}}"
                self._clauses.append(f"if {self._term(term)} {'not in' if negated else 'in'} {listed}")
            case Bind(variable, term, total):
                if total is not None:
                    self._clauses.append(f"if type({self._term(total)}) is int")
                self._clauses.append(f"for {self._term(variable)} in ({self._term(term)},)")
            case Choose(variable, values):
                self._loop((variable,), (), f"counted({values!r})")

    def _scan(self, atom: Atom, known: tuple[int, ...], is_join: bool) -> None:
        arguments = atom.arguments
        # A constant beside a variable is cheaper to test than to index: other rules will share the narrower index.
        known = tuple(column for column in known if not isinstance(arguments[column], str)) or known
        keys = [arguments[column] for column in known]
        used = tuple(column for column, term in enumerate(arguments) if term not in self._ignored)
        if known:
            rows = f"{self._access(atom, known, 'index')}({self._packed(keys)}, ())"
        elif is_join and len(used) == 1 < len(arguments):
            # Each distinct value enters the join once, however many rows have it.
            rows, arguments = self._access(atom, used, "keys"), (arguments[used[0]],)
        else:
            rows = self._access(atom, (), "rows")
        is_product = self._in_loop and not any(isinstance(key, Variable) for key in keys)
        self._loop(arguments, known, f"counted({rows})" if is_product else rows)

    def _loop(self, arguments: tuple[Term, ...], known: tuple[int, ...], rows: str) -> None:
        targets, tests = [], []
        for column, term in enumerate(arguments):
            if column in known or term in self._ignored:
                targets.append("_")
            elif isinstance(term, Variable) and term not in self._names:
                targets.append(self._term(term))
            else:
                targets.append(f"c{column}")
                tests.append(f"if c{column} == {self._term(term)}")
        self._clauses += [f"for ({', '.join(targets)}) in {rows}", *tests]
        self._in_loop = True

    def _access(self, atom: Atom, columns: tuple[int, ...], shape: Shape) -> str:
        return self.accesses.setdefault(Access(atom.relation, columns, shape), f"a{len(self.accesses)}")

    def _packed(self, terms: Iterable[Term]) -> str:
        """A tuple, or a bare value when there is one term, which is how tables hold rows and keys."""
        return f"({', '.join(map(self._term, terms))})"

    def _term(self, term: Term) -> str:
        if isinstance(term, Variable):
            return self._names.setdefault(term, f"v{len(self._names)}")
        if not isinstance(term, Arithmetic):
            return repr(term)
        operator, left, right = term
        # A unary plus refuses a string, which Python would join, repeat or format.
        text = f"(+{self._term(left)} {operator} {'+' * (operator == '*')}{self._term(right)})"
        may_double = self._is_recursive and not (isinstance(left, int) or isinstance(right, int))
        return f"bounded{text}" if operator == "*" or may_double else text
