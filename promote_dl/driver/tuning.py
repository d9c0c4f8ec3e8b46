"""Ask the back end what each choice costs, and state its answers as facts. rules/profit/choices.dl.py then chooses."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from promote_dl.backend import subsets
from promote_dl.backend.figures import Build, Cost
from promote_dl.backend.ptxas import Refused
from promote_dl.driver.choices import CLEANED_UP, ESTIMATED, LEAST, NONE, UNROLLED, Choice, Harms, Search, Trials
from promote_dl.driver.judge import Candidate, Judge
from promote_dl.driver.pipeline import Pipeline
from promote_dl.engine.syntax import Row
from promote_dl.explain.history import History
from promote_dl.ir.printer import function_text

Facts = dict[str, list[Row]]
Progress = Callable[[str], object]

_COMBINED = Choice("combined")
"""Each kernel with its own choice, in one module."""


class Tuned(NamedTuple):
    history: History
    result: Candidate
    verdicts: Facts
    plain: Mapping[str, Cost]
    """Of each kernel. It is empty if nothing had to be compiled."""


def tune(pipeline: Pipeline, judge: Judge, first: History, progress: Progress) -> Tuned:
    """`first` is the run with the rules' own choice for every kernel."""
    return _Tuning(pipeline, judge, first, progress).run()


def is_harmless(pipeline: Pipeline, judge: Judge, result: Candidate) -> bool:
    """Whether what a rule file chose still does no harm. If the file's figures come true, that takes no plain build."""
    if result.text == judge.plain.text:
        return True
    costs, relations = judge.build(result).costs, pipeline.relations()
    stated = {row[0]: row[1:] for row in relations.rows("tuned_figures")}
    if all(stated.get(kernel) == cost[:3] for kernel, cost in costs.items()):
        return True
    figures = {NONE: judge.build(judge.plain).costs, _COMBINED: costs}
    return not pipeline.stating(_as_facts(figures)).relations().rows("must_be_tied")


def unrolls_as_told(history: History, result: Candidate) -> bool:
    """Whether the arrays have gone of which the rules will say so."""
    last: Any = history.rounds[-1].database()
    kernels = {kernel for kernel, _ in last.rows("tuned") if _arrays_to_go(history, kernel)}
    return all(_has_lost_arrays(history, result, kernel) for kernel in kernels)


