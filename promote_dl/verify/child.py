"""The process in which code runs. It reads pickled requests, and answers each with lines of progress and a report."""

import gc
import os
import pickle
import signal
import sys
import threading

from promote_dl.ir.errors import IRError
from promote_dl.verify.comparison import compare

_STACK_BYTES = 1 << 29  # Unoptimised code has large frames. Pages that are not touched cost nothing.


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    try:
        while True:
            before, after, limits = pickle.load(sys.stdin.buffer)
            try:
                _send(compare(before, after, limits, _send))
            except IRError as error:
                _send((error.file, error.line, error.message))
            gc.collect()
    except (EOFError, BrokenPipeError):
        os._exit(0)
    except Exception as error:  # LLVM refused the lowered code, or the input was not verified and is invalid.
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()
    gc.freeze()
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_serve).start()
    threading.Event().wait()


if __name__ == "__main__":
    main()
