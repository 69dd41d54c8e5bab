"""What a seat may know of a game, and what everybody may know afterwards."""

from msgspec import Struct

from parlour.games.game import Seat
from parlour.games.mysterium.numbers import TRACK, Difficulty, is_small
from parlour.games.mysterium.rules import may_knock, waiting_for
from parlour.games.mysterium.state import Card, Dream, Finale, Phase, Psychic, State, Trio, Verdict, Vote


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
    verdicts: tuple[Verdict, ...]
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


def view(state: State, seat: Seat | None) -> PlayView:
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
        verdicts=state.verdicts,
        crows_left=state.crows_left,
        crows_used=state.crows_used,
        may_knock=may_knock(state),
        knocks=state.knocks,
        last_knock=state.last_knock,
        hand=state.hand if is_ghost else (),
        answers=state.answers if is_ghost or state.over else (),
        finale=finale_view(state, state.finale, seat) if state.finale else None,
    )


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
    )


def recap(state: State) -> Recap:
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
    )
