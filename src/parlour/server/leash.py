"""Runs a program for as long as standard input is open: `python -I leash.py PROGRAM ARGUMENTS`.

The server holds the other end of that pipe, which the system closes however the server ends, by a crash too.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when this process is killed as well, as by someone who ends every Python."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def main(command: list[str]) -> None:
    before = _die_with_parent if sys.platform == "linux" else None
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=before)

    def end_when_let_go() -> None:
        with suppress(OSError):
            os.read(0, 1)
        program.terminate()
        with suppress(subprocess.TimeoutExpired):
            program.wait(1)  # cloudflared would wait half a minute for its sockets to close.
        program.kill()

    threading.Thread(target=end_when_let_go, daemon=True).start()
    program.wait()
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # The program may be a script that started others.


if __name__ == "__main__":
    main(sys.argv[1:])
