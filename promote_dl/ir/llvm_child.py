"""What runs in the child processes of llvm.py: `python llvm_child.py JOB`, from standard input to standard output.

It is a script that imports nothing of the package, because a small run spends much of its time waiting for it to start.
"""

import os
import signal
import sys

_REFUSED = 3  # The exit status when LLVM reports an error.
ACCEPTED = b"\0\n"
"""The answer of the verifying jobs to each text that has no fault. A text follows a line that gives its length."""


def _serve(job: str) -> None:
    from llvmlite import binding

    read, output = sys.stdin.buffer.read, sys.stdout.buffer
    # By default LLVM drops debug info that is broken, and aborts on a broken module that has any.
    if job not in ("verify-code", "assemble"):
        binding.set_option("promote-dl", "--disable-auto-upgrade-debug-info")
    if job in ("verify", "verify-code"):
        while length := sys.stdin.buffer.readline():
            # In a context of its own, each text may define the same types.
            with (
                binding.create_context() as context,
                binding.parse_assembly(read(int(length)).decode(), context) as module,
            ):
                module.verify()
                output.write(ACCEPTED)
                output.flush()
    elif job == "layout":
        binding.initialize_all_targets()
        output.write(str(binding.Target.from_triple(read().decode()).create_target_machine().target_data).encode())
    else:
        module = binding.parse_bitcode(read()) if job == "disassemble" else binding.parse_assembly(read().decode())
        if job == "assemble":
            module.verify()
        output.write(module.as_bitcode() if job == "assemble" else str(module).encode())
    output.flush()
    os._exit(0)  # Freeing a large module takes a while.


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        _serve(sys.argv[1])
    except RuntimeError as error:
        heading, _, rest = str(error).partition("\n")
        print(rest if heading.endswith(" parsing error") else error, file=sys.stderr, flush=True)
        os._exit(_REFUSED)
