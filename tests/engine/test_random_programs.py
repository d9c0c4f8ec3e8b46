"""Random stratified programs give the same rows on every evaluator, and every row has a sound proof."""

import math
from graphlib import TopologicalSorter

from hypothesis import given, note, settings
from hypothesis import strategies as st

from promote_dl.engine.database import Database
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program
from promote_dl.engine.proof import Absence, Condition, Proof, prove
from promote_dl.engine.query import why_not
from promote_dl.engine.syntax import Atom, Comparison, InRange, RuleError, Variable, spell
from promote_dl.native.program import NativeProgram
from promote_dl.native.run import open_database

INPUTS = {"one": 1, "two": 2, "three": 3}
DECLARATIONS = "#: input one(A: number)\n#: input two(A: number, B: number)\n#: input three(A: n, B: n, C: n)\n"
NAMES = ["_A", "_B", "_C", "_D"]  # With an underscore, a variable may be used only once.


class Author:
    """Writes a program whose values stay small, so that each recursion ends."""

    def __init__(self, random):
        self.random = random
        self.arities = dict(INPUTS)
        self.aggregates = set()
        self.lines = []

    def program(self):
        for layer in range(self.random.randint(1, 4)):
            if self.random.random() < 0.3:
                self.aggregate(f"f{layer}")
            else:
                self.stratum([f"r{layer}{letter}" for letter in "ab"[: self.random.randint(1, 2)]])
        return DECLARATIONS + "\n".join(self.lines)

    def stratum(self, names):
        lower = list(self.arities)
        self.arities.update((name, self.random.choice([0, 1, 1, 2, 2, 2, 3])) for name in names)
        for name in names:
            if self.random.random() < 0.3:
                self.lines.append("+" + self.atom(name, self.constant))
            for number in range(self.random.randint(1, 3)):
                self.rule(name, lower + names * 3 * bool(number), lower)

    def rule(self, name, positive, negative):
        body, bound = self.body(positive, negative)
        self.lines.append(f"{self.atom(name, lambda: self.known(bound))} <= ({body})")

    def aggregate(self, name):
        body, bound = self.body(list(self.arities), list(self.arities))
        if not bound:
            return
        key, other, y, order, group = (self.random.choice(bound) for _ in range(5))
        keys = [key, other][: self.random.randint(0, 2)]
        function = self.random.choice(
            [
                f"len_({y})",
                f"sum_({y}, for_each={order})",
                f"min_({y}, order_by={order})",
                f"max_({y}, order_by=({order}, {group}))",
                f"rank_(order_by={order})",
                f"rank_(group_by={group}, order_by=({order}, {y}))",
                f"running_sum_({y}, group_by={group}, order_by={order})",
            ]
        )
        self.arities[name] = len(keys) + 1
        self.aggregates.add(name)
        self.lines.append(f"({name}[{', '.join(keys) or '()'}] == {function}) <= ({body})")

    def body(self, positive, negative):
        random, bound, literals = self.random, [], []

        def argument():
            choice = random.random()
            if choice < 0.15:
                return "_"
            if choice < 0.3:
                return self.known(bound)
            bound.append(random.choice(NAMES))
            return bound[-1]

        literals += (self.atom(random.choice(positive), argument) for _ in range(random.randint(1, 3)))
        for number in range(random.randint(0, 2)):
            left, right = self.known(bound), self.known(bound)
            match random.randrange(7):
                case 0:
                    name = random.choice(negative)
                    literals.append("~" + self.atom(name, lambda: random.choice([self.known(bound), "_"])))
                case 1:
                    literals.append(f"({left} {random.choice(['<', '<=', '>', '>=', '!=', '=='])} {right})")
                case 2 if bound:
                    literals.append(f"{random.choice(bound)}.{random.choice(['in_', 'not_in_'])}((0, 1, 3))")
                case 3 if bound:
                    literals.append(
                        f"({random.choice(bound)} == {random.choice([*bound, 1])} - {random.choice(bound)})"
                    )
                case 4:
                    literals.append(f"(_N{number} == {left})")
                    bound.append(f"_N{number}")
                case 5 if bound:
                    literals.append(f"{random.choice(bound)}.{random.choice(['in_', 'not_in_'])}({self.range(bound)})")
                case 6:
                    literals.append(f"_N{number}.in_({self.range(bound)})")
                    bound.append(f"_N{number}")
        random.shuffle(literals)
        return " & ".join(literals), bound

    def atom(self, name, argument):
        arguments = [argument() for _ in range(self.arities[name])]
        if name in self.aggregates:
            return f"({name}[{', '.join(arguments[:-1]) or '()'}] == {arguments[-1]})"
        return f"{name}({', '.join(arguments)})"

    def range(self, bound):
        start, stop, step = (self.known(bound) for _ in range(3))
        return self.random.choice([f"range_({stop} % 5)", f"range_({start} % 3 - 1, {stop} % 6, 1 + {step} % 3)"])

    def constant(self):
        return str(self.random.randrange(4))

    def known(self, bound):
        choice = self.random.random()
        if not bound or choice < 0.1:
            return self.constant()
        left, right = self.random.choice(bound), self.random.choice([*bound, "1", "2"])
        if choice < 0.75:
            return left
        if choice < 0.8:
            return f"math.gcd({left}, {right})"
        return self.random.choice([f"({left} + {right}) % 5", f"({left} * {right}) % 4", f"(-{left} // 2) % 3"])


