import os
import struct
import tracemalloc
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from parlour.errors import RefusedError
from parlour.pictures import limits
from parlour.pictures.entries import folder_entries, upload_entries

KEPT = {"Deck/Visions/a.jpg": b"first", "Deck/objects/old/b.png": b"second", "c.webp": b"third"}
CLUTTER = dict.fromkeys(
    ["__MACOSX/Deck/a.jpg", "Deck/.DS_Store", "Deck/Visions/._a.jpg", "Deck/Thumbs.db", "Desktop.ini", ".git/x"], b"?"
)
FLAGS, UNPACKED_SIZE = 8, 24  # Offsets in a record of a zip's directory.


def zipped(files, method=ZIP_DEFLATED):
    data = BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def claiming(data, offset, value, records=1):
    """The zip with a field of its first records overwritten."""
    head, *parts = data.split(b"PK\x01\x02")
    start = offset - 4
    forged = [part[:start] + value + part[start + len(value) :] for part in parts[:records]]
    return b"PK\x01\x02".join([head, *forged, *parts[records:]])


def outcome(call, *args):
    try:
        return call(*args)
    except RefusedError as error:
        return error.code


def uploaded(name, data):
    return upload_entries(name, BytesIO(data))


def contents(entries):
    return {name: outcome(read) for name, read in entries}


def test_a_zip_is_listed_without_its_clutter():
    assert contents(uploaded("d.zip", zipped({"Deck/": b"", "Deck\\old\\": b"", **CLUTTER, **KEPT}))) == KEPT


def test_a_folder_is_listed_without_its_clutter(tmp_path):
    for name, content in (CLUTTER | KEPT).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert contents(folder_entries(tmp_path)) == KEPT


def test_a_single_upload_is_itself_unless_it_is_clutter():
    assert contents(uploaded("./a.jpg", b"first")) == {"./a.jpg": b"first"}
    assert uploaded("deck\\.DS_Store", b"?") == []


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_are_followed_but_loops_and_pipes_do_not_hang(tmp_path):
    deck, album = tmp_path / "deck", tmp_path / "album"
    deck.mkdir()
    album.mkdir()
    (album / "a.jpg").write_bytes(b"first")
    (deck / "visions").symlink_to(album)
    (deck / "loop").symlink_to(deck)
    (deck / "gone").symlink_to(tmp_path / "nowhere")
    (deck / "self").symlink_to(deck / "self")
    os.mkfifo(deck / "pipe")
    unreadable = dict.fromkeys(["gone", "pipe", "self"], "picture_unreadable")
    assert contents(folder_entries(deck)) == {"visions/a.jpg": b"first", **unreadable}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (claiming(zipped(KEPT), FLAGS, b"\x01"), "zip_encrypted"),
        (claiming(zipped(KEPT), UNPACKED_SIZE, struct.pack("<I", 4 * 10**9)), "picture_too_large"),
        (zipped(KEPT, ZIP_STORED).replace(b"first", b"worst"), "picture_damaged"),
    ],
    ids=["encrypted", "large", "damaged"],
)
def test_a_bad_entry_is_named_and_the_rest_are_kept(data, code):
    assert contents(uploaded("d.zip", data)) == KEPT | {"Deck/Visions/a.jpg": code}


def test_an_entry_that_lies_about_its_size_is_not_unpacked():
    data = claiming(zipped({"a.jpg": bytes(30_000_000)}), UNPACKED_SIZE, struct.pack("<I", 100))
    tracemalloc.start()
    found = contents(uploaded("d.zip", data))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == {"a.jpg": "picture_damaged"}
    assert peak < 5_000_000


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_name_keeps_its_accents_when_the_zip_does_not_say_how_it_is_written(encoding):
    name = "café.png".encode(encoding)
    data = zipped({"x" * len(name): b"first"}).replace(b"x" * len(name), name)
    assert contents(uploaded("d.zip", data)) == {"café.png": b"first"}


def test_a_huge_directory_is_not_read():
    data = zipped({f"{number}{'x' * 60_000}.jpg": b"" for number in range(60)})
    assert outcome(uploaded, "d.zip", data) == "too_many_files"


def test_a_method_that_cannot_be_bounded_is_refused():
    assert contents(uploaded("d.zip", zipped({"a.jpg": b"first"}, ZIP_BZIP2))) == {"a.jpg": "zip_method"}


def test_a_useless_zip_or_folder_is_refused_whole(tmp_path):
    crowd = zipped({f"{number}.jpg": b"" for number in range(limits.MAX_FILES + 1)}, ZIP_STORED)
    forty = zipped({f"{number}.jpg": b"" for number in range(40)})
    bomb = claiming(forty, UNPACKED_SIZE, struct.pack("<I", limits.MAX_BYTES), records=40)
    assert outcome(uploaded, "d.zip", crowd) == "too_many_files"
    assert outcome(uploaded, "d.zip", bomb) == "zip_too_large"
    assert outcome(uploaded, "d.zip", zipped(KEPT)[:-30]) == "zip_damaged"
    assert outcome(uploaded, "d.zip", zipped(CLUTTER)) == "no_pictures"
    assert outcome(uploaded, "d.zip", zipped({})) == "no_pictures"
    assert outcome(folder_entries, tmp_path) == "no_pictures"
    assert outcome(folder_entries, tmp_path / "nowhere") == "not_a_folder"
