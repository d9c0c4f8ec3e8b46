"""Compile IR to assembly with LLVM's back ends, as llc does. A back end may abort, so it runs in a child process."""

import re
import signal
import sys

from promote_dl.ir import children
from promote_dl.ir.errors import IRError
from promote_dl.ir.versions import adapted


def assembly(text: str, name: str, processor: str, features: str = "", opt_level: int = 0) -> str:
    """The module's commented assembly. Above level 0, the passes of `opt -O<level>` run first."""
    # -P keeps the working directory off the child's import path.
    command = [sys.executable, "-P", __file__, processor, features, str(opt_level)]
    child = children.run(command, adapted(text))
    errors = child.stderr.decode("utf-8", "surrogateescape")
    if "is not a recognized processor" in errors:  # LLVM only warns, then compiles for another.
        raise IRError(name, None, f"LLVM knows no processor '{processor}' for this module's target")
    if child.returncode:
        complaint = _complaint(child.returncode, errors)
        raise IRError(name, None, f"the back end cannot compile this module for {processor}: {complaint}")
    return child.stdout.decode("utf-8", "surrogateescape")


def _complaint(status: int, errors: str) -> str:
    if error := re.search(r"(?:LLVM ERROR|error): (.+)", errors):
        return error[1]
    if status < 0:
        return f"it crashed ({signal.strsignal(-status)})"
    return errors.strip().partition("\n")[0]


def _compile_standard_input(processor: str, features: str, opt_level: int) -> None:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    try:
        module = llvm.parse_assembly(sys.stdin.buffer.read().decode())
        module.verify()
        machine = llvm.Target.from_triple(module.triple).create_target_machine(processor, features, codemodel="default")
        machine.set_asm_verbosity(True)
        module.data_layout = str(machine.target_data)
        if opt_level:
            options = llvm.create_pipeline_tuning_options(opt_level)
            options.loop_vectorization = options.slp_vectorization = opt_level > 1
            builder = llvm.create_pass_builder(machine, options)
            builder.getModulePassManager().run(module, builder)
        sys.stdout.buffer.write(machine.emit_assembly(module).encode())
    except RuntimeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _compile_standard_input(sys.argv[1], sys.argv[2], int(sys.argv[3]))
