"""Apply a plan of decisions to a module."""

from functools import cache, partial

from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name
from promote_dl.rewriter.calls import Redirect
from promote_dl.rewriter.debug_records import missing_intrinsics
from promote_dl.rewriter.debug_scopes import Subprograms
from promote_dl.rewriter.function import rewrite_function
from promote_dl.rewriter.plan import Plan
from promote_dl.rewriter.signature import Signature
from promote_dl.rewriter.versions import Version, Versions


def apply_plan(module: Module, plan: Plan) -> Module:
    """The rewritten module; the same object if the plan changes nothing."""
    return _Application(module, plan).run()


class _Application:
    def __init__(self, module: Module, plan: Plan) -> None:
        self._module = module
        self._plan = plan
        self._versions = Versions(module, plan)
        self._subprograms = Subprograms(module)
        self._signatures: dict[Version, Signature] = {}
        self._shared_signature = cache(partial(Signature, module.layout))

    def run(self) -> Module:
        replacements = {}
        for name, function in self._module.functions.items():
            if name in self._plan:
                versions = [*map(self._build, self._versions.of(function))]
                if versions != [function]:
                    replacements[name] = versions
        if not replacements:
            return self._module
        added = missing_intrinsics(self._module, [each for versions in replacements.values() for each in versions])
        return self._module.replace(replacements, added, self._subprograms.nodes)

    def _build(self, version: Version) -> Function:
        original, versions = version.function, self._versions
        if not versions.is_changed(version):
            return original
        plan = self._plan[original.name]
        redirects = {}
        for call, clone in versions.calls[version].items():
            redirects[call] = Redirect(versions.references[clone], self._signature(clone), plan.calls[call])
        source = versions.reachable_part(original)
        function = rewrite_function(self._module, source, plan, self._signature(version), redirects)
        reference = versions.references.get(version, original.reference)
        if reference != original.reference or (version.promoted and not original.is_local):
            function = function.replace(name=plain_name(reference), linkage="internal", qualifiers=(), comdat=None)
        if reference != original.reference:
            function = self._subprograms.with_own_scopes(function)
        if version.promoted:
            self._subprograms.mark_nocall(function)
        return function

    def _signature(self, version: Version) -> Signature:
        if (signature := self._signatures.get(version)) is None:
            promotions = self._plan[version.function.name].promotions
            chosen = tuple([(index, promotions[index]) for index in version.promoted])
            signature = self._signatures[version] = self._shared_signature(version.function.return_type, chosen)
        return signature
