"""Writes what Mysterium's bots know of the built-in deck: `python -m workshop.bot_knowledge`.

Run it after a repaint or a change of the word tables. It needs the extra `sight`.
"""

import re

import msgspec

from parlour.bots.mysterium.eye import KNOWLEDGE, Knowledge
from parlour.pictures import sight
from parlour.pictures.deck import FOLDER, built_in
from parlour.words.associations import relatedness

_RELATED = 0.5
_STRONGEST = 0.7
"""A related thing never counts as much as the thing itself."""
# Words tie black to white and calm to storm, and eyes don't. So colours and moods are kin only within a family.
_FAMILIES = [
    "red crimson scarlet oxblood russet",
    "red pink",
    "orange amber copper russet rust",
    "yellow gold golden amber ochre brass",
    "green teal moss emerald",
    "blue navy indigo teal turquoise",
    "purple violet plum indigo lilac",
    "brown russet ochre sepia",
    "white cream ivory pale silver",
    "grey silver slate",
    "black dark",
    "eerie ominous uneasy anxious haunted scary creepy menacing foreboding gloomy",
    "sad lonely sorrowful mournful wistful pensive",
    "calm quiet hushed",
]
_QUALITY = re.compile(r".{3,}(ous|ful|mic|thic|ed|ing|less)|angry|giddy|merry|dreamy|busy|sly|exuberant|elegant|stern")
_VAGUE = {"man", "woman", "figure", "face", "head", "deck", "chest", "crack", "tail", "seal", "whimsical"}
"""These and other qualities count only when both cards have them: a word's other senses make silly reasons."""


def kinship(a: str, b: str) -> float:
    families = [[family for family in _FAMILIES if tag in family.split()] for tag in (a, b)]
    if any(families):
        return _STRONGEST if set(families[0]) & set(families[1]) else 0
    if any(tag in _VAGUE or _QUALITY.fullmatch(tag) for tag in (a, b)):
        return 0
    return round(_STRONGEST * max(0, relatedness(a, b) - _RELATED) / (1 - _RELATED), 2)


def build() -> Knowledge:
    cards = list(built_in().values())
    seen = sorted({tag for card in cards if card.kind == "vision" for tag in card.tags})
    meant = sorted({tag for card in cards if card.kind != "vision" for tag in card.tags})
    kin = {a: {b: strength for b in meant if a != b and (strength := kinship(a, b)) >= 0.1} for a in seen}
    looks = {card.id: sight.embed([(FOLDER / card.large).read_bytes()])[0] for card in cards}
    return Knowledge({tag: related for tag, related in kin.items() if related}, looks)


if __name__ == "__main__":
    KNOWLEDGE.write_bytes(msgspec.msgpack.encode(build()))