class _Tuning:
    def __init__(self, pipeline: Pipeline, judge: Judge, first: History, progress: Progress) -> None:
        self._pipeline, self._judge, self._first, self._progress = pipeline, judge, first, progress
        self._input = judge.plain.module
        self._costs: defaultdict[Choice, dict[str, Cost]] = defaultdict(dict)
        self._seen: dict[tuple[str, object], Cost] = {}
        """By a kernel and its code."""
        self._tied: list[Row] = []
        self._runs: dict[frozenset[Row], tuple[History, Candidate]] = {}
        """By each kernel's choice."""
        self._first_build: Build

    def run(self) -> Tuned:
        first = self._judge.candidate(self._first)
        last_round = self._first.rounds[-1]
        hopeful = self._kernels_of(self._origins(self._first, last_round.database().rows("may_gain_more")))
        if first.text == self._judge.plain.text and not hopeful and not self._worth_unrolling(self._first):
            return Tuned(self._first, first, {}, {})
        self._progress("tuning: compiling the rules' choice")
        changed = self._measure_first(first)
        self._runs[frozenset((kernel, ESTIMATED.name) for kernel in self._costs[NONE])] = self._first, first
        self._first_build = self._judge.build(first)
        seldom = self._origins(self._first, last_round.database().rows("has_harmless_selects"))
        hopeful |= changed & self._kernels_of(seldom)
        hopeful -= {kernel for (kernel,) in self._relations().rows("already_spills")}
        self._search({kernel: kernel in hopeful for kernel in changed | hopeful})
        history, result = self._clean_up(*self._combine())
        facts = self._facts()
        return Tuned(self._pipeline.stating(facts).retold(history), result, facts, self._costs[NONE])

    # The rules' own choice

    def _measure_first(self, first: Candidate) -> set[str]:
        """Returns the kernels that it changes."""
        if (changed := self._changed(first)) or not self._judge.compiler.leaves_kernels_out:
            plain, build = self._judge.build_beside_plain(first, changed)
        else:
            build = self._judge.build(first)
            plain = self._judge.build(self._judge.plain) if build.is_relocatable else build
        self._costs[NONE] = self._known(build) | self._known(plain)
        self._costs[ESTIMATED] = self._figures(build)
        changed = self._changed(first)  # The figures have named the exported functions that count as kernels.
        for choice, candidate in ((NONE, self._judge.plain), (ESTIMATED, first)):
            self._seen |= {(name, _code(candidate, name)): self._costs[choice][name] for name in changed}
        return changed

    def _known(self, build: Build) -> dict[str, Cost]:
        return {name: cost for name, cost in build.costs.items() if name in self._judged}

    @cached_property
    def _judged(self) -> set[str]:
        """In a whole program, a function that no other module calls may become internal, and lose its own figures."""
        relations = self._pipeline.relations()
        called_by_name = set(relations.rows("internalized")) - set(relations.rows("address_taken"))
        return self._input.functions.keys() - {str(name) for (name,) in called_by_name}

    def _figures(self, build: Build) -> dict[str, Cost]:
        """A function that nothing uses any more may be gone, and is then no worse."""
        costs = build.costs
        return {name: costs.get(name, plain) for name, plain in self._costs[NONE].items()}

    def _changed(self, candidate: Candidate) -> set[str]:
        now = candidate.module.functions
        return self._kernels_of({name for name, each in self._input.functions.items() if now.get(name) is not each})

    def _kernels_of(self, functions: Collection[str]) -> set[str]:
        rows: Any = self._relations().rows("serves")
        return {kernel for function, kernel in rows if function in functions}

    def _origins(self, history: History, rows: Any) -> set[str]:
        return {history.rounds[-1].module.functions[name].origin for *_, name in rows}

    # Other choices

    def _search(self, kernels: Mapping[str, bool]) -> None:
        """`kernels` tells whether each may gain more."""
        relations, ranks = self._relations(), self._ranks()
        searches = {
            kernel: self._new_search(relations, kernel).among_changes(
                _harms(relations, kernel, ESTIMATED), ranks[kernel], kernels[kernel]
            )
            for kernel in sorted(kernels.keys() & self._costs[ESTIMATED].keys())
        }
        relations = self._take_trials(searches, relations)
        if left := {str(kernel): LEAST for (kernel,) in relations.rows("has_only_harmful_trials")}:
            self._try(left)

    def _new_search(self, relations: Any, kernel: str) -> Search:
        floors = relations.lookup("occupancy_to_hold", kernel)
        return Search(self._judge.compiler.cap_for(int(floors[0][1]), self._first_build) if floors else 0)

    def _take_trials(self, searches: Mapping[str, Trials], relations: Any) -> Any:
        """All kernels take their next trial in one compilation. Returns the relations with what was found."""
        trials = {kernel: choice for kernel, search in searches.items() if (choice := next(search, None))}
        for step in range(int(relations.lookup("limit", "trials")[0][1])):
            if not trials:
                break
            self._progress(f"tuning: trial {step + 1}, of {len(trials)} kernel{'s' * (len(trials) > 1)}")
            self._try(trials)
            relations, tried, trials = self._relations(), trials, {}
            for kernel, choice in tried.items():
                with suppress(StopIteration):
                    has_compiled = kernel in self._costs[choice]
                    trials[kernel] = searches[kernel].send(
                        _harms(relations, kernel, choice) if has_compiled else {"cap"}
                    )
        return relations

    def _ranks(self) -> defaultdict[str, set[int]]:
        by_function, by_kernel = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
        for each in self._first.rounds:
            is_last = each is self._first.rounds[-1]
            changes: Any = each.database().rows("finishing_rank") if is_last else each.retained["ranked_change"]
            for name, rank in changes:
                by_function[each.module.functions[name].origin].add(rank)
        serves: Any = self._relations().rows("serves")
        for function, kernel in serves:
            by_kernel[kernel] |= by_function[function]
        return by_kernel

    def _try(self, trials: Mapping[str, Choice]) -> None:
        for choice in trials.values():
            self._costs.setdefault(choice, {})
        stated: list[Row] = [(kernel, choice.name) for kernel, choice in trials.items()]
        history, candidate = self._run({"tuning_kernel_trial": stated})
        trials = {
            kernel: choice
            for kernel, choice in trials.items()
            if not choice.cleans_up or _has_lost_arrays(history, candidate, kernel)
        }
        codes = {kernel: (kernel, _code(candidate, kernel)) for kernel in trials}
        if new := [kernel for kernel, code in codes.items() if code not in self._seen]:
            try:
                costs = self._figures(self._judge.try_out(candidate, new))
            except Refused:
                if not any(trials[kernel].cap for kernel in new):
                    raise
                return  # Some instructions cannot do with fewer registers.
            self._seen |= {codes[kernel]: costs[kernel] for kernel in new}
        for kernel, choice in trials.items():
            self._costs[choice][kernel] = self._seen[codes[kernel]]

    # The choices together

    def _combine(self) -> tuple[History, Candidate]:
        """Kernels that share code sway each other, so the whole module is compiled as it will be, and judged again.

        A loser first gives up its choice. Then all that share code with it take a common one, and at last all do.
        """
        for attempt in range(3):
            self._progress("tuning: checking the choices together")
            history, result = self._run()
            if not (losers := self._losers(result)):
                return history, result
            if attempt:
                self._tied = sorted({*self._tied, *losers})
            for kernel, choice in self._chosen().items():
                if (kernel,) in losers and choice != NONE:
                    self._costs[choice][kernel] = self._figures(self._judge.build(result))[kernel]
        self._tied, self._costs = [], defaultdict(dict, {NONE: self._costs[NONE]})
        return self._run()

    def _losers(self, result: Candidate) -> set[Row]:
        if result.text == self._judge.plain.text:
            return set()
        combined = _as_facts({**self._costs, _COMBINED: self._known(self._judge.build(result))})
        return set(self._pipeline.stating(self._facts() | combined).relations().rows("must_be_tied"))

    # LLVM's optimiser

    def _clean_up(self, history: History, result: Candidate) -> tuple[History, Candidate]:
        """LLVM may free an array, by unrolling the loops that the rules choose or one whose bound is now a constant."""
        levels = {UNROLLED: self._worth_unrolling(history), CLEANED_UP: self._worth_cleaning_up(history, result)}
        if not any(levels.values()):
            return history, result
        relations = self._relations()
        searches = {
            kernel: self._new_search(relations, kernel).with_llvm(choice, wanted)
            for kernel, choice in sorted(self._chosen().items())
            if (wanted := [level for level in levels if kernel in levels[level]]) and (kernel,) not in self._tied
        }
        self._progress("tuning: letting LLVM unroll and clean up")
        self._take_trials(searches, relations)
        if better := self._combine_cleaned(result):
            return better
        self._costs = defaultdict(dict, {choice: each for choice, each in self._costs.items() if not choice.cleans_up})
        return history, result

    def _worth_unrolling(self, history: History) -> set[str]:
        if not history.rounds[-1].database().rows("worth_unrolling") or not self._judge.compiler.generator.can_optimise:
            return set()
        with_figures = self._pipeline.stating(self._facts()).retold(history) if self._costs else history
        return {str(kernel) for (kernel,) in with_figures.rounds[-1].database().rows("tries_unrolling")}

    def _worth_cleaning_up(self, history: History, result: Candidate) -> set[str]:
        origins = self._origins(history, history.rounds[-1].database().rows("worth_cleaning_up"))
        promoted = {
            each.module.functions[str(row[1])].origin
            for each in history.rounds
            for row in each.retained["promoted_parameter"]
        }
        kernels = self._kernels_of(origins) & self._kernels_of(promoted) & self._changed(result)
        return kernels if self._judge.compiler.generator.can_optimise else set()

    def _combine_cleaned(self, before: Candidate) -> tuple[History, Candidate] | None:
        """None if that would cost another kernel anything. Kernels that share a function gain only together."""
        for _ in range(2):
            chosen, (history, result) = self._chosen(), self._run()
            if result.text == before.text:
                return history, result
            old, new = self._figures(self._judge.build(before)), self._figures(self._judge.build(result))
            for kernel, choice in chosen.items():
                if choice.cleans_up:
                    self._costs[choice][kernel] = new[kernel]
            if self._chosen() == chosen:
                changed, others = self._changed(before), (each for each in chosen if not chosen[each].cleans_up)
                others_stay = all(_stays(old[each], new[each], each in changed) for each in others)
                stands = others_stay and unrolls_as_told(history, result) and not self._losers(result)
                return (history, result) if stands else None
        return None

    # Facts and runs

    def _facts(self) -> Facts:
        return _as_facts(self._costs) | {"tied_option": self._tied}

    def _relations(self) -> Any:
        return self._pipeline.stating(self._facts()).relations()

    def _chosen(self) -> dict[str, Choice]:
        choices = {each.name: each for each in self._costs}
        return {kernel: choices[name] for kernel, name in self._relations().rows("tuned") if name in choices}

    def _run(self, trials: Facts | None = None) -> tuple[History, Candidate]:
        pipeline = self._pipeline.stating(self._facts() | (trials or {}))
        if (choices := frozenset(pipeline.relations().rows("tuned"))) not in self._runs:
            history = pipeline.run()
            self._runs[choices] = history, self._judge.candidate(history)
        return self._runs[choices]


