"""What one seat may know."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import Seat
from parlour.games.medium import rights
from parlour.games.medium.deck import replaceable
from parlour.games.medium.flow import turns_left
from parlour.games.medium.scoring import Score, Standing, scores, standings
from parlour.games.medium.state import AppealKind, Ending, Guessed, Phase, Said, State, Turn

Move: TypeAlias = Literal[
    "play_card",
    "say",
    "change_word",
    "guess",
    "pass",
    "appeal",
    "vote",
    "psychic_link",
    "clear_mind",
    "wave_on",
    "hold_on",
    "count_in",
    "record",
    "undo_record",
]


class PlayView(Struct, frozen=True, kw_only=True, gc=False):
    seat: Seat | None
    bots: tuple[Seat, ...]
    alone: bool
    """Only one person is playing, so an appeal takes no vote."""
    language: str
    phase: Phase
    step: int
    attempt: int
    """The id of the attempt that is next to be revealed. An appeal names the one before."""
    turn: Turn
    last: Turn | None
    """The turn before this one."""
    ending: Ending | None
    """How the latest reveal stands, in this turn or else the last."""
    speakers: tuple[Seat, ...]
    """Whose words the open attempt takes: the partners, then any linker."""
    banned: tuple[str, ...]
    """Oldest first (M10)."""
    prompt: tuple[str, ...]
    """The two cues to find a word between, or fewer while the cards are played."""

    hand: tuple[str, ...]
    word: str | None
    """What this seat has committed to the open attempt."""
    guess: str | None
    """What this seat is guessing along with."""
    guessed: Guessed | None
    """How its guess at the latest reveal fared."""
    may: tuple[Move, ...]
    """The types of action that this seat may send now."""
    awaited: bool
    appealable: tuple[Seat, ...]
    """With whose word this seat may claim a match."""

    committed: tuple[Seat, ...]
    passed: tuple[Seat, ...]
    holding: tuple[Seat, ...]
    """For whom play waits a moment (M24)."""
    held_for: rights.Hold | None
    """What they might do, once play waits for nothing else."""
    appeal: tuple[Seat, Seat] | None
    """Whose words are being voted on, the appellant first."""
    appeal_kind: AppealKind | None

    deck: int
    """How many word cards are left to draw."""
    balls: int
    turns_left: int | None
    links: tuple[Seat, ...]
    clears: tuple[Seat, ...]
    """`links` and `clears` are who still has a Psychic Link, and a Clear Mind."""
    pairs: tuple[Standing, ...]
    """With the tokens that this turn has won so far."""
    scores: tuple[Score, ...]
    """Empty until the end (M2)."""

    @property
    def partner_is_bot(self) -> bool:
        """Whether all those whom this seat is trying to match are bots."""
        return all(seat in self.bots for seat in self.turn.pair if seat != self.seat)


_last_asked: tuple[State, PlayView, tuple[Seat, ...]] | None = None
"""Every seat's view of one state is asked for in a row, and most of the work is the same for all."""


def view(state: State, seat: Seat | None) -> PlayView:
    """What a seat, or with `None` a watcher, may know and do: all that is public, and then its own secrets."""
    global _last_asked
    asked = _last_asked
    if asked is None or asked[0] is not state:
        asked = _last_asked = state, _public_view(state), rights.waiting_for(state)
    _, public, waiting = asked
    if seat is None:
        return public
    appealable = rights.appealable(state, seat)
    return replace(
        public,
        seat=seat,
        hand=state.hands[seat],
        word=_word_of(seat, state.committed) if state.committed else None,
        guess=_word_of(seat, state.guesses) if state.guesses else None,
        guessed=next((each for each in state.guessed if each.seat == seat), None) if state.guessed else None,
        may=_moves(state, seat, waiting, bool(appealable)),
        awaited=seat in waiting,
        appealable=appealable,
    )


def _word_of(seat: Seat, words: tuple[Said, ...]) -> str | None:
    for said in words:
        if said.seat == seat:
            return said.word
    return None


def _public_view(state: State) -> PlayView:
    turn, latest = state.turn, state.latest
    banned = turn.public_words
    committed: tuple[Seat, ...] = ()
    passed: tuple[Seat, ...] = ()
    for said in state.committed:
        if said.word is None:
            passed += (said.seat,)
        else:
            committed += (said.seat,)
    return PlayView(
        seat=None,
        bots=state.bots,
        alone=state.people == 1,
        language=state.options.language,
        phase=state.phase,
        step=state.step,
        attempt=turn.attempt_id,
        turn=turn,
        last=state.last,
        ending=latest.attempts[-1].ending if latest and latest.attempts else None,
        speakers=turn.speakers,
        banned=banned,
        prompt=banned[-2:],
        hand=(),
        word=None,
        guess=None,
        guessed=None,
        may=(),
        awaited=False,
        appealable=(),
        committed=committed,
        passed=passed,
        holding=state.holding,
        held_for=rights.held_for(state),
        appeal=state.appeal,
        appeal_kind=state.appeal_kind if state.appeal else None,
        deck=replaceable(state),
        balls=state.balls,
        turns_left=turns_left(state),
        links=state.links,
        clears=state.clears,
        pairs=standings(state),
        scores=scores(state) if state.phase == "over" else (),
    )


def _moves(state: State, seat: Seat, waiting: tuple[Seat, ...], may_appeal: bool) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = ()
    if state.phase == "cards":
        if seat == rights.card_player(state):
            moves += ("play_card",)
        if rights.could_clear(state, seat) and not rights.must_give_way(state, seat):
            moves += ("clear_mind",)
    elif state.phase == "think":
        # Whoever is awaited, and is not merely holding play up, still owes a word.
        if (seat in waiting and not state.holding) or rights.may_say(state, seat):
            moves += ("count_in",) if state.turn.spoken else ("say", "pass")
        elif rights.could_link(state, seat) and not rights.must_give_way(state, seat):
            moves += ("psychic_link",)
        elif state.committed and rights.may_change_word(state, seat):
            moves += ("change_word",)
    elif state.phase == "vote" and seat in waiting:
        moves += ("vote",)
    elif rights.may_record(state, seat):
        moves += ("record",)
    if may_appeal:
        moves += ("appeal",)
    if rights.may_guess(state, seat):
        moves += ("guess",)
    if state.options.aloud and rights.undone_turn(state, seat):
        moves += ("undo_record",)
    if rights.may_wave_on(state, seat):
        moves += ("wave_on",)
    if rights.may_hold_on(state, seat):
        moves += ("hold_on",)
    return moves
