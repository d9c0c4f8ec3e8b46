"""Find the functions, arguments and slots that a user means."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase

from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.words import function_name, listed, ticked
from promote_dl.ir.errors import IRError
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.source.demangle import demangle, short_name

_MAX_SUGGESTIONS = 3


def _unqualified(name: str) -> str:
    return short_name(name).rpartition("::")[2]


# From the most exact to the least.
_SPELLINGS: tuple[Callable[[str], str], ...] = (str, demangle, short_name, _unqualified)


def find_functions(module: Module, functions: Sequence[Function], wanted: str) -> list[Function]:
    """By mangled, demangled or plain name, or else by a glob over any of those. A plain name finds every overload."""
    name = wanted if wanted in module.functions else wanted.removeprefix("@")
    for spelling in _SPELLINGS:
        if found := [each for each in functions if spelling(each.name) == name]:
            return found
    glob = name.replace("...", "*")  # As in a name that a report has cropped.
    if found := [each for each in functions if any(fnmatchcase(spell(each.name), glob) for spell in _SPELLINGS)]:
        return found
    for each in module.functions.values():
        if not each.is_definition and name in (spell(each.name) for spell in _SPELLINGS):
            raise IRError(
                module.name, each.line, f"{ticked(wanted)} is only declared here, so it has nothing to promote"
            )
    names = (spell(each.name) for each in functions for spell in (short_name, _unqualified))
    hint = _suggestion(name, names) or "`promote-dl analyze --explain` lists them"
    raise IRError(module.name, None, f"no function matches {ticked(wanted)}; {hint}")


def find_subjects(findings: Findings, functions: Sequence[Function], wanted: str) -> dict[Function, list[Subject]]:
    """By name in the source or in the IR, or by position from 0. A parameter brings the pointers that it exposed."""
    candidates = [each for function in functions for each in findings.outcomes.subjects(function)]

    def is_at_position(subject: Subject) -> bool:
        return isinstance(subject.entity, Parameter) and str(subject.entity.origin[0]) == wanted

    found = [each for each in candidates if is_at_position(each) or wanted in (findings.variable(each), each.name)]
    found = found or [each for each in candidates if each.name[1:] == wanted and not wanted.isdecimal()]
    found = found or [each for each in candidates if findings.likely_variable(each) == wanted]
    if not found:
        names = list(dict.fromkeys(findings.variable(each) or each.name for each in candidates))
        hint = _suggestion(wanted, names) or f"it has {listed([ticked(name) for name in names], 8) or 'none at all'}"
        message = f"{ticked(function_name(functions[0]))} has no pointer argument or slot {ticked(wanted)}; {hint}"
        raise IRError(findings.file, functions[0].line, message)
    by_function: dict[Function, list[Subject]] = {}
    for subject in found:
        by_function.setdefault(subject.function, []).append(subject)
    return by_function


def unique_name(functions: Sequence[Function], function: Function) -> str:
    """The plainest name that finds this function and no other."""
    name = short_name(function.name)
    # A mangled name holds its parts in plain text, which spares demangling most of the others.
    stem = _unqualified(function.name).lstrip("~")
    others = (each for each in functions if each is not function and (stem in each.name or stem not in function.name))
    return function.name if any(short_name(each.name) == name for each in others) else name


def _suggestion(wanted: str, names: Iterable[str]) -> str:
    known = list(dict.fromkeys(names))
    nearest = get_close_matches(wanted, known, _MAX_SUGGESTIONS, cutoff=0.7)
    nearest = nearest or sorted((name for name in known if len(wanted) > 2 and wanted in name), key=len)
    quoted = [ticked(name) for name in nearest[:_MAX_SUGGESTIONS]]
    return f"did you mean {listed(quoted, _MAX_SUGGESTIONS, 'or')}?" if quoted else ""
