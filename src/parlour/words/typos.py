"""Whether one spelling is a believable slip for another.

The slips that people make most (a doubled letter, a wrong vowel, two letters swapped, a letter that sounds alike)
cost less than others, and a longer word may have more of them.
"""

SLIP = 2
EDIT = 3
_VOWELS = frozenset("aeiouy")
_SOUND_ALIKE = frozenset(
    pair for a, b in ("cs", "ck", "sz", "kq", "cq", "gj", "mn", "fv", "st", "ct") for pair in (a + b, b + a)
)


def allowance(length: int) -> int:
    """The most that the slips in a word of this length may cost."""
    if length <= 5:
        return EDIT
    if length == 6:
        return SLIP + EDIT
    return 2 * EDIT if length <= 8 else 2 * SLIP + EDIT


def is_typo(typed: str, meant: str) -> bool:
    """Whether `typed` is near enough to `meant`. Both are folded, and the caller knows that `typed` is no word."""
    if min(len(typed), len(meant)) < 3 or abs(len(typed) - len(meant)) > 3 or len(set(typed) ^ set(meant)) > 4:
        return False
    # People rarely get the first letter wrong, while rhyming names and invented words differ just there.
    first_letter = 0 if typed[0] == meant[0] else 1
    return distance(typed, meant) + first_letter <= allowance(len(meant))


def could_share_a_word(a: str, b: str) -> bool:
    """Whether two misspellings are near enough to be of one word. Each is then less wrong than it may be alone."""
    length = max(len(a), len(b))
    return abs(len(a) - len(b)) <= 3 and len(set(a) ^ set(b)) <= 4 and distance(a, b) <= allowance(length) + SLIP


def distance(a: str, b: str) -> int:
    """The cost of the cheapest edits that turn one spelling into the other."""
    gaps_a, gaps_b = _gap_costs(a), _gap_costs(b)
    above = [0]
    for gap in gaps_b:
        above.append(above[-1] + gap)
    two_above = above
    for i, x in enumerate(a):
        row = [above[0] + gaps_a[i]]
        for j, y in enumerate(b):
            cost = min(above[j] + _change_cost(x, y), above[j + 1] + gaps_a[i], row[j] + gaps_b[j])
            if i and j and x == b[j - 1] and y == a[i - 1]:
                cost = min(cost, two_above[j - 1] + SLIP)
            row.append(cost)
        two_above, above = above, row
    return above[-1]


def _gap_costs(word: str) -> list[int]:
    """What it costs to leave out each letter."""
    return [
        SLIP if letter in _VOWELS or letter == before else EDIT
        for before, letter in zip(f" {word}", word, strict=False)
    ]


def _change_cost(x: str, y: str) -> int:
    if x == y:
        return 0
    return SLIP if (x in _VOWELS and y in _VOWELS) or x + y in _SOUND_ALIKE else EDIT
