"""At which internal functions may `verify` start a run?

A rewrite is free to strike a new bargain between an internal function and its callers, even under the old signature.
So the module is rewritten again with such functions exported. Where the same code results, no bargain was struck.
"""

from promote_dl.driver.collector import gc_paused
from promote_dl.driver.options import Options
from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.results import Rewrite
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.module import Function
from promote_dl.ir.reader import read_module
from promote_dl.verify.changes import Changes


def as_good_as_exported(result: Rewrite, options: Options) -> frozenset[str]:
    with gc_paused():
        original, rewritten = (read_module(text, result.file) for text in (result.original, result.text))
        candidates = _candidates(Changes(original, rewritten))
        if not candidates:
            return frozenset()
        exported = original.replace({each.name: [each.replace(linkage="")] for each in candidates})
        ruleset = load_ruleset(original.triple, options.target, options.rules)
        history = Pipeline(read_module(exported.text(), result.file), ruleset, options.engine, options.budgets).run()
        control = read_module(history.rounds[-1].module.text(), result.file)
        if not result._decision.is_cleaned_up:  # Finishing strikes no bargain, but it does depend on linkage.
            rewritten = read_module(result._history.rounds[-1].module.text(), result.file)
        return frozenset(each.name for each in candidates) - Changes(control, rewritten).leading_to_a_change


def _candidates(changes: Changes) -> list[Function]:
    """The original's internal functions that lead to a change, and keep their signature."""
    changed = (each for each in changes.after.functions.values() if each.name in changes.leading_to_a_change)
    originals = (changes.before.functions[each.name] for each in changed if changes.keeps_signature(each))
    return [each for each in originals if each.is_local]
