"""xtrack_source.py -o FILE: write the CUDA source that Xtrack would give to CuPy for a short beam line."""

import os
import sys
from pathlib import Path
from typing import Any

os.environ["XSUITE_ALLOW_KERNEL_COMPILATION"] = "1"

import xtrack
from xobjects import ContextCpu
from xobjects.context import _concatenate_sources, classes_from_kernels, sort_classes, sources_from_classes
from xobjects.context_cupy import cudaheader
from xobjects.specialize_source import specialize_source

build_for_cpu = ContextCpu.build_kernels


def write_tracker(context: Any, **request: Any) -> Any:
    """The context for CuPy needs a GPU. So this takes the CPU context's request, and spells it for CUDA."""
    kernels = request["kernel_descriptions"]
    if "track_line" not in kernels:
        return build_for_cpu(context, **request)
    classes = sort_classes([*classes_from_kernels(kernels), *request["extra_classes"]])
    pieces = [*cudaheader, *request["extra_headers"], *sources_from_classes(classes), *request["sources"]]
    generic, folders = _concatenate_sources(pieces, request["apply_to_source"])
    source = specialize_source(f'extern "C" {{\n{generic}\n}}', specialize_for="cuda", search_in_folders=folders)
    Path(sys.argv[2]).write_text(source, encoding="utf-8")
    sys.exit()


ContextCpu.build_kernels = write_tracker
line = xtrack.Line(elements=[xtrack.Drift(), xtrack.Quadrupole(), xtrack.LimitEllipse()])
line.build_tracker(use_prebuilt_kernels=False)
line.tracker.get_track_kernel_and_data_for_present_config()
