"""What a seat may know of a game, and what everybody may know afterwards."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Seat
from parlour.games.mysterium.finale import TieBreak, tie_break
from parlour.games.mysterium.hours import paid
from parlour.games.mysterium.numbers import (
    CROWS,
    KINDS,
    TRACK,
    Difficulty,
    cards_seen,
    is_small,
    spare_levels,
)
from parlour.games.mysterium.rights import Rights, may_knock, rights
from parlour.games.mysterium.rules import score, waiting_for
from parlour.games.mysterium.state import Card, Dream, Finale, Meaning, Phase, Psychic, State, Trio, Verdict, Vote

Ending: TypeAlias = Literal["unmasked", "escaped", "dawn"]
"""The culprit was accused, another group was, or the hours ran out."""


class VerdictView(Verdict, frozen=True, gc=False):
    visions: tuple[Card, ...]
    """Every card that the guess went by, the newest first."""
    paid: tuple[int, ...]
    """The psychics whose tokens earned a level (Y12)."""
    spare: int
    """The levels that the guesser earned for hours to spare (Y13)."""


class FinaleView(Struct, frozen=True, gc=False):
    groups: tuple[Trio, ...]
    shown: tuple[Card, ...]
    """The final cards that have been turned."""
    voted: tuple[Seat, ...]
    votes: tuple[Vote, ...]
    """Of a secret vote that is under way, only one's own."""
    last_call: bool
    culprit: int | None
    """For the ghost, and at the end for all."""
    clues: Trio
    """The final cards as they were meant: for the ghost, and at the end for all."""
    accused: int | None
    secret: bool
    """Whether votes are secret (Y17), rather than talked over (Y23)."""
    tie: TieBreak | None
    meaning: Meaning | None
    """What the ghost had in mind, once the game is over."""


class PlayView(Struct, frozen=True, gc=False):
    seat: Seat | None
    players: int
    ghost: Seat
    bots: tuple[Seat, ...]
    difficulty: Difficulty
    track: tuple[int, ...]
    """The levels that show the second and the third final card. Empty with two or three players."""
    phase: Phase
    hour: int
    overtime: bool
    waiting_for: tuple[Seat, ...]
    table: tuple[tuple[Card, ...], ...]
    """The characters, locations and objects that lie face up."""
    psychics: tuple[Psychic, ...]
    ready: tuple[Seat, ...]
    verdicts: tuple[VerdictView, ...]
    crows_left: int
    crows_used: int
    may_knock: bool
    """Whether the ghost may answer freely."""
    knocks: int
    last_knock: int
    hand: tuple[Card, ...]
    """For the ghost."""
    answers: tuple[Trio, ...]
    """By psychic: for the ghost, and at the end for all."""
    finale: FinaleView | None
    may: Rights
    last_hour: int
    hours_left: int
    """This one included."""
    crows: int
    """How many the ghost has when it has spent none."""
    sees: tuple[int, ...]
    """By psychic: how many of the final cards its level shows."""
    right: tuple[int, ...]
    """For the ghost: the psychics whose pawn is on their answer."""
    ending: Ending | None
    score: int | None


class Recap(Struct, frozen=True):
    won: bool
    difficulty: Difficulty
    hours: int
    ghost: Seat
    crows_used: int
    psychics: tuple[Psychic, ...]
    answers: tuple[Trio, ...]
    dreams: tuple[Dream, ...]
    finale: Finale | None
    tie: TieBreak | None = None


def view(state: State, seat: Seat | None) -> PlayView:
    """What a seat may know and do. `None` is a watcher."""
    is_ghost = seat == state.ghost
    return PlayView(
        seat=seat,
        players=state.players,
        ghost=state.ghost,
        bots=state.bots,
        difficulty=state.options.difficulty,
        track=TRACK[state.players],
        phase=state.phase,
        hour=state.hour,
        overtime=state.overtime,
        waiting_for=waiting_for(state),
        table=state.table,
        psychics=state.psychics,
        ready=state.ready,
        verdicts=tuple([verdict_view(state, verdict) for verdict in state.verdicts]),
        crows_left=state.crows_left,
        crows_used=state.crows_used,
        may_knock=may_knock(state),
        knocks=state.knocks,
        last_knock=state.last_knock,
        hand=state.hand if is_ghost else (),
        answers=state.answers if is_ghost or state.over else (),
        finale=finale_view(state, state.finale, seat) if state.finale else None,
        may=rights(state, seat),
        last_hour=state.options.hours,
        hours_left=state.options.hours + 1 - state.hour,
        crows=CROWS[state.options.difficulty],
        sees=tuple([cards_seen(state.players, psychic.level) for psychic in state.psychics]),
        right=right_guesses(state) if is_ghost else (),
        ending=ending(state),
        score=score(state),
    )


def right_guesses(state: State) -> tuple[int, ...]:
    return tuple([index for index, psychic in enumerate(state.psychics) if psychic.pawn in state.answers[index]])


def ending(state: State) -> Ending | None:
    if state.phase == "lost":
        return "escaped" if state.finale else "dawn"
    return "unmasked" if state.phase == "won" else None


def verdict_view(state: State, verdict: Verdict) -> VerdictView:
    """A verdict with what led to it and what it paid, since a right one has discarded its visions."""
    hour, psychic, stage, right = verdict.hour, verdict.psychic, verdict.stage, verdict.right
    visions = [
        card
        for dream in reversed(state.dreams)
        if dream.verdict.psychic == psychic and dream.verdict.stage == stage
        for card in dream.vision
    ]
    spare = spare_levels(state.players, hour) if right and stage == len(KINDS) - 1 else 0
    return VerdictView(hour, psychic, stage, verdict.guess, right, verdict.tokens, tuple(visions), paid(verdict), spare)


def finale_view(state: State, finale: Finale, seat: Seat | None) -> FinaleView:
    knows = seat == state.ghost or state.over
    openly = is_small(state.players) or state.over
    return FinaleView(
        groups=finale.groups,
        shown=finale.laid[: finale.turned],
        voted=tuple(vote.seat for vote in finale.votes),
        votes=tuple(vote for vote in finale.votes if openly or vote.seat == seat),
        last_call=finale.last_call,
        culprit=finale.culprit if knows else None,
        clues=finale.clues if knows else (),
        accused=finale.accused,
        secret=not is_small(state.players),
        tie=tie_break(state, finale),
        meaning=finale.meaning if state.over else None,
    )


def recap(state: State) -> Recap:
    """The whole of a finished game, with its secrets."""
    return Recap(
        won=state.phase == "won",
        difficulty=state.options.difficulty,
        hours=state.hour,
        ghost=state.ghost,
        crows_used=state.crows_used,
        psychics=state.psychics,
        answers=state.answers,
        dreams=state.dreams,
        finale=state.finale,
        tie=tie_break(state, state.finale) if state.finale else None,
    )
