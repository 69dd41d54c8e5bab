"""Converting pictures in a process of their own.

A decoder can hold Python's lock for seconds, keep the memory that it took, or crash. Here none of that reaches a table.
"""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress

from parlour.errors import Refusal, RefusedError
from parlour.pictures import limits
from parlour.pictures.entries import Entry
from parlour.pictures.own import Picture, prepare


class Converter:
    """Starts its process when it is needed. Use it from one thread."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def prepare(self, entry: Entry) -> Picture:
        """What `own.prepare` makes of this file. Raises `RefusedError`."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((entry.name, entry.read()), self._process.stdin)
            self._process.stdin.flush()
            result: Picture | Refusal = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            raise limits.needs_too_much_memory(entry.name) from None
        if isinstance(result, Refusal):
            raise result.error()
        return result

    def close(self) -> None:
        """Ends the process, which gives its memory back."""
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    """Converts files until the pipe closes, so it never outlives the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # Only Linux enforces it.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.CONVERTER_BYTES, limits.CONVERTER_BYTES))
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            result: Picture | Refusal
            try:
                result = prepare(*pickle.load(sys.stdin.buffer))
            except RefusedError as error:
                result = error.refusal
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
