"""Medium's words: the cards, people's own lists, the judge, and what a person would say between two cues."""

from collections.abc import Sequence

from parlour.words.judge import is_banned, same

__all__ = ["is_banned", "same", "suggest"]


def suggest(a: str, b: str) -> Sequence[str]:
    """The words a person would say between two cues, likeliest first.

    Any text is a cue, and the answer is never empty. It holds no form of either cue and nothing offensive.
    """
    from parlour.words.associations import between  # Here, so that the rules can use the judge without numpy.

    return [idea.word for idea in between(a, b)]
