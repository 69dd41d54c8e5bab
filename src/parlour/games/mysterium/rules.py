"""What the table asks of a game in progress."""

from msgspec.structs import replace

from parlour.games.game import NOT_YOUR_MOVE, STALE, Outcome, Refusal, Seat, Timer
from parlour.games.mysterium import actions, finale, hours, refusals
from parlour.games.mysterium.cards import hand_without, refill
from parlour.games.mysterium.numbers import LAST_HOUR, SCORE_WEIGHTS, is_small
from parlour.games.mysterium.rights import may_knock
from parlour.games.mysterium.state import State


def apply(state: State, seat: Seat, action: actions.PlayAction) -> State | Refusal:
    """The game after a seat's action, or why the action is refused."""
    if state.over:
        return STALE
    if not 0 <= seat < state.players or isinstance(action, actions.GhostAction) != (seat == state.ghost):
        return NOT_YOUR_MOVE
    match action:
        case actions.PlacePawn():
            return hours.place_pawn(state, seat, action)
        case actions.Ready():
            return hours.get_ready(state, seat, action)
        case actions.GiveVision():
            return hours.give_vision(state, action)
        case actions.GiveVerdict():
            return hours.give_verdict(state, action)
        case actions.PlaceToken():
            return hours.place_token(state, seat, action)
        case actions.SpendCrow():
            return spend_crow(state, action)
        case actions.Knock():
            return knock(state, action)
        case actions.ChooseCulprit():
            return finale.choose_culprit(state, action)
        case actions.CastVote():
            return finale.cast_vote(state, seat, action)
        case actions.GiveWay():
            return finale.give_way(state, seat)
        case actions.LastCall():
            return finale.last_call(state)


def spend_crow(state: State, action: actions.SpendCrow) -> State | Refusal:
    """Swap cards of the ghost's hand for new ones, at the cost of a crow (Y8)."""
    if action.crow != state.crows_used:
        return STALE
    if not state.crows_left:
        return refusals.NO_CROW
    hand = hand_without(state, action.cards)
    if hand is None:
        return refusals.NOT_IN_HAND
    # Drawing before discarding brings the same cards back only when there are no others (Y8).
    state = refill(replace(state, hand=hand, crows_left=state.crows_left - 1, crows_used=state.crows_used + 1))
    return refill(replace(state, discards=state.discards + action.cards))


def knock(state: State, action: actions.Knock) -> State | Refusal:
    """Let everybody hear a free yes or no from the ghost (Y6)."""
    if not may_knock(state):
        return refusals.NO_KNOCKING
    if action.knock != state.knocks:
        return STALE
    return replace(state, knocks=state.knocks + 1, last_knock=action.times)


def waiting_for(state: State) -> tuple[Seat, ...]:
    """The seats that can move the game on."""
    match state.phase:
        case "visions":
            guessing = {psychic.seat for psychic in state.psychics if psychic.dreaming and psychic.pawn is None}
            return tuple(sorted({state.ghost, *guessing}))
        case "guesses":
            return hours.unready(state)
        case "verdicts" | "culprit":
            return (state.ghost,)
        case "vote" if state.finale:
            return finale.voters(state, state.finale)
    return ()


def timer(state: State) -> Timer | None:
    """The timer that runs now: the hour's (Y9), or that of two players who differ (Y23)."""
    if state.instant:
        return None
    if state.phase == "guesses" and state.options.timer != "off" and not state.overtime:
        return Timer("hour", state.hour, state.options.seconds)
    if state.phase == "vote" and state.finale and state.finale.last_call:
        return Timer("last_call", 0, state.options.seconds)
    return None


def expire(state: State) -> State:
    """The game after its timer has run out."""
    if state.phase == "guesses":
        return hours.time_up(state) if state.options.timer == "strict" else replace(state, overtime=True)
    if disputed := finale.dispute(state):
        return finale.accuse(state, disputed, disputed.votes[0].group)
    return state


def with_bots(state: State, bots: frozenset[Seat]) -> State:
    """Note which seats bots play. That may settle a vote, since a bot goes along with a person (Y23)."""
    state = replace(state, bots=tuple(sorted(bots)))
    if state.phase == "vote" and state.finale:
        return finale.settle(state, state.finale)
    return state


def may_speak(state: State, seat: Seat | None) -> bool:
    """Whether a seat may talk. The ghost never may (Y6), and nobody may during a secret vote (Y17, Y23)."""
    return state.over or (seat != state.ghost and (state.phase != "vote" or is_small(state.players)))


def score(state: State) -> int | None:
    """What a win is worth: more the earlier it came, and the harder the game. Only a win scores."""
    return (LAST_HOUR + 1 - state.hour) * SCORE_WEIGHTS[state.options.difficulty] if state.phase == "won" else None


def outcome(state: State) -> Outcome | None:
    """Who has won, and the cards that were laid out; `None` until the game is over."""
    if not state.over:
        return None
    rows = state.finale.groups if state.finale else (*state.table, *(one.found for one in state.psychics))
    seen = (*state.put_away, *(card for row in rows for card in row))
    return Outcome(tuple(range(state.players)) if state.phase == "won" else (), seen)
