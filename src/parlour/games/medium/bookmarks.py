"""Where a table has got to in its own lists of words, so that no card comes twice before the rest have come once.

A list lies on a circle, in the order of its words' salted hashes, and each game takes the next stretch. A bookmark is
only the salt and the last hash taken, so it is as small for 20,000 words as for 50, and outlasts an edit of the list.
"""

from collections.abc import Sequence
from hashlib import blake2s
from heapq import nsmallest

_LISTS_KEPT = 4


def take(words: Sequence[str], count: int, bookmarks: tuple[str, ...], seed: int) -> tuple[list[str], tuple[str, ...]]:
    """The next `count` words of a list, and the table's bookmarks after that, the latest last."""
    if not count:
        return [], bookmarks
    name = _hash("\n".join(words))
    own = [mark for mark in bookmarks if mark.startswith(name)]
    # A list with no bookmark may be the latest one with a few words changed, so it goes on from there.
    _, salt, last = (own or bookmarks or [f"{name} {_hash(str(seed))} 0"])[-1].split()
    places = ((_hash(salt + word), word) for word in words)
    taken = nsmallest(count, ((place <= last, place, word) for place, word in places))
    others = [mark for mark in bookmarks if mark not in own]
    return [word for _, _, word in taken], (*others, f"{name} {salt} {taken[-1][1]}")[-_LISTS_KEPT:]


def _hash(text: str) -> str:
    return blake2s(text.encode(), digest_size=6).hexdigest()
