"""PTX as input: what nvcc's users have."""

import json
import re
import shlex
import subprocess

import pytest
from support import tool

from promote_dl.backend.ptxas import MISSING

# In nvcc's layout. `fill` stores to the second slot, from a header that was inlined at line 3.
PTX = """\
// .entry commented_out() {
.version 8.0
.target sm_80
.address_size 64

.func fill(
	.param .b64 fill_param_0,
	.param .b32 fill_param_1
)
{
	.reg .b32 	%r<2>;
	.reg .b64 	%rd<5>;
	ld.param.u64 	%rd1, [fill_param_0];
	ld.param.u32 	%r1, [fill_param_1];
	cvta.to.local.u64 	%rd2, %rd1;
	mul.wide.s32 	%rd3, %r1, 4;
	add.s64 	%rd4, %rd2, %rd3;
	.loc	1 3 5
	.loc	2 40 9, function_name $L__info_string0, inlined_at 1 3 5
	.loc	2 0 9
	.loc	2 40 9
	st.local.u32 	[%rd4], %r1;
	ret;
}
.visible .entry k(
	.param .u64 k_param_0,
	.param .u32 k_param_1
)
.maxntid 256, 1, 1
{
	.local .align 16 .b8 	__local_depot1[192];
	.reg .b64 	%SP;
	.reg .b64 	%SPL;
	.reg .pred 	%p<2>;
	.reg .b32 	%r<4>;
	.reg .b64 	%rd<9>;
	mov.u64 	%SPL, __local_depot1;
	cvta.local.u64 	%SP, %SPL;
	ld.param.u64 	%rd1, [k_param_0];
	ld.param.u32 	%r1, [k_param_1];
	add.u64 	%rd2, %SPL, 0;
	add.u64 	%rd3, %SP, 64;
	add.u64 	%rd4, %SPL, 64;
	mul.wide.s32 	%rd5, %r1, 4;
	add.s64 	%rd6, %rd2, %rd5;
	setp.gt.s32 	%p1, %r1, 0;
	.loc	1 6 3
$L__BB1_1:
	@%p1 st.local.u32 	[%rd6], %r1;
	{ // callseq 0, 0
	.param .b64 param0;
	st.param.b64 	[param0+0], %rd3;
	.param .b32 param1;
	st.param.b32 	[param1+0], %r1;
	call.uni
	fill,
	(
	param0,
	param1
	);
	} // callseq 0
	.loc	1 7 3
	ld.local.u32 	%r2, [%rd2+4];
	ld.local.u32 	%r3, [%rd4+8];
	st.global.v2.u32 	[%rd1], {%r2, %r3};
	ret;
}
	.file	1 "my kernel.cu"
	.file	2 "/usr/include/vec.h"
	.section	.debug_str
	{
$L__info_string0:
.b8 102,0
	}
"""


def parts(finished):
    return [part for frame in finished.kernels["k"]["stack"]["after"]["frames"] for part in frame["parts"]]


def lines(part):
    return {
        tuple(each["line"] for each in touch["chain"]): (touch["loads"], touch["stores"]) for touch in part["touches"]
    }


def test_each_slot_has_the_lines_that_touch_it_in_callees_too(measure):
    tool("ptxas")
    finished = measure("k.ptx", "--format=json", k_ptx=PTX)
    second, first = parts(finished)
    assert (first["name"], first["bytes"], lines(first)) == ("depot+0", 64, {(6,): (0, 1), (7,): (1, 0)})
    assert (second["name"], second["bytes"], lines(second)) == ("depot+64", 128, {(40, 3): (0, 1), (7,): (1, 0)})
    assert finished.kernels["k"]["before"] is None
    assert finished.kernels["k"]["after"]["stack_frame_bytes"] == 192
    command = shlex.split(json.loads(finished.out)["next_step"])
    assert {"--offload-arch=sm_80", "-emit-llvm", "-g", "my kernel.cu"} <= set(command)


def test_the_text_quotes_the_users_line_not_the_headers(measure, tmp_path):
    (tmp_path / "my kernel.cu").write_text("\nvoid fill(int *v, int i) {\n    v[i] = i;\n}\n" + "code;\n" * 3)
    out = measure("k.ptx", "--explain", k_ptx=PTX).out
    assert "my kernel.cu:3  1 store  v[i] = i;" in out
    assert "-lineinfo" not in out


def test_without_lines_or_ptxas_it_says_what_is_missing(measure, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    bare = "".join(line for line in PTX.splitlines(True) if ".loc\t" not in line and ".file" not in line)
    out = measure("k.ptx", "--explain", k_ptx=bare).out
    assert all(text in out for text in ("ptxas is not on PATH", "-lineinfo", "k.cu", "stack bytes: 192"))
    refusal = f"k.ptx: a gate needs the final stack and registers, and {MISSING}\n"
    assert [measure("k.ptx", gate)[::2] for gate in ("--min-occupancy=8", "--max-stack=9999")] == [(1, refusal)] * 2


def test_a_byte_order_mark_and_crlf_change_nothing(measure):
    saved = measure("k.ptx", "--format=json", k_ptx="\ufeff" + PTX.replace("\n", "\r\n"))
    assert saved == measure("k.ptx", "--format=json", k_ptx=PTX)


@pytest.mark.parametrize("damaged", [PTX.replace("setp.gt", "step.gt"), PTX[: PTX.index("$L__BB1_1")]])
def test_bad_ptx_gets_a_located_error(measure, damaged):
    tool("ptxas")
    status, out, err = measure("k.ptx", k_ptx=damaged)
    assert (status, out) == (1, "")
    assert re.match(r"k.ptx:\d\d: ", err)
    assert "ptxas failed" in err


def test_the_frames_of_callees_count_in_code_for_a_debugger(measure, tmp_path):
    (tmp_path / "k.cu").write_text(
        "__device__ __noinline__ void f(float *p, int n) { float a[256]; a[n] = p[1]; p[0] = a[n / 2]; }\n"
        'extern "C" __global__ void k(float *p, int n) { f(p, n); }'
    )
    subprocess.run([tool("nvcc"), "-arch=sm_80", "-G", "-ptx", "k.cu"], check=True)
    finished = measure("k.ptx", "--max-stack=0", "--format=json")
    frames = finished.kernels["k"]["stack"]["after"]["frames"]
    assert (finished.status, [each["bytes"] for each in frames]) == (3, [0, 1024])
