"""Apply a plan of decisions to a module."""

from promote_dl.ir.module import Function, Module
from promote_dl.ir.names import spell
from promote_dl.rewriter.calls import Redirect
from promote_dl.rewriter.debug_scopes import ScopeCloner
from promote_dl.rewriter.debug_values import missing_intrinsics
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
        self._scopes = ScopeCloner(module)
        self._signatures: dict[Version, Signature] = {}

    def run(self) -> Module:
        replacements = {}
        for name, function in self._module.functions.items():
            if name in self._plan:
                versions = [self._build(version) for version in self._versions.of(function)]
                if versions != [function]:
                    replacements[name] = versions
        if not replacements:
            return self._module
        added = missing_intrinsics(self._module, [each for versions in replacements.values() for each in versions])
        return self._module.replace(replacements, added, self._scopes.nodes)

    def _build(self, version: Version) -> Function:
        original, versions = version.function, self._versions
        if not versions.is_changed(version):
            return original
        plan = self._plan[original.name]
        redirects = {
            call: Redirect(spell("@", versions.names[copy]), self._signature(copy), plan.calls[call])
            for call, copy in versions.calls[version].items()
        }
        source = versions.reachable_part(original)
        function = rewrite_function(self._module, source, plan, self._signature(version), redirects)
        name = versions.names.get(version, original.name)
        if name == original.name:
            return function
        return self._scopes.with_own_scopes(function.replace(name=name, linkage="internal", qualifiers=(), comdat=None))

    def _signature(self, version: Version) -> Signature:
        if version not in self._signatures:
            promotions = {index: self._plan[version.function.name].promotions[index] for index in version.promoted}
            self._signatures[version] = Signature(self._module.layout, version.function.return_type, promotions)
        return self._signatures[version]