def _harms(relations: Any, kernel: str, choice: Choice) -> Harms:
    return {harm for _, _, harm in relations.lookup("harms", kernel, choice.name)}


def _stays(old: Cost, new: Cost, is_rewritten: bool) -> bool:
    """LLVM's module passes reach even `optnone` code, and find flags to add to what the rewriter has made."""
    return old == new or (is_rewritten and new.stack_bytes <= old.stack_bytes and new.occupancy >= old.occupancy)


def _arrays_to_go(history: History, kernel: str) -> int:
    database: Any = history.rounds[-1].database()
    slots = {slot for slot, _ in database.rows("unrolled_away")}
    return sum(bool(database.lookup("serves", database.lookup("slot", each)[0][1], kernel)) for each in slots)


def _has_lost_arrays(history: History, candidate: Candidate, kernel: str) -> bool:
    """All whose loops LLVM was to unroll, and at least one. Otherwise it is not worth compiling."""
    lost = subsets.count_allocas(candidate.module, kernel) - subsets.count_allocas(candidate.code, kernel)
    return lost >= max(_arrays_to_go(history, kernel), 1)


def _code(candidate: Candidate, kernel: str) -> object:
    """Equal for two candidates that give the kernel the same code. A function that is as it was read has a length."""
    functions = subsets.mentioned_from(candidate.code, [kernel])
    return tuple(each if each.characters else function_text(each, False) for each in functions)


def _as_facts(costs: Mapping[Choice, Mapping[str, Cost]]) -> Facts:
    facts: Facts = defaultdict(list)
    for relation, rows in _rows(costs):
        facts[relation] += rows
    return dict(facts)


def _rows(costs: Mapping[Choice, Mapping[str, Cost]]) -> Iterator[tuple[str, list[Row]]]:
    for choice, by_kernel in costs.items():
        yield from choice.definition().items()
        yield "tuning_result", [(kernel, choice.name, *cost[:3]) for kernel, cost in by_kernel.items()]
        yield "tuning_detail", [(kernel, choice.name, *cost[3:8]) for kernel, cost in by_kernel.items()]
