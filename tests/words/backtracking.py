"""Counts the steps that a backtracking engine takes on a pattern, which `re` itself doesn't tell."""

import re
from re import _parser

_CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}


class Stepper:
    def __init__(self, pattern, flags=0):
        self.tree = _parser.parse(pattern, flags)
        self.fold = str.lower if self.tree.state.flags & re.IGNORECASE else str

    def alphabet(self):
        """Characters that the pattern treats in different ways."""
        codes = re.findall(r"(?:LITERAL, |RANGE, \()(\d+)", repr(self.tree))
        return sorted({*map(chr, map(int, codes)), *"a1 !"})

    def steps(self, text, anchored):
        """To find every match, or, if `anchored`, to try every way of matching at the start."""
        self.text, self.count, start = text, 0, 0
        if anchored:
            list(self._sequence(self.tree, 0, 0))
        while start <= len(text) and not anchored:
            start = max(next(self._sequence(self.tree, 0, start), start), start + 1)
        return self.count

    def _sequence(self, items, index, at):
        """Yields each place where the items from `index` on can end, in the engine's order."""
        if index == len(items):
            yield at
            return
        for end in self._item(items[index][0].name, items[index][1], at):
            yield from self._sequence(items, index + 1, end)

    def _item(self, kind, value, at):
        self.count += 1
        if kind in ("LITERAL", "NOT_LITERAL", "ANY", "IN", "GROUPREF"):
            if at < len(self.text) and self._accepts(kind, value, self.text[at]):
                yield at + 1
        elif kind == "AT":
            if at == {"BEGINNING": 0, "END": len(self.text)}.get(value.name.split("_")[1], at):
                yield at
        elif kind == "BRANCH":
            for branch in value[1]:
                yield from self._sequence(branch, 0, at)
        elif kind == "SUBPATTERN":
            yield from self._sequence(value[-1], 0, at)
        elif kind in ("ASSERT", "ASSERT_NOT"):
            start = at if value[0] > 0 else at - value[1].getwidth()[0]
            if (start >= 0 and next(self._sequence(value[1], 0, start), None) is not None) == (kind == "ASSERT"):
                yield at
        elif kind in ("MAX_REPEAT", "MIN_REPEAT"):
            yield from self._repeat(*value, at, lazy=kind == "MIN_REPEAT")
        elif kind == "POSSESSIVE_REPEAT":
            if (end := next(self._repeat(*value, at, lazy=False), None)) is not None:
                yield end
        else:
            raise NotImplementedError(kind)

    def _repeat(self, least, most, items, at, lazy):
        if lazy and least <= 0:
            yield at
        for end in self._sequence(items, 0, at) if most else ():
            if end > at or least > 0:
                yield from self._repeat(least - 1, most - 1, items, end, lazy)
        if not lazy and least <= 0:
            yield at

    def _accepts(self, kind, value, char):
        if kind == "IN":
            is_negated = value[0][0].name == "NEGATE"
            return any(self._accepts(part.name, of, char) for part, of in value[is_negated:]) != is_negated
        if kind == "CATEGORY":
            return bool(re.match(_CATEGORIES[value.name.split("_")[-1]], char)) != ("NOT" in value.name)
        if kind == "RANGE":
            return value[0] <= ord(self.fold(char)[0]) <= value[1] or value[0] <= ord(char) <= value[1]
        return kind in ("ANY", "GROUPREF") or (self.fold(char) == self.fold(chr(value))) == (kind == "LITERAL")
