"""The commands that clang's driver would run, and what each of them is for."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

_IR_ACTIONS = ("-emit-llvm", "-emit-llvm-bc")
CODE_ACTIONS = (*_IR_ACTIONS, "-emit-obj", "-S")
# The front end's other actions. With -Xclang, a job can have one of these and one that makes code.
_OTHER_ACTION = re.compile(
    r"-(?:E|Eonly|fsyntax-only|init-only|analyze|plugin|extract-api|verify-pch|module-file-info|fixit(?:=.*)?"
    r"|ast-(?:list|print|view|dump(?:-all|-lookups|-decl-types)?(?:=.*)?)|(?:templight|compiler-options)-dump"
    r"|dump-(?:raw-)?tokens|rewrite-(?:macros|objc|test)|print-(?:preamble|dependency-directives-minimized-source)"
    r"|emit-(?:pch|cir|html|header-unit|(?:reduced-)?module(?:-interface)?|interface-stubs|(?:llvm|codegen)-only))"
)

_OPENMP_DEVICE = ("-fopenmp-is-target-device", "-fopenmp-is-device")
_DEVICE = (*_OPENMP_DEVICE, "-fcuda-is-device", "-fsycl-is-device")
_OFFLOADING = ("-aux-triple", "--offload-targets=", "-fopenmp-targets=", "-fembed-offload-object=", "-fsycl-is-host")
_OPTIMISATION = re.compile(r"-O(?:\d*|[sgz]|fast)")
_OUTPUT_OPTIONS = ("-o", "--output-file", "--create", "-split-dwarf-output")
# The next word is their value, even if it looks like an option, as in `-target-feature -v`.
_TAKES_ANY_VALUE = re.compile(
    r"-(?:[oDUIF]|M[FQT]|X[\w-]+|mllvm|mmlir|load|(?:aux-)?target-(?:feature|cpu|abi)|plugin-arg-.+|record-command-line"
    r"|dwarf-debug-flags|dumpdir|main-file-name|module-(?:dependency-)?dir|split-dwarf-output|[\w-]+-file|dependency-dot"
    r"|opt-record-passes|(?:\w+-|internal-externc-)?isystem(?:-after)?|include(?:-pch)?"
    r"|i(?:macros|quote|dirafter|prefix|sysroot|framework\w*|with\w+|vfsoverlay|apinotes-modules)|resource-dir"
    r"|fmodules-user-build-path|fdebug-compilation-dir|working-directory)"
)


def _starts_of_options(words: Sequence[str]) -> Iterator[int]:
    indexes = iter(range(len(words)))
    for index in indexes:
        yield index
        if _TAKES_ANY_VALUE.fullmatch(words[index]):
            next(indexes, None)


def without(
    words: Sequence[str], with_value: Sequence[str], flags: Sequence[str] = (), prefixes: tuple[str, ...] = ()
) -> list[str]:
    """Leave out the options that are named or start with a prefix. Those `with_value` take the next word along."""
    dropped = set[int]()
    for index in _starts_of_options(words):
        if words[index] in with_value:
            dropped |= {index, index + 1}
        elif words[index] in flags or words[index].startswith(prefixes):
            dropped.add(index)
    return [word for index, word in enumerate(words) if index not in dropped]


@dataclass(frozen=True)
class Job:
    words: tuple[str, ...]

    @cached_property
    def _starts(self) -> list[int]:
        return list(_starts_of_options(self.words))

    @cached_property
    def options(self) -> list[str]:
        """The words, less the values that could be mistaken for options."""
        return [self.words[index] for index in self._starts]

    def has(self, *options: str) -> bool:
        """An option that ends in `=` has its value in the same word."""
        joined = tuple(option for option in options if option.endswith("="))
        return any(word in options or word.startswith(joined) for word in self.options)

    def value(self, option: str, distance: int = 1) -> str:
        """That of the option's last use, or ""."""
        return next(reversed(self.values(option, distance)), "")

    def values(self, option: str, distance: int = 1) -> list[str]:
        """That of each of the option's uses."""
        if option.endswith("="):
            return [word.removeprefix(option) for word in self.options if word.startswith(option)]
        places = (index + distance for index in self._starts if self.words[index] == option)
        return [self.words[index] for index in places if index < len(self.words)]

    def pairs(self, *options: str) -> list[str]:
        """Each use of these options, followed by its value."""
        return [word for option in options for value in self.values(option) for word in (option, value)]

    @property
    def program(self) -> str:
        """Its name, less a version such as `-22`."""
        return re.sub(r"-[\d.]+$", "", os.path.basename(self.words[0]))

    @cached_property
    def code_action(self) -> str | None:
        """The last one counts, which may have come through -Xclang. None if the job also has another kind of action."""
        if any(map(_OTHER_ACTION.fullmatch, self.options)):
            return None
        return next((word for word in reversed(self.options) if word in CODE_ACTIONS), None)

    @property
    def writes_ir(self) -> bool:
        return self.code_action in _IR_ACTIONS

    @property
    def is_clang(self) -> bool:
        return self.words[1:2] == ("-cc1",)

    @property
    def is_flang(self) -> bool:
        return self.words[1:2] == ("-fc1",)

    @property
    def language(self) -> str:
        return self.value("-x")

    @property
    def source(self) -> str:
        """A front end's command ends in `-x LANGUAGE SOURCE`."""
        return self.value("-x", distance=2)

    @property
    def outputs(self) -> list[str]:
        return [*filter(None, map(self.value, _OUTPUT_OPTIONS)), *self.values("-output=")]

    @property
    def optimisation(self) -> str:
        default = "-O2" if self.language in ("cl", "clcpp") and not self.has("-cl-opt-disable") else "-O0"
        return next(filter(_OPTIMISATION.fullmatch, reversed(self.options)), default)

    @property
    def optimises(self) -> bool:
        """It runs LLVM's optimiser over one source file, which a back end of distributed ThinLTO does not."""
        return (
            (self.is_clang or self.is_flang)
            and self.code_action is not None
            and self.optimisation != "-O0"
            and not self.has("-disable-llvm-passes", "-disable-llvm-optzns", "-fthinlto-index=")
        )

    @property
    def is_host_side(self) -> bool:
        """It compiles the host's part of a source file that has a device's part too."""
        return self.has(*_OFFLOADING) and not self.has(*_DEVICE)

    def readers(self, jobs: Sequence["Job"]) -> list["Job"]:
        """The jobs that take its output."""
        output = self.value("-o")
        later = jobs[jobs.index(self) + 1 :] if output != "-" else []
        return [job for job in later if any(word == output or f"={output}," in f"{word}," for word in job.words)]

    def is_relocatable(self, jobs: Sequence["Job"]) -> bool:
        """It compiles GPU code that a linker may join with other code."""
        if self.has("-fgpu-rdc", *_OPENMP_DEVICE) or not (self.has("-fcuda-is-device") or self.writes_ptx):
            return True
        return any(job.has("-c", "--compile-only") for job in self.readers(jobs))  # As with -Xcuda-ptxas -c.

    def is_whole_program(self, jobs: Sequence["Job"]) -> bool:
        """It compiles CUDA or HIP device code that will be linked with no other."""
        if not self.has("-fcuda-is-device") or self.is_relocatable(jobs):
            return False
        # Whoever asks for IR or PTX may mean to link it.
        return bool(self.readers(jobs)) or not (self.writes_ir or self.writes_ptx)

    def links_finished_device_code(self, jobs: Sequence["Job"]) -> bool:
        """It is HIP's link of one file's machine code, which the driver runs as if that were bitcode."""
        return any(self in job.readers(jobs) for job in jobs if job.has("-fcuda-is-device") and not job.writes_ir)

    @property
    def writes_ptx(self) -> bool:
        return self.value("-triple").startswith("nvptx")


def original_source(job: Job, jobs: Sequence[Job]) -> str:
    """The user's file, also where the job reads what an earlier one made of that."""
    makers = (each for each in jobs[: jobs.index(job)] if job.source in each.outputs and each.source)
    maker = next(makers, None)
    return original_source(maker, jobs) if maker else job.source
