"""The crash test, at length: `python -m benchmarks.kills [KILLS]`. It fails if any move is lost or doubled."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.crashes import play_through_kills
from tests.servers import Server

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 500
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        print(dict(asyncio.run(play_through_kills(server, kills, tables=8))))
