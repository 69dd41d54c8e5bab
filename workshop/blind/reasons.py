"""The ghost's reasons beside their two pictures, for a blind viewer to judge."""

import json
from collections.abc import Iterator, Mapping
from itertools import count, islice
from pathlib import Path

from parlour.games.mysterium.state import Link
from parlour.pictures.contact_sheets import draw
from parlour.simulation.games import Plan, SimulatedGame
from parlour.simulation.runs import event_loop

_TEXT = Path(__file__).parents[2] / "web/src/text/en/mysterium"
_ACROSS, _DOWN = 3, 3


def given(seed: int, wanted: int) -> list[Link]:
    """The link of every card that the ghost gives in whole games for four, the final cards included."""

    def links() -> Iterator[Link]:
        for number in count():
            game = SimulatedGame(Plan("mysterium", {"difficulty": "medium"}, ("smart",) * 4, seed), number)
            event_loop().run_until_complete(game.play())
            for each in (*game.state.dreams, game.state.finale):
                yield from each.meaning.reason.links if each and each.meaning.reason else ()

    return list(islice(links(), wanted))


def sentence(link: Link) -> str:
    """As `linkText` in the page's `Reason.tsx` words it."""
    text: dict[str, str] = {}
    for file in ("bots.json", "motifs.json"):
        text |= json.loads((_TEXT / file).read_bytes())
    seen, is_clear = " and ".join(text[f"motif.{cue.seen}"] for cue in link.cues), link.strength == "clear"
    if not link.cues:
        return text["mysterium.reason.look" if is_clear else "mysterium.reason.nothing"]
    if meant := link.cues[0].meant:
        return text["mysterium.reason.linked"].format(seen=seen, meant=text[f"motif.{meant}"])
    return text["mysterium.reason.shared" if is_clear else "mysterium.reason.faint"].format(cues=seen)


def draw_sheets(links: list[Link], folder: Path) -> None:
    rows = []
    for first in range(0, len(links), _ACROSS):
        pairs = enumerate(links[first : first + _ACROSS], first + 1)
        rows.append(
            {f"{at}{side}": card for at, link in pairs for side, card in (("a", link.vision), ("b", link.card))}
        )
    for first in range(0, len(rows), _DOWN):
        draw(rows[first : first + _DOWN], 300, folder / f"from-{first * _ACROSS + 1:03}.png")
    lines = (f"{at}. {sentence(link)}\n" for at, link in enumerate(links, 1))
    (folder / "reasons.txt").write_text("".join(lines), encoding="utf-8")


def score(links: list[Link], verdicts: Mapping[str, bool]) -> Iterator[str]:
    judged = [(at, link, verdicts[str(at)]) for at, link in enumerate(links, 1)]
    yield from (f"Not true: {at}. {sentence(link)}" for at, link, is_true in judged if not is_true)
    claims = [is_true for _, link, is_true in judged if link.cues]
    yield f"True: {sum(is_true for _, _, is_true in judged)} of {len(judged)}"
    yield f"Of those that name something: {sum(claims)} of {len(claims)}"
