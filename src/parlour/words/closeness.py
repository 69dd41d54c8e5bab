"""Whether two words are one idea, said in two ways: another form, a short form or a true synonym (M12).

Forms come from the lexicon's roots. The rest is a language's `close.txt`, which has one idea on each line, with commas
between the ways to say it. A word may be on several lines, and they don't join up: BRIGHT is CLEVER and SHINY.
"""

from collections.abc import Iterable

from parlour.words.judge import Judge
from parlour.words.lexicon import Lexicon
from parlour.words.spelling import Rules

_ENDING = 2


class Closeness:
    def __init__(self, rules: Rules, lexicon: Lexicon, judge: Judge, lines: Iterable[str]) -> None:
        self._rules, self._lexicon, self._judge = rules, lexicon, judge
        self._lines: dict[str, list[str]] = {}
        for number, line in enumerate(lines):
            for entry in line.split(","):
                self._lines.setdefault(rules.spelt_out("".join(rules.split(entry))), []).append(f"line {number}")

    def close(self, a: str, b: str) -> bool:
        if self._judge.same(a, b):
            return True
        first, second = self._judge.reader.phrase(a), self._judge.reader.phrase(b)
        if not self._ideas(first.keys).isdisjoint(self._ideas(second.keys)) and first.keys.isdisjoint(second.keys):
            return True
        if not len(first.spelt) == len(second.spelt) > 1:
            return False
        # BIG DOG and LARGE DOG: all words but one are the same.
        unlike = [(x, y) for x, y in zip(first.spelt, second.spelt, strict=True) if set(x.forms).isdisjoint(y.forms)]
        return len(unlike) == 1 and not self._ideas(unlike[0][0].forms).isdisjoint(self._ideas(unlike[0][1].forms))

    def _ideas(self, spellings: Iterable[str]) -> set[str]:
        ideas = set()
        for spelling in spellings:
            roots = self._lexicon.look_up(spelling).roots
            ideas |= {spelling, *roots, *self._lines_of(spelling)}
            # SHOUTING is YELLING. But words of other forms drift apart: SHOPPER is not STORE.
            ideas |= {f"{line} {spelling[-_ENDING:]}" for root in roots for line in self._lines_of(root)}
        return ideas

    def _lines_of(self, spelling: str) -> list[str]:
        return self._lines.get(self._rules.spelt_out(spelling), [])
