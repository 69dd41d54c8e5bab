"""The seven hours: visions, guesses and verdicts (Y7–Y14)."""

from typing import TypeVar

from msgspec.structs import replace

from parlour.games.game import NOT_YOUR_MOVE, STALE, Refusal, Seat
from parlour.games.mysterium import finale, refusals
from parlour.games.mysterium.actions import GiveVerdict, GiveVision, PlacePawn, PlaceToken, Ready
from parlour.games.mysterium.cards import hand_without, refill
from parlour.games.mysterium.numbers import CROWS, TOKENS, TOKENS_RETURN, spare_levels
from parlour.games.mysterium.state import Dream, Meaning, Psychic, State, Token, Verdict

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The items, with the one at `index` replaced."""
    return (*items[:index], item, *items[index + 1 :])


def give_vision(state: State, action: GiveVision) -> State | Refusal:
    """Move cards from the ghost's hand to a psychic who has had none this hour, and draw back to seven (Y7)."""
    if state.phase != "visions" or action.hour != state.hour:
        return STALE
    if not 0 <= action.psychic < len(state.psychics):
        return refusals.NO_SUCH_PSYCHIC
    psychic = state.psychics[action.psychic]
    if psychic.dreaming or not psychic.seeking:
        return STALE
    hand = hand_without(state, action.cards)
    if hand is None:
        return refusals.NOT_IN_HAND
    psychic = replace(psychic, dreaming=True, visions=(*psychic.visions, action.cards))
    state = replace(
        state,
        hand=hand,
        psychics=put(state.psychics, action.psychic, psychic),
        meanings=put(state.meanings, action.psychic, Meaning(action.note.strip(), action.reason)),
    )
    return close_visions(refill(state))


def unserved(state: State) -> tuple[int, ...]:
    """The psychics who still seek, and have no vision in this hour."""
    return tuple([index for index, psychic in enumerate(state.psychics) if psychic.seeking and not psychic.dreaming])


def unanswered(state: State) -> tuple[int, ...]:
    """The psychics who have this hour's vision and no verdict yet."""
    return tuple([index for index, psychic in enumerate(state.psychics) if psychic.dreaming])


def close_visions(state: State) -> State:
    """Start the guessing once every psychic has a vision, or the ghost has nothing left to give (Y7)."""
    waiting = unserved(state)
    if waiting and state.hand:
        return state
    psychics = list(state.psychics)
    for index in waiting:
        psychics[index] = replace(psychics[index], dreaming=True, visions=(*psychics[index].visions, ()))
    return replace(state, phase="guesses", psychics=tuple(psychics))


def is_open(state: State, hour: int) -> bool:
    """Whether pawns and tokens can still be moved in this hour."""
    return hour == state.hour and state.phase in ("visions", "guesses")


def place_pawn(state: State, seat: Seat, action: PlacePawn) -> State | Refusal:
    """Put a pawn on a card. Its tokens go home, and nobody is ready any more (Y9, Y10)."""
    if not is_open(state, action.hour):
        return STALE
    if not 0 <= action.psychic < len(state.psychics):
        return refusals.NO_SUCH_PSYCHIC
    psychic = state.psychics[action.psychic]
    if psychic.seat != seat or not psychic.seeking:
        return NOT_YOUR_MOVE
    if not psychic.dreaming:
        return refusals.NO_VISION_YET
    if action.card not in state.table[len(psychic.found)]:
        return refusals.NOT_A_CANDIDATE
    if action.card == psychic.pawn:
        return state
    psychics = put(state.psychics, action.psychic, replace(psychic, pawn=action.card, reason=action.reason, tokens=()))
    for token in psychic.tokens:
        psychics = hand_token(psychics, token, +1)
    return replace(state, psychics=psychics, ready=())


def hand_token(psychics: tuple[Psychic, ...], token: Token, change: int) -> tuple[Psychic, ...]:
    """Return a token to its owner's hand with a `change` of +1, or take it from there with -1."""
    owner = psychics[token.owner]
    if token.agrees:
        return put(psychics, token.owner, replace(owner, agree=owner.agree + change))
    return put(psychics, token.owner, replace(owner, disagree=owner.disagree + change))


def place_token(state: State, seat: Seat, action: PlaceToken) -> State | Refusal:
    """Put a token on another's pawn, in place of any that this seat had there, or take it back (Y10)."""
    if not is_open(state, action.hour):
        return STALE
    if not 0 <= action.psychic < len(state.psychics):
        return refusals.NO_SUCH_PSYCHIC
    psychics = state.psychics
    target = psychics[action.psychic]
    if target.seat == seat:
        return refusals.OWN_PAWN
    if target.pawn != action.card:
        return refusals.PAWN_MOVED
    owner = next(index for index, psychic in enumerate(psychics) if psychic.seat == seat)
    tokens = []
    for token in target.tokens:
        if token.owner != owner:
            tokens.append(token)
        elif token.agrees == action.agrees:
            return state
        else:
            psychics = hand_token(psychics, token, +1)
    if action.agrees is not None:
        if not (psychics[owner].agree if action.agrees else psychics[owner].disagree):
            return refusals.NO_TOKEN
        tokens.append(Token(owner, action.agrees))
        psychics = hand_token(psychics, tokens[-1], -1)
    return replace(state, psychics=put(psychics, action.psychic, replace(target, tokens=tuple(tokens))))


