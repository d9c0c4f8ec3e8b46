"""Split a program into strata, and refuse a cycle through negation or aggregation."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from promote_dl.cycles import components
from promote_dl.engine.syntax import Atom, Rule, RuleError, Stratum

Graph = Mapping[str, Sequence[str]]


def stratify(names: Iterable[str], rules: Sequence[Rule]) -> list[Stratum]:
    """The strata, each after those that it reads."""
    reads: dict[str, list[str]] = {name: [] for name in names}
    for rule in rules:
        reads[rule.head.relation] += (atom.relation for atom in rule.atoms)
    groups = list(components(reads))
    number = {name: index for index, component in enumerate(groups) for name in component}
    grouped: list[list[Rule]] = [[] for _ in groups]
    for rule in rules:
        head = rule.head.relation
        grouped[number[head]].append(rule)
        for atom in rule.atoms:
            if (atom.negated or rule.aggregate) and number[atom.relation] == number[head]:
                raise _cycle_error(rule, atom, [head, *_path(reads, atom.relation, head)], rules)
    return [Stratum(tuple(component), tuple(own)) for component, own in zip(groups, grouped, strict=True)]


def _cycle_error(rule: Rule, atom: Atom, cycle: list[str], rules: Sequence[Rule]) -> RuleError:
    """Blame the last file that has a part in the cycle, since the files before it were fine without it."""
    through = "negation" if atom.negated else "aggregation"
    links = set(pairwise(cycle))
    last, line = next(
        (other, read.line)
        for other in reversed(rules)
        for read in other.atoms
        if (other.head.relation, read.relation) in links
    )
    message = f"`{cycle[0]}` depends on itself through {through}: {' -> '.join(cycle)}"
    return RuleError(last.path, atom.line if last.path == rule.path else line, message)


def _path(graph: Graph, start: str, goal: str) -> list[str]:
    """A shortest path, with both of its ends."""
    parents = {start: start}
    queue = deque([start])
    while goal not in parents:
        name = queue.popleft()
        for child in graph[name]:
            if child not in parents:
                parents[child] = name
                queue.append(child)
    path = [goal]
    while path[-1] != start:
        path.append(parents[path[-1]])
    return path[::-1]