def check_step(database, proof):
    """Check one step of a proof without the engine's help: the premises hold, and they are an instance of the rule."""
    assert proof.row in database.rows(proof.relation)
    if proof.rule is None:
        assert proof.fact or proof.relation in INPUTS
        return
    for premise in proof.premises:
        if isinstance(premise, Absence):
            for row in database.rows(premise.relation):
                assert any(wanted not in (None, value) for wanted, value in zip(premise.pattern, row, strict=True))
        elif isinstance(premise, Condition):
            assert eval(f"{premise.left} {premise.operator} {premise.right}")
    if proof.rule.aggregate:
        assert proof.premises
        return
    pairs = list(zip(proof.rule.head.arguments, proof.row, strict=True))
    for literal, premise in zip(proof.rule.body, proof.premises, strict=True):
        if isinstance(literal, Atom):
            assert premise.relation == literal.relation
            pairs += zip(literal.arguments, premise.pattern if literal.negated else premise.row, strict=True)
        elif isinstance(literal, Comparison):
            pairs += [(literal.left, premise.left), (literal.right, premise.right)]
        else:
            pairs.append((literal.term, premise.left))
            if isinstance(literal, InRange):
                pairs += zip(literal.bounds, (premise.right.start, premise.right.stop, premise.right.step), strict=True)
    values = {term.name: value for term, value in pairs if isinstance(term, Variable)}
    for term, value in pairs:
        assert spell(term) == "_" or eval(spell(term), {"math": math}, values) == value


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_the_evaluators_agree_and_every_row_has_a_proof(random):
    text = Author(random).program()
    note(text)
    inputs = {
        name: {tuple(random.randrange(4) for _ in range(arity)) for _ in range(random.randrange(5 * arity))}
        for name, arity in INPUTS.items()
    }
    program = build_program([parse_rules(text, "random.dl.py")])
    compiled, reference = Database(program, inputs), Database(program, inputs, "pydatalog")
    premises = {}
    for name in reversed(program.relations):
        assert compiled.rows(name) == reference.rows(name), name
        for row in compiled.rows(name):
            proof = prove(compiled, name, row)
            check_step(compiled, proof)
            assert proof.premises == prove(reference, name, row).premises
            premises[proof] = [premise for premise in proof.premises if isinstance(premise, Proof)]
        missing = tuple(random.randrange(4) for _ in program.relations[name].columns)
        if missing not in compiled.rows(name):
            assert [failure.rule for failure in why_not(compiled, name, missing)] == program.rules_for(name)
    assert set(TopologicalSorter(premises).static_order()) == premises.keys()


def outcome(database, name):
    try:
        return database.rows(name)
    except RuleError as error:
        return str(error)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_machine_code_agrees_whatever_the_values(random):
    text = Author(random).program()
    note(text)
    program = build_program([parse_rules(text, "random.dl.py")])
    native = NativeProgram(program)
    for values in (range(4), range(-3, 9), [0, 1, 2**30 - 1, 2**30, -(2**30), -(2**31), 2**63], [0, 1, 3, "a", "b"]):
        inputs = {
            name: [tuple(random.choices(values, k=arity)) for _ in range(random.randrange(12 * arity))]
            for name, arity in INPUTS.items()
        }
        compiled = Database(program, inputs)
        machine = open_database(native, {name: [native.encode(rows)] for name, rows in inputs.items()}, {})
        for name in program.relations:
            assert outcome(machine, name) == outcome(compiled, name), name


WORDS = st.text("ab'", max_size=3)


@settings(max_examples=5, derandomize=True, deadline=None, database=None)
@given(st.sets(st.tuples(WORDS, WORDS), min_size=20))
def test_the_evaluators_agree_on_prefixes(pairs):
    rules = (f"is_{truth}(A, B) <= pair(A, B) & (A.startswith(B) == {truth})" for truth in (True, False))
    program = build_program([parse_rules("\n".join(["#: input pair(A: symbol, B: symbol)", *rules]), "r.dl.py")])
    inputs, expected = {"pair": pairs}, {(a, b) for a, b in pairs if a[: len(b)] == b}
    machine = open_database(NativeProgram(program), {}, inputs)
    for database in (Database(program, inputs), Database(program, inputs, "pydatalog"), machine):
        assert (database.rows("is_True"), database.rows("is_False")) == (expected, pairs - expected)