def unready(state: State) -> tuple[Seat, ...]:
    """The players whom the hour still waits for (Y9). A token on a pawn is held yet: it can be taken back."""
    seats: list[Seat] = []
    for index, psychic in enumerate(state.psychics):
        if psychic.seat in state.ready or psychic.seat in seats:
            continue
        if psychic.dreaming or psychic.agree or psychic.disagree or has_token_out(state, index):
            seats.append(psychic.seat)
    return tuple(seats)


def has_token_out(state: State, owner: int) -> bool:
    """Whether a token of this psychic lies on a pawn."""
    return any(token.owner == owner for psychic in state.psychics for token in psychic.tokens)


def get_ready(state: State, seat: Seat, action: Ready) -> State | Refusal:
    """Note that a player is ready, or no longer is. The last to be ready ends the guessing (Y9)."""
    if not is_open(state, action.hour):
        return STALE
    if state.phase == "visions":
        return refusals.NO_VISION_YET
    others = tuple([other for other in state.ready if other != seat])
    state = replace(state, ready=tuple(sorted((*others, seat))) if action.ready else others)
    return state if unready(state) else time_up(state)


def time_up(state: State) -> State:
    """End the guessing, and wait for the ghost's verdicts."""
    return replace(state, phase="verdicts", ready=(), overtime=False, verdicts=())


def give_verdict(state: State, action: GiveVerdict) -> State | Refusal:
    """Answer one psychic or all who wait. The last answer ends the hour (Y11)."""
    if state.phase != "verdicts" or action.hour != state.hour:
        return STALE
    waiting = unanswered(state)
    if action.psychic is None:
        for index in waiting:
            state = judge(state, index)
        return strike(state)
    if action.psychic not in waiting:
        return STALE if 0 <= action.psychic < len(state.psychics) else refusals.NO_SUCH_PSYCHIC
    state = judge(state, action.psychic)
    return strike(state) if len(waiting) == 1 else state


def judge(state: State, index: int) -> State:
    """Answer one guess (Y11), and pay its tokens (Y12) and the hours to spare (Y13)."""
    psychic = state.psychics[index]
    stage, guess = len(psychic.found), psychic.pawn
    answer = state.answers[index][stage]
    verdict = Verdict(state.hour, index, stage, guess, guess == answer, psychic.tokens)
    dream = Dream(psychic.visions[-1], state.meanings[index], psychic.reason, verdict)

    table, discards = state.table, state.discards
    psychic = replace(psychic, dreaming=False, pawn=None, reason=None, tokens=())
    if verdict.right:
        table = put(table, stage, tuple([card for card in table[stage] if card != answer]))
        discards += tuple([card for vision in psychic.visions for card in vision])
        psychic = replace(psychic, found=(*psychic.found, answer), visions=(), wrong=())
        if not psychic.seeking:
            psychic = replace(psychic, level=psychic.level + spare_levels(state.players, state.hour))
    elif guess is not None and guess not in psychic.wrong:
        psychic = replace(psychic, wrong=(*psychic.wrong, guess))

    psychics = list(put(state.psychics, index, psychic))
    for owner in paid(verdict):
        psychics[owner] = replace(psychics[owner], level=psychics[owner].level + 1)
    return replace(
        state,
        table=table,
        discards=discards,
        psychics=tuple(psychics),
        meanings=put(state.meanings, index, Meaning()),
        verdicts=(*state.verdicts, verdict),
        dreams=(*state.dreams, dream),
    )


def paid(verdict: Verdict) -> tuple[int, ...]:
    """The psychics whose tokens judged this guess well, and who gain a level each (Y12)."""
    return tuple([token.owner for token in verdict.tokens if token.agrees == verdict.right])


def strike(state: State) -> State:
    """After the last verdict: the finale, the end (Y14), or the next hour."""
    if not any(psychic.seeking for psychic in state.psychics):
        return finale.begin(freshen(state))
    if state.hour == state.options.hours:
        return replace(state, phase="lost")
    state = replace(state, phase="visions", hour=state.hour + 1)
    if state.hour == TOKENS_RETURN:
        each = TOKENS[state.players]
        state = replace(state, psychics=tuple(replace(one, agree=each, disagree=each) for one in state.psychics))
    return close_visions(freshen(state))


def freshen(state: State) -> State:
    """A new hour, and the finale, fill a short hand (Y7) and on easy bring the crow back (Y8)."""
    if state.options.difficulty == "easy":
        state = replace(state, crows_left=CROWS["easy"])
    return refill(state)
