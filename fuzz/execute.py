"""Optimise IR and run its `main` through llvmlite, in another process, since it may crash or hang."""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import cache
from typing import Any

import llvmlite.binding as llvm

_COMPILE_SECONDS = 120


@dataclass(frozen=True)
class Outcome:
    """What a child printed, on either stream, and its exit status or negated signal."""

    output: str
    status: int

    def __str__(self) -> str:
        ending = signal.Signals(-self.status).name if self.status < 0 else f"exit {self.status}"
        return f"{' '.join(self.output.split())[-200:]!r} ({ending})"


def execute(text: str, *, level: int = 0, seconds: float = 10, stubs: Sequence[str] = ()) -> Outcome:
    """Run `main` after LLVM's -O`level`, for at most `seconds` of processor time. The `stubs` do nothing."""
    server = _server(os.getpid())
    assert server.stdin and server.stdout
    pickle.dump((text, level, seconds, stubs), server.stdin)
    server.stdin.flush()
    try:
        return Outcome(*pickle.load(server.stdout))
    except EOFError:
        _server.cache_clear()
        return Outcome("LLVM crashed or hung", server.wait())


@cache
def _server(client: int) -> "subprocess.Popen[bytes]":
    """A small process forks several times as fast as a large one, and keeps LLVM warm. It ends with its client."""
    return subprocess.Popen([sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _serve() -> None:
    with suppress(EOFError, KeyboardInterrupt):
        while request := pickle.load(sys.stdin.buffer):
            pickle.dump(astuple(_compile_and_run(*request)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _compile_and_run(text: str, level: int, seconds: float, stubs: Sequence[str]) -> Outcome:
    signal.setitimer(signal.ITIMER_PROF, _COMPILE_SECONDS)
    for name in stubs:
        llvm.add_symbol(name, ctypes.cast(ctypes.CDLL(None).getpid, ctypes.c_void_p).value)
    try:
        engine = _compile(text, level)
    except RuntimeError as error:
        return Outcome(str(error), 1)
    with engine:
        return _in_child(lambda: _run_main(engine, seconds))


def _compile(text: str, level: int) -> Any:
    module = parse(text)
    if level:
        _optimise(module, level)
    engine = llvm.create_mcjit_compiler(module, _machine())
    engine.finalize_object()
    return engine


def _run_main(engine: Any, seconds: float) -> int:
    main = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_void_p)(engine.get_function_address("main"))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    status: int = main(1, (ctypes.c_char_p * 2)(b"main", None))
    ctypes.CDLL(None).fflush(None)
    return status


def optimised(text: str, level: int) -> str:
    module = parse(text)
    _optimise(module, level)
    return str(module)


def with_inferred_attributes(text: str) -> str:
    """The same code with the attributes that LLVM's function-attrs pass finds."""
    module, passes = parse(text), llvm.create_new_module_pass_manager()
    passes.add_post_order_function_attributes_pass()
    passes.run(module, _pass_builder(module, 2))
    return str(module)


@cache
def _initialise() -> None:
    llvm.initialize_all_targets()
    llvm.initialize_native_asmprinter()
    llvm.load_library_permanently("libstdc++.so.6")


def _machine() -> Any:
    _initialise()
    return llvm.Target.from_default_triple().create_target_machine(opt=0, jit=True)


def parse(text: str) -> Any:
    """Raises RuntimeError unless it is valid."""
    module = llvm.parse_assembly(text, llvm.create_context())
    module.verify()
    return module


def _pass_builder(module: Any, level: int) -> Any:
    _initialise()
    target = llvm.Target.from_triple(module.triple or llvm.get_default_triple())
    return llvm.create_pass_builder(target.create_target_machine(), llvm.create_pipeline_tuning_options(level))


def _optimise(module: Any, level: int) -> None:
    builder = _pass_builder(module, level)
    builder.getModulePassManager().run(module, builder)


def _in_child(work: Callable[[], int]) -> Outcome:
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        status = 1
        try:
            os.dup2(writing, 1)
            os.dup2(writing, 2)
            status = work()
        except Exception as error:
            os.write(2, "".join(traceback.format_exception_only(error)).encode())
        finally:
            os._exit(status)
    os.close(writing)
    with open(reading, encoding="utf-8", errors="replace") as pipe:
        output = pipe.read()
    return Outcome(output, os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    _serve()
