"""Cut a compiler's job in two, at the point where the optimiser hands over to the code generator."""

import re
from pathlib import Path

from promote_dl.ir.codegen import contracted, readable
from promote_dl.launcher.jobs import CODE_ACTIONS, Job, without

# Their work is done in the front half. Done again, it would embed a second image or overwrite a file with less.
_FRONT_OPTIONS_WITH_VALUE = (
    "-dependency-file",
    "-mlink-bitcode-file",
    "-mlink-builtin-bitcode",
    "-opt-record-file",
    "-serialize-diagnostic-file",
)
_FRONT_PREFIXES = ("-fembed-bitcode", "-fembed-offload-object=", "-fmodule-output", "-ftime-trace", "-stats-file=")
_FRONT_FLAGS = ("-v", "-fmodules-reduced-bmi", "-fexperimental-modules-reduced-bmi")
_ONLY_FOR_HIP = ("--gpu-max-threads-per-block=", "-fgpu-allow-device-init")  # For IR, clang warns of them.
MACHINE_OPTIONS = ("-triple", "-target-cpu", "-target-feature", "-target-abi", "-mrelocation-model")
_SUMMARY = re.compile(rb"\n\^0 = module: .*", re.DOTALL)
BITCODE_PREFIXES = ("-emit-llvm", "-flto", "-fsplit-lto-unit", "-fthin-link-bitcode=", "-funified-lto", "-no-opaque-")
_PTX_KERNEL = re.compile(rb"^(define [\w ]*)ptx_kernel ", re.MULTILINE)
_ARM_32 = re.compile(r"arm(?!64)|thumb")
_FAST_MATH = (
    *("-ffast-math", "-funsafe-math-optimizations", "-ffinite-math-only", "-ffp-contract=fast"),
    *("-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations", "-cl-finite-math-only"),
)
_FLANG_WITH_USE_LISTS = 22
_CLANG_THAT_VERIFIES_INPUT = 22
_CLANG_THAT_KEEPS_EXCEPTION_MODEL = 22


def front_half(job: Job, module: Path) -> list[str]:
    """Optimises, and writes IR as text, so that it keeps the compiler's version.

    Code generation depends on the order of each value's uses, so that is written too.
    """
    program, mode, *options = without(job.words, ("-o",), CODE_ACTIONS)
    if job.is_clang:  # The bitcode for LTO does not keep that order.
        use_lists = ["-emit-llvm-uselists"] * (not _only_writes_bitcode(job))
    else:
        use_lists = ["-mllvm", "-preserve-ll-uselistorder"] if version(job) >= _FLANG_WITH_USE_LISTS else []
    return [program, mode, "-emit-llvm", *use_lists, "-o", str(module), *options]


def output_of_front_half(module: Path) -> bytes:
    """Without the summary for LTO, which LLVM cannot always read back. The back half writes a new one."""
    return _SUMMARY.sub(b"\n", readable(module.read_bytes()))


def output_of_linker(module: Path) -> bytes:
    """clang 19 lists AMDGPU's OpenMP kernels in `nvvm.annotations`, and LLVM 22 then takes them for PTX kernels."""
    text = output_of_front_half(module).partition(b"\n")[2]  # The first line names a temporary file.
    return _PTX_KERNEL.sub(rb"\1amdgpu_kernel ", text) if b'\ntarget triple = "amdgcn' in text else text


def lost_option(job: Job) -> str | None:
    """One that shapes the code, but that clang heeds only when it starts from source. `fuzz.options` finds them."""
    if not job.is_clang or job.language == "ir" or job.writes_ir:
        return None
    if job.value("-mthread-model") == "single":
        return "-mthread-model single"
    model, triple = job.value("-exception-model="), job.value("-triple")
    is_usual = not model or (model == "seh" and "windows" in triple and "64" in triple)
    if not is_usual and version(job) < _CLANG_THAT_KEEPS_EXCEPTION_MODEL:
        return f"-f{model}-exceptions"
    if _ARM_32.match(triple):  # Its back end reads these from the options, and not from the IR.
        return next(filter(job.has, _FAST_MATH), None)
    return None


