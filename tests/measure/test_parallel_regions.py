"""An OpenMP kernel hands its parallel regions to the runtime, so no back end sees that it calls them."""

import pytest

from promote_dl.driver.accounting import account_for
from promote_dl.driver.options import Options

MODULE = """\
target triple = "{triple}"
declare void @{runtime}(ptr)
define internal void @region(i32 %i) {{
  %table = alloca [256 x i32]{space}
  %at = getelementptr i32, ptr {pointer} %table, i32 %i
  store volatile i32 0, ptr {pointer} %at
  ret void
}}
define {convention} void @kernel() {{
  call void @{runtime}(ptr @region)
  ret void
}}
"""
AMD = {
    "triple": "amdgcn-amd-amdhsa",
    "convention": "amdgpu_kernel",
    "space": ", addrspace(5)",
    "pointer": "addrspace(5)",
}
NVIDIA = {"triple": "nvptx64-nvidia-cuda", "convention": "ptx_kernel", "space": "", "pointer": ""}


@pytest.mark.parametrize(
    ("target", "runtime", "is_followed"),
    [(AMD, "__kmpc_parallel_60", True), (NVIDIA, "__kmpc_parallel_60", True), (AMD, "remember", False)],
)
def test_the_account_follows_a_parallel_region(target, runtime, is_followed, tmp_path):
    (tmp_path / "k.ll").write_text(MODULE.format(runtime=runtime, **target))
    (kernel,) = account_for(str(tmp_path / "k.ll"), Options(tune=False))[0].kernels
    account = kernel.after
    assert (("%table", 1024) in [(each.name, each.bytes) for each in account.parts]) == is_followed
    assert account.unbounded
    assert account.stack_bytes == sum(each.bytes for each in account.parts)
