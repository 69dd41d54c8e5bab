"""What the heaviest uploads cost a server and its other tables: `python -m benchmarks.uploads`.

It fails if the server and its converter together pass 700 MB, or if a move at another table waits 100 ms.
"""

import asyncio
import json
import random
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from PIL import Image
from pillow_heif import register_heif_opener

from parlour.pictures import limits
from tests.guests import Guest, gather
from tests.servers import Server

MOST_MB = 700
MOST_MS = 100
PHONE = (8160, 6144)


def make_files(folder: Path) -> None:
    """The largest picture of each format, one that is too large, and the largest zip."""
    register_heif_opener()
    photo = Image.new("RGB", PHONE, "teal")
    photo.save(folder / "progressive.jpg", progressive=True, subsampling=0)
    photo.save(folder / "phone.heic", tile_size=512, enc_params={"preset": "ultrafast"})
    photo.save(folder / "large.avif", speed=10)
    photo.convert("RGBA").save(folder / "large.png", compress_level=1)
    Image.new("RGBA", (5000, 5000), (0, 99, 99, 99)).save(folder / "large.webp", lossless=True, method=0)
    Image.new("L", (10_900, 10_900)).save(folder / "refused.webp", lossless=True, method=0)
    noise = Image.frombytes("RGB", (4560, 4560), random.Random(1).randbytes(4560 * 4560 * 3))
    with zipfile.ZipFile(folder / "album.zip", "w") as album:
        for number in range(limits.MAX_ZIP_BYTES // (63 * limits.MEGA)):
            noise.paste(0, (0, 0, 20 * (number + 1), 20))
            with album.open(f"{number}.png", "w") as file:
                noise.save(file, "PNG", compress_level=0)


def upload(url: str, headers: dict[str, str], path: Path) -> str:
    def pieces() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from iter(lambda: file.read(limits.MEGA), b"")

    answer = httpx.post(
        url, params={"name": path.name}, headers=headers, content=pieces(), timeout=600, trust_env=False
    )
    steps = [json.loads(line) for line in answer.text.splitlines()]
    return ", ".join({step["refusal"]["code"] if step["refusal"] else "added" for step in steps})


async def watch(server: Server, guest: Guest, work: "asyncio.Future[object]") -> str:
    """Makes stored moves at another table until the work is done, and says what it cost."""
    process, waits, megabytes = psutil.Process(server.process.pid), [], [0.0]
    while not work.done():
        started = time.perf_counter()
        await guest.do("lock", locked=not guest.view["locked"])
        waits.append(1000 * (time.perf_counter() - started))
        with suppress(psutil.NoSuchProcess):
            megabytes.append(sum(each.memory_info().rss for each in (process, *process.children())) / limits.MEGA)
        await asyncio.sleep(0.01)
    verdict = "" if max(megabytes) < MOST_MB and max(waits) < MOST_MS else "  TOO MUCH"
    return f"{max(megabytes):4.0f} MB, longest of {len(waits):4} moves {max(waits):4.0f} ms{verdict}"


async def measure(folder: Path) -> bool:
    with Server(folder / "server") as server:
        (host,), (guest,) = await gather(server, "mysterium", people=1), await gather(server, people=1)
        url, headers = f"{server.url}/api/tables/{host.code}/decks", {"Authorization": f"Bearer {host.token}"}
        headers["Deck-Key"] = httpx.post(url, headers=headers, json={"name": "Large"}, trust_env=False).json()["key"]
        await asyncio.sleep(3)
        print(f"{'no upload':16}", await watch(server, guest, asyncio.ensure_future(asyncio.sleep(5))))
        within = True
        for path in sorted(folder.glob("*.*")):
            sending = asyncio.ensure_future(asyncio.to_thread(upload, f"{url}/files", headers, path))
            cost = await watch(server, guest, sending)
            print(f"{path.name:16}", cost, f"({sending.result()})")
            within = within and "TOO MUCH" not in cost
        return within


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        make_files(Path(scratch))
        sys.exit(0 if asyncio.run(measure(Path(scratch))) else 1)
