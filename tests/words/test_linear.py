"""No text may hold up the server: four times the text is about four times the work. Work is counted, never timed."""

import ast
import importlib
import re
import sys
import unicodedata
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from random import Random

import pytest

import parlour
from parlour.errors import RefusedError
from parlour.table import names
from parlour.words import close, is_banned
from parlour.words.language import get_language, language_codes
from parlour.words.lists import read_list
from tests.words.backtracking import Stepper

SOURCE = Path(parlour.__file__).parent
CLIENT = Path(__file__).parents[2] / "web" / "src"
SCANS = ("search", "sub", "subn", "findall", "finditer", "split")
GROWTH = 6


def python_patterns(file):
    """Each pattern in a module, and whether it is only ever tried at the start of a text."""
    code = file.read_text(encoding="utf-8")
    if "\nimport re\n" not in code:
        return
    module = importlib.import_module(".".join(file.relative_to(SOURCE.parent).with_suffix("").parts))
    for name, value in vars(module).items():
        if isinstance(value, re.Pattern):
            text = value.pattern if isinstance(value.pattern, str) else value.pattern.decode()
            yield text, value.flags & ~re.UNICODE, not any(f"{name}.{scan}(" in code for scan in SCANS)
    for call in ast.walk(ast.parse(code)):
        called = ast.unparse(call.func) if isinstance(call, ast.Call) and call.args else ""
        if called.startswith("re.") and called != "re.compile" and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value, 0, called.removeprefix("re.") not in SCANS


def client_patterns(file):
    literal = r"(?:[(,=] ?)/((?![/* ])(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\n\\\[])+)/([gimsuy]*)(?=[.,;)])"
    for pattern, flags in re.findall(literal, file.read_text(encoding="utf-8")):
        yield re.sub(r"\\p\{\w+\}", r"\\w", pattern), re.IGNORECASE * ("i" in flags), False


def grows_too_fast(pattern, flags=0, anchored=False):
    """A text on which the pattern takes more than linear time, if one is found."""
    stepper, rng = Stepper(pattern, flags), Random(1)
    alphabet = stepper.alphabet()
    pumps = [*alphabet[:40], *("".join(rng.choices(alphabet, k=rng.randint(2, 4))) for _ in range(16))]
    for pump in pumps + re.findall(r"[a-z]{2,}\(?", pattern.replace("\\(", "("))[:10]:
        before, after = ("".join(rng.choices(alphabet, k=rng.randint(0, 2))) for _ in range(2))
        short, long = (before + pump * (length // len(pump)) + after for length in (24, 96))
        if stepper.steps(long, anchored) > GROWTH * stepper.steps(short, anchored) + 100:
            return short
    return None


@pytest.mark.parametrize("pattern", [r"\s*#", r"\w+\.", r".*/", r"(?<=\D)[\s-]+(?=\d)", r'url\("?([^")]+)"?\)'])
def test_a_quadratic_pattern_is_noticed(pattern):
    assert grows_too_fast(pattern)


def test_every_pattern_in_the_product_is_linear():
    patterns = {
        *(found for file in SOURCE.rglob("*.py") for found in python_patterns(file)),
        *(found for file in CLIENT.rglob("*.ts*") for found in client_patterns(file)),
        *((ending, 0, False) for code in language_codes() for ending, _ in get_language(code).rules.plurals),
    }
    assert len(patterns) > 50
    assert {found[0]: text for found in patterns if (text := grows_too_fast(*found))} == {}


def work(call, text, monkeypatch):
    """The lines of Python that run, and the swaps that normalising may need, which sorts each run of marks."""
    count, normalize = 0, unicodedata.normalize

    def counted_normalize(form, text):
        nonlocal count
        apart = "".join(normalize("NFKD" if "K" in form else "NFD", char) for char in text)
        count += sum(
            len(list(run)) ** 2 for marks, run in groupby(apart, lambda c: unicodedata.combining(c) > 0) if marks
        )
        return normalize(form, text)

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    with monkeypatch.context() as patch, suppress(RefusedError):
        patch.setattr(unicodedata, "normalize", counted_normalize)
        before = sys.gettrace()
        sys.settrace(trace)
        try:
            call(text)
        finally:
            sys.settrace(before)
    return count


PIECES = [*"\t\n ,;\"'#-1a?&\u0301\u0316\u0f73\uff9e\u200d\u200b´é😀", "\u0301\u0316", 'x","y\n', "one ", "one", "1. "]
READERS = {
    "list": read_list,
    "judge": lambda text: (close(text, f"{text}s"), is_banned(text, [text[1:]], language="de")),
    "another": lambda text: is_banned(text, ["ı"], language="another"),
    "chat": names.tidy,
}


@pytest.mark.parametrize("reader", READERS)
def test_reading_any_text_is_linear(reader, monkeypatch):
    rng = Random(reader)
    READERS[reader]("warm up")
    pumps = ["\t", "\u0301\u0316", "\u0316'\u0301", "\u0301\uff9e", 'x","y\n', "one "]
    for pump in pumps + ["".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(12)]:
        short, long = (work(READERS[reader], f"cat{pump * times}dog", monkeypatch) for times in (100, 400))
        assert long <= GROWTH * short, repr(pump)
