"""Run a module's `main` with llvmlite's JIT, in a child process so that a crash or an exit ends only the child."""

import ctypes
import ctypes.util
import subprocess
import sys


def run_ir(text, optimise=False):
    """The exit status and standard output of the program. With `optimise`, LLVM's -O2 sees it first."""
    command = [sys.executable, __file__, "2" if optimise else "0"]
    child = subprocess.run(command, input=text.encode(), capture_output=True, timeout=120)
    errors = child.stderr.decode(errors="replace")
    if "Traceback" in errors or "LLVM ERROR" in errors:
        raise RuntimeError(f"the program could not be compiled:\n{errors}")
    return child.returncode, child.stdout.decode(errors="replace")


def _run_main(text, level):
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    llvm.load_library_permanently("libstdc++.so.6" if sys.platform == "linux" else ctypes.util.find_library("c++"))
    machine = llvm.Target.from_default_triple().create_target_machine(opt=level, jit=True)

    module = llvm.parse_assembly(text)
    module.triple = machine.triple
    module.data_layout = module.data_layout or str(machine.target_data)
    module.verify()
    if level:
        passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=level))
        passes.getModulePassManager().run(module, passes)

    # The C runtime's start files would define this; static destructors are registered under its address.
    dso_handle = ctypes.c_void_p()
    llvm.add_symbol("__dso_handle", ctypes.addressof(dso_handle))
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    engine.run_static_constructors()
    main = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_void_p)(engine.get_function_address("main"))
    status = main(1, (ctypes.c_char_p * 2)(b"main", None))
    engine.run_static_destructors()
    # C's exit flushes stdio and runs exit handlers while the compiled code is still mapped.
    ctypes.CDLL(None).exit(status)


if __name__ == "__main__":
    _run_main(sys.stdin.buffer.read().decode(), int(sys.argv[1]))
