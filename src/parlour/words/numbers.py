"""English number words as digits, so that TWENTY-ONE is 21 and FIRST is 1ST."""

import re
from collections.abc import Sequence


def _values(names: str, start: int, step: int = 1) -> dict[str, int]:
    return {name: start + step * place for place, name in enumerate(names.split())}


_CARDINALS = (
    _values("zero one two three four five six seven eight nine ten eleven twelve", 0)
    | _values("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13)
    | _values("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10)
    | {"fourty": 40, "ninty": 90, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
)
_ORDINALS = (
    _values("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
    | _values("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13)
    | _values("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10)
    | {"thousandth": 10**3, "millionth": 10**6}
)
_MOST_PARTS = 8
_VALUES = _CARDINALS | _ORDINALS
_NUMBER_WORD = re.compile("|".join(sorted(_VALUES, key=len, reverse=True)))


def with_digits(words: Sequence[str]) -> list[str]:
    """The phrase with each run of number words replaced by its digits."""
    parts = [part for word in words for part in _parted(word)]
    result = []
    while parts:
        digits, used = _read_number(parts)
        result.append(digits if used else parts[0])
        del parts[: used or 1]
    return result


def _parted(word: str) -> list[str]:
    """TWENTYONE as its two words, and any other word whole."""
    parts = _NUMBER_WORD.findall(word)
    return parts if "".join(parts) == word and len(parts) <= _MOST_PARTS else [word]


def _read_number(words: Sequence[str]) -> tuple[str, int]:
    """The number that the words start with, and how many of them it takes."""
    total = group = used = 0
    room = 100  # The next small number must be below this: TWENTY has room for ONE, but ONE has none for TWO.
    for place, word in enumerate(words):
        if word == "and" and used == place > 0 and room == 100:
            continue
        value = _VALUES.get(word)
        if place == 0 and word.isascii() and word.isdigit() and len(word) <= 3 and word[0] != "0":
            group, room = int(word), 0  # 5 MILLION
        elif value is None:
            break
        elif value == 100 and group < 100:
            group, room = (group or 1) * 100, 100
        elif value > 100 and (group or not total):
            total, group, room = total + (group or 1) * value, 0, 100
        elif value < room and (value or not used):
            group, room = group + value, 10 if value >= 20 else 0
        else:
            break
        used = place + 1
        if word in _ORDINALS:
            return _ordinal(total + group), used
    return str(total + group), used


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
