"""Turn a planned rule into one Python generator expression.

    path(X, Z) <= (path(X, Y) & edge(Y, Z) & ~closed(Z))

becomes, for the new rows of `path`:

    lambda start: ((v0, v2) for (v0, v1) in start for (_, v2) in a0(v1, ()) if v2 not in a1)

No name from a rule file reaches the code, and its constants get there only through `repr`.
"""

import marshal
from collections.abc import Iterable
from functools import lru_cache

from promote_dl.engine.join import Access, CompiledStratum, Join
from promote_dl.engine.nest import Clause, Loop, Probe, may_explode, nest
from promote_dl.engine.plan import Bind, Choose, Count, Filter
from promote_dl.engine.syntax import (
    GCD,
    PREFIX_TESTS,
    STARTS_WITH,
    Arithmetic,
    Atom,
    Comparison,
    InRange,
    Membership,
    Rule,
    Stratum,
    Term,
    Variable,
)


@lru_cache(maxsize=4096)  # Programs in one process share most of their strata.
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
    writer = _Writer(is_recursive=delta is not None)
    source = writer.function(nest(rule, delta), rule.outputs)
    outside = [atom for atom in rule.atoms if atom.relation not in own]
    return Join(
        rule=rule,
        delta=delta,
        positive=tuple(dict.fromkeys(atom.relation for atom in outside if not atom.negated)),
        negative=tuple(dict.fromkeys(atom.relation for atom in outside if atom.negated)),
        accesses=tuple((name, access) for access, name in writer.accesses.items()),
        code=marshal.dumps(compile(source, "<rule>", "eval")),
    )


class _Writer:
    def __init__(self, is_recursive: bool) -> None:
        self.accesses: dict[Access, str] = {}
        self._is_recursive = is_recursive
        self._names: dict[Variable, str] = {}
        self._clauses: list[str] = [] if is_recursive else ["for _ in start"]

    def function(self, clauses: Iterable[Clause], outputs: tuple[Term, ...]) -> str:
        for clause in clauses:
            self._clause(clause)
        return f"lambda start: ({self._packed(outputs)} {' '.join(self._clauses)})"

    def _clause(self, clause: Clause) -> None:
        match clause:
            case Probe(access, key, negated):
                self._clauses.append(f"if {self._packed(key)} {'not in' if negated else 'in'} {self._access(access)}")
            case Loop(access, key, pattern, is_product):
                rows = self._access(access) if access else "start"
                if key:
                    rows = f"{rows}({self._packed(key)}, ())"
                elif access and access.shape == "keys":
                    pattern = tuple(pattern[column] for column in access.columns)
                self._loop(pattern, f"counted({rows})" if is_product else rows)
            case Filter(Comparison(operator, left, right)) if operator in PREFIX_TESTS:
                self._clauses.append(f"if {'not ' * (operator != STARTS_WITH)}startswith{self._packed((left, right))}")
            case Filter(InRange(term, bounds, negated)):
                # A range would look for a string one number at a time.
                span, value = f"checked_range{self._packed(bounds)}", self._term(term)
                test = f"(type({value}) is int and {value} in span)"
                self._clauses.append(f"for span in ({span},) if {'not ' * negated}{test}")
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
                self._loop((variable,), f"counted({values!r})")
            case Count(variable, bounds):
                self._loop((variable,), f"counted(numbers{self._packed(bounds)})")

    def _loop(self, pattern: tuple[Term | None, ...], rows: str) -> None:
        targets, tests = [], []
        for column, term in enumerate(pattern):
            if term is None:
                targets.append("_")
            elif isinstance(term, Variable) and term not in self._names:
                targets.append(self._term(term))
            else:
                targets.append(f"c{column}")
                tests.append(f"if c{column} == {self._term(term)}")
        self._clauses += [f"for ({', '.join(targets)}) in {rows}", *tests]

    def _access(self, access: Access) -> str:
        return self.accesses.setdefault(access, f"a{len(self.accesses)}")

    def _packed(self, terms: Iterable[Term]) -> str:
        """A tuple, or a bare value when there is one term, which is how tables hold rows and keys."""
        return f"({', '.join(map(self._term, terms))})"

    def _term(self, term: Term) -> str:
        if isinstance(term, Variable):
            return self._names.setdefault(term, f"v{len(self._names)}")
        if not isinstance(term, Arithmetic):
            return repr(term)
        operator, left, right = term
        if operator == GCD:
            return f"gcd{self._packed((left, right))}"
        # A unary plus refuses a string, which Python would join, repeat or format.
        text = f"(+{self._term(left)} {operator} {'+' * (operator == '*')}{self._term(right)})"
        return f"bounded{text}" if may_explode(term, self._is_recursive) else text
