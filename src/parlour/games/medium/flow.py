"""How a game moves from phase to phase, whether by a move or by the clock."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from msgspec.structs import replace

from parlour.games.game import Seat, Setup, Timer
from parlour.games.medium import rights
from parlour.games.medium.deck import choose_cards, hide_balls, refill
from parlour.games.medium.options import HAND, Options, turns_in_round
from parlour.games.medium.scoring import award, summarise
from parlour.games.medium.seating import pairs_at, partners_in
from parlour.games.medium.state import BALLS, Attempt, Phase, Said, State, Turn, Verdict
from parlour.words.judge import same

COUNTDOWN_SECONDS = 2.1
RESULT_SECONDS = 3.0
HOLD_SECONDS = 6.0
LONGER_HOLD_SECONDS = 30.0
VOTE_SECONDS = 15.0


def start(setup: Setup[Options]) -> State:
    """M3 to M5, M20."""
    players, options, rng = setup.players, setup.options, Random(setup.seed)
    cards, sets = choose_cards(setup, rng)
    dealt = players * HAND
    # A short game's hands are most of its deck, so there the third is of what is left to draw.
    bottom = (len(cards) - dealt if options.short else len(cards)) // 3
    first_player = rng.randrange(players)
    esp = tuple(range(players)) if options.esp and players > 2 else ()
    state = State(
        options=options,
        seed=setup.seed,
        instant=setup.instant,
        bots=tuple(sorted(setup.bots)),
        sets=sets,
        first_player=first_player,
        pairs=pairs_at(players, options),
        hands=tuple(tuple(cards[seat:dealt:players]) for seat in range(players)),
        deck=hide_balls(cards[dealt:], bottom, rng),
        links=esp,
        clears=esp,
        turn=Turn(0, partners_in(0, first_player, players, options)),
    )
    return _open_turn(state, 0)


def enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, step=state.step + 1)


def release(state: State, seat: Seat) -> State:
    """Stop holding play for someone who has made up their mind."""
    if seat not in state.holding:
        return state
    return replace(state, holding=tuple(other for other in state.holding if other != seat))


def _hold(state: State, could: Callable[[State, Seat], object]) -> State:
    """Wait for each person who could use a right now (M24)."""
    people = [seat for seat in range(state.players) if seat not in state.bots]
    return replace(state, holding=tuple(seat for seat in people if could(state, seat)))


def _open_turn(state: State, number: int) -> State:
    pair = partners_in(number, state.first_player, state.players, state.options)
    spoken = state.options.aloud and pair[0] not in state.bots and pair[1] not in state.bots
    state = replace(state, phase="cards", step=state.step + 1, turn=Turn(number, pair, spoken), holding=())
    return _hold(state, rights.could_clear) if state.clears else state


def open_first_attempt(state: State) -> State:
    state = enter(state, "think")
    return _hold(state, rights.could_link) if state.links else state


def settle(state: State) -> State:
    """Go on, if nobody is awaited any more."""
    if state.phase == "vote":
        return state if rights.yet_to_vote(state) else _close_vote(state)
    if state.holding:
        return state
    if state.phase == "think" and not rights.yet_to_speak(state):
        words = sum(said.word is not None for said in state.committed)
        return _speak(state) if state.instant or words < 2 else enter(state, "countdown")
    if state.phase == "result" and state.instant:
        return _close_turn(state)
    return state


def _speak(state: State) -> State:
    """The countdown is over: the words are revealed together (M7), or the table hears them."""
    if state.turn.spoken:
        return enter(state, "listen")
    committed = {said.seat: said for said in state.committed}
    said = tuple([committed.get(seat) or Said(seat, None) for seat in state.turn.speakers])
    matched: set[Seat] = set()
    for one, other in combinations(said, 2):
        if one.word and other.word and same(one.word, other.word):
            matched |= {one.seat, other.seat}
    return reveal(state, Attempt(said, tuple(sorted(matched))))


def reveal(state: State, attempt: Attempt) -> State:
    """M8, M9, M11. The next attempt opens at once, and an appeal can still be made while it is thought about."""
    turn = replace(state.turn, attempts=(*state.turn.attempts, attempt))
    state = replace(state, turn=turn, committed=(), phase="result" if turn.decided else "think", step=state.step + 1)
    holding = tuple([said.seat for said in attempt.said if _may_appeal(state, said.seat)])
    return settle(state if holding == state.holding else replace(state, holding=holding))


def _may_appeal(state: State, seat: Seat) -> bool:
    return seat not in state.bots and bool(rights.appealable(state, seat))


def _close_vote(state: State) -> State:
    """The appeal wins unless more say no than yes (M12)."""
    assert state.appeal is not None
    yes = sum(vote for _, vote in state.votes)
    verdict = Verdict(state.appeal, yes, len(state.votes) - yes)
    *earlier, attempt = state.turn.attempts
    matched = tuple(sorted({*attempt.matched, *verdict.seats})) if verdict.upheld else attempt.matched
    turn = replace(state.turn, attempts=(*earlier, Attempt(attempt.said, matched, (*attempt.verdicts, verdict))))
    state = replace(state, turn=turn, appeal=None, votes=(), committed=() if turn.decided else state.committed)
    state = enter(state, "result" if turn.decided else "think")
    return settle(replace(state, holding=tuple(seat for seat in state.holding if _may_appeal(state, seat))))


def _close_turn(state: State) -> State:
    """Take tokens (M8), draw (M13), and pass the turn on (M14) or end the game (M15)."""
    turn = state.turn
    summary = summarise(turn)
    state = replace(state, pairs=award(state.pairs, turn.pair, summary), last=turn, past=(*state.past, summary))
    state = refill(state, turn.pair[1], turn.pair[0])
    if turns_left(state) == 1:
        return replace(state, phase="over", step=state.step + 1, holding=(), last=None)
    return _open_turn(state, turn.number + 1)


def turns_left(state: State) -> int | None:
    """Counting this one. Nobody knows until the third crystal ball is drawn (M15)."""
    if state.balls < BALLS:
        return None
    in_round = turns_in_round(state.players, state.options)
    return in_round - state.turn.number % in_round


def timer(state: State) -> Timer | None:
    match state.phase:
        case "vote":
            return Timer("vote", state.step, VOTE_SECONDS)
        case "countdown":
            return Timer("countdown", state.step, COUNTDOWN_SECONDS)
        case "think" if _is_against_the_clock(state):
            return Timer("think", state.step, state.options.seconds)
        case _ if state.holding:
            return Timer("hold", state.step, LONGER_HOLD_SECONDS if state.longer_hold == state.step else HOLD_SECONDS)
        case "result":
            return Timer("result", state.step, RESULT_SECONDS)
        case _:
            return None


def _is_against_the_clock(state: State) -> bool:
    return state.options.timer == "strict" and bool(rights.yet_to_speak(state))


def expire(state: State) -> State:
    if state.phase == "vote":
        return _close_vote(state)
    state = replace(state, holding=())
    match state.phase:
        case "countdown":
            return _speak(state)
        case "result":
            return _close_turn(state)
        case "think" if _is_against_the_clock(state):
            # M11. Aloud, the countdown starts and the table hears whether anyone is silent.
            word = "" if state.turn.spoken else None
            late = tuple(Said(seat, word) for seat in rights.yet_to_speak(state))
            return settle(replace(state, committed=state.committed + late))
        case _:
            return settle(state)


def with_bots(state: State, bots: frozenset[Seat]) -> State:
    """Bots hold nothing up and have no vote. One that takes a speaker's seat makes the rest of the turn typed."""
    state = replace(
        state,
        bots=tuple(sorted(bots)),
        holding=tuple(seat for seat in state.holding if seat not in bots),
    )
    if state.turn.spoken and not bots.isdisjoint(state.turn.speakers) and state.phase not in ("result", "over"):
        state = replace(state, turn=replace(state.turn, spoken=False), committed=())
        return state if state.phase == "cards" else enter(state, "think")
    if state.phase == "vote":
        voters = rights.voters(state)
        state = replace(state, votes=tuple(vote for vote in state.votes if vote[0] in voters))
    return settle(state)
