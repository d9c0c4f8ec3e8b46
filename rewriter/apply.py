"""Apply a plan of decisions to a module."""

from functools import cache, partial

from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import plain_name
from promote_dl.rewriter.additions import Additions
from promote_dl.rewriter.calls import Redirect
from promote_dl.rewriter.debug_records import missing_intrinsics
from promote_dl.rewriter.debug_scopes import Subprograms
from promote_dl.rewriter.function import Request, rewrite_functions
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
        taken = {*module.functions, *module.variables, *module.aliases}
        self._versions = Versions(module, plan, taken)
        self._additions = Additions(module, taken)
        self._subprograms = Subprograms(module)
        self._signatures: dict[Version, Signature] = {}
        self._shared_signature = cache(partial(Signature, module.layout))

    def run(self) -> Module:
        planned = {name: self._versions.of(each) for name, each in self._module.functions.items() if name in self._plan}
        changed = [
            version for versions in planned.values() for version in versions if self._versions.is_changed(version)
        ]
        rewritten = rewrite_functions(self._module, self._additions, [*map(self._request, changed)])
        built = {version: self._named(version, each) for version, each in zip(changed, rewritten, strict=True)}
        replacements = {}
        for name, versions in planned.items():
            functions = [built.get(version, version.function) for version in versions]
            if functions != [self._module.functions[name]]:
                replacements[name] = functions
        if not replacements:
            return self._module
        added = missing_intrinsics(self._module, [each for functions in replacements.values() for each in functions])
        added += self._additions.intrinsics
        return self._module.replace(replacements, added, self._subprograms.nodes, self._additions.variables)

    def _request(self, version: Version) -> Request:
        versions, plan = self._versions, self._plan[version.function.name]
        redirects = {}
        for call, clone in versions.calls[version].items():
            redirects[call] = Redirect(versions.references[clone], self._signature(clone), plan.calls[call])
        return Request(versions.reachable_part(version.function), plan, self._signature(version), redirects)

    def _named(self, version: Version, function: Function) -> Function:
        """With the name, linkage and debug scopes of this version."""
        original = version.function
        reference = self._versions.references.get(version, original.reference)
        if reference != original.reference or (version.changed and not original.is_local):
            function = function.replace(name=plain_name(reference), linkage="internal", qualifiers=(), comdat=None)
        if reference != original.reference:
            function = self._subprograms.with_own_scopes(function)
        if version.changed:
            self._subprograms.mark_nocall(function)
        return function

    def _signature(self, version: Version) -> Signature:
        if (signature := self._signatures.get(version)) is None:
            plan = self._plan[version.function.name]
            changes = tuple([(index, plan.retyped.get(index) or plan.promotions[index]) for index in version.changed])
            signature = self._signatures[version] = self._shared_signature(version.function.return_type, changes)
        return signature
