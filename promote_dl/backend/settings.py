"""How a module is compiled. This file is quick to import."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

PTX_VERSION = re.compile(r"-mattr=\+ptx(\d+)")
"""As a linker is told it."""

# A kept module is data, so it may pass on only options that shape code: none that names a file.
_LLVM_OPTION = re.compile(rf"--?(?:amdgpu|nvptx|amdhsa)-[\w-]+(?:=[\w.,-]*)?|{PTX_VERSION.pattern}")
_PTXAS_FLAG = re.compile(r"-O\d|-g|--device-debug|-lineinfo|--generate-line-info|-ewp|--extensible-whole-program")
_PTXAS_OPTION = re.compile(
    r"--?(?:maxrregcount|func-maxrregcount|device-function-maxrregcount|maxntid|minnctapersm|opt-level|O|Ofc"
    r"|Ofast-compile|register-usage-level|regUsageLevel|fmad|allow-expensive-optimizations|def-load-cache|dlcm"
    r"|def-store-cache|dscm|device-stack-protector|position-independent-code|pic)"
)
_VALUE = re.compile(r"[\w,]+")


class Settings(NamedTuple):
    """How the user compiles what promote-dl writes."""

    processor: str | None = None
    """It replaces the one that the module names."""
    opt_level: int = 0
    """Above 0, the passes of `opt` at this level run on both builds first. The launcher runs none."""
    relocatable: bool = False
    codegen_level: int = 3
    contracts: bool = False
    """Every addition and multiplication may be fused, as under -ffp-contract=fast."""
    llvm_options: tuple[str, ...] = ()
    ptxas_options: tuple[str, ...] = ()

    def shaping_code(self) -> "Settings":
        """With only those options of LLVM and ptxas that are known to do nothing else."""
        llvm_options = tuple(filter(_LLVM_OPTION.fullmatch, self.llvm_options))
        return self._replace(llvm_options=llvm_options, ptxas_options=tuple(_shaping_ptxas(self.ptxas_options)))


def _shaping_ptxas(words: Sequence[str]) -> Iterator[str]:
    for word, following in zip(words, [*words[1:], ""], strict=False):
        name, _, value = word.partition("=")
        if _PTXAS_FLAG.fullmatch(word):
            yield word
        elif _PTXAS_OPTION.fullmatch(name) and _VALUE.fullmatch(value or following):
            yield f"{name}={value or following}"
