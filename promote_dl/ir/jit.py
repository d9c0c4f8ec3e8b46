"""Compile IR for this machine, and load it into this process. Only for IR that promote-dl itself has written."""

from collections.abc import Iterable, Mapping

import llvmlite
from llvmlite import binding


def host() -> str:
    """What object code depends on, apart from its source. It uses no optional feature of the processor."""
    return f"{binding.get_process_triple()} {llvmlite.__version__}"


def is_permitted() -> bool:
    """A hardened system may forbid a process to run code that it has made."""
    try:
        binding.check_jit_execution()
    except OSError:
        return False
    return True


def object_code(text: str, optimised: bool) -> bytes:
    level = 2 if optimised else 0
    machine = _machine(level)
    with binding.create_context() as context, binding.parse_assembly(text, context) as module:
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        module.verify()
        builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(level))
        builder.getModulePassManager().run(module, builder)
        code: bytes = machine.emit_object(module)
    return code


class Library:
    """Loaded object code. Its addresses hold for as long as it lives."""

    def __init__(self, objects: Iterable[bytes], imports: Mapping[str, int]) -> None:
        for name, address in imports.items():
            binding.add_symbol(name, address)
        self._engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _machine(0))
        for code in objects:
            self._engine.add_object_file(binding.ObjectFileRef.from_data(code))
        self._engine.finalize_object()

    def address(self, function: str) -> int:
        address: int = self._engine.get_global_value_address(function)
        assert address, function
        return address


def _machine(level: int) -> binding.TargetMachine:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return binding.Target.from_triple(binding.get_process_triple()).create_target_machine(opt=level, jit=True)
