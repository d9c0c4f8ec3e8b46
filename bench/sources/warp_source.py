"""warp_source.py GROUP EXAMPLE -o FILE: write the CUDA C++ that Warp generates for an example's kernels."""

import importlib
import sys
from pathlib import Path
from unittest.mock import MagicMock

import warp
from warp._src.context import ModuleBuilder

_, group, example, _, result = sys.argv
sys.modules["pxr"] = MagicMock()  # The examples read and write scenes with it, which no kernel needs.
warp.config.kernel_cache_dir = "warp-cache"
warp.init()
module = warp.get_module(importlib.import_module(f"warp.examples.{group}.example_{example}").__name__)
options = module.resolve_options(warp.config) | {"output_arch": 80}
source = ModuleBuilder(module, options, target="cuda").codegen("cuda")
# The source is meant for NVRTC, which lacks the C library's headers. nvcc and clang bring them in.
Path(result).write_text(source.replace("#define WP_NO_CRT", ""), encoding="utf-8")
