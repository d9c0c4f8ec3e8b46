"""sasmodels_source.py MODEL -o FILE: write a model's kernels in double precision, as CUDA (.cu) or OpenCL (.cl)."""

import sys
from pathlib import Path

from sasmodels import core, generate, kernelcuda

model, result = sys.argv[1], Path(sys.argv[3])
sources = generate.make_source(core.load_model_info(model))
source = generate.convert_type(sources["opencl"], generate.F64)
result.write_text(kernelcuda.mark_device_functions(source) if result.suffix == ".cu" else source, encoding="utf-8")