def back_half(job: Job, remarks: Path, *, verify: bool) -> list[str]:
    """Reads IR from standard input and generates code. A second run of the optimiser would instrument twice."""
    if _only_writes_bitcode(job):
        return _writing_bitcode(job)
    verifies_anyway = job.is_clang and version(job) >= _CLANG_THAT_VERIFIES_INPUT
    dropped = (*_FRONT_FLAGS, *(["-disable-llvm-verifier"] if verify and not verifies_anyway else []))
    words = [
        *without(job.words[:-3], _FRONT_OPTIONS_WITH_VALUE, dropped, (*_FRONT_PREFIXES, *_ONLY_FOR_HIP)),
        job.optimisation,  # OpenCL implies a level, and IR does not.
    ]
    if job.has("-opt-record-file"):
        words += "-opt-record-file", str(remarks)
    for option in implied_llvm_options(job):
        words += "-mllvm", option
    if job.is_clang:
        words += "-disable-llvm-passes", "-Wno-unknown-warning-option"  # The front half has warned of those.
    else:
        words += "-mllvm", "-print-pipeline-passes"  # flang's only way not to run them: it prints them instead.
    return [*words, "-x", "ir", "-"]


def implied_llvm_options(job: Job) -> list[str]:
    """Those that stand in for an option of the language, which clang ignores for IR."""
    is_stated = any("nvptx-fma-level" in each for each in job.values("-mllvm"))
    return ["-nvptx-fma-level=2"] * (job.writes_ptx and fuses_everywhere(job) and not is_stated)


def input_of_back_half(job: Job, text: bytes) -> bytes:
    return contracted(text) if fuses_everywhere(job) else text


def fuses_everywhere(job: Job) -> bool:
    """-ffp-contract=fast, CUDA's default, also fuses what has no `contract` flag, such as libdevice's code.

    It is an option of the language, which clang ignores for IR. So the back half gets the flags.
    """
    mode = job.value("-ffp-contract=")
    generates_code = job.is_clang and job.language != "ir" and not job.writes_ir
    is_implied = job.language.startswith("cuda") or job.has("-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations")
    return generates_code and (mode == "fast" if mode else is_implied)


def adds_remarks(job: Job) -> bool:
    """Whether the back half writes a record of its own, which belongs at the end of the front half's."""
    is_yaml = job.value("-opt-record-format") in ("", "yaml")
    return job.has("-opt-record-file") and is_yaml and not _only_writes_bitcode(job)


def _only_writes_bitcode(job: Job) -> bool:
    return job.writes_ir and (job.is_flang or job.has("-flto", "-flto="))


def _writing_bitcode(job: Job) -> list[str]:
    """With their passes off, clang writes no summary, which turns ThinLTO into full LTO, and flang writes no IR at all.

    So the passes of -O0 run. Only the options that shape the bitcode or decide its data layout are passed on, since
    others would add passes.
    """
    options = [*job.pairs(*MACHINE_OPTIONS), *(word for word in job.options if word.startswith(BITCODE_PREFIXES))]
    if job.has("-fcuda-short-ptr"):
        options += "-fcuda-short-ptr", "-mllvm", "--nvptx-short-ptr"
    return [*job.words[:2], "-O0", *options, "-o", job.value("-o"), "-x", "ir", "-"]


def output_of_back_half(job: Job, printed: bytes) -> bytes:
    return b"" if _prints_passes(job) else printed


def _prints_passes(job: Job) -> bool:
    return job.is_flang and not job.writes_ir


def can_be_cut(job: Job) -> bool:
    """flang's back half prints its passes to standard output, so the code cannot go there too."""
    return job.words[-3] == "-x" and not (_prints_passes(job) and job.value("-o") in ("-", "/dev/stdout"))


def version(job: Job) -> int:
    """The resource folder is named after it."""
    name = Path(job.value("-resource-dir")).name.partition(".")[0]
    return int(name) if name.isdecimal() else 0
