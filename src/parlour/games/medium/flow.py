"""How a game moves from phase to phase, whether by a move or by the clock."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from msgspec.structs import replace

from parlour.games.game import Seat, Setup, Timer
from parlour.games.medium import rights
from parlour.games.medium.deck import choose_cards, hide_balls, picked_up, refill, replaceable
from parlour.games.medium.options import HAND, Options, cards_needed, language_of, turns_in_round
from parlour.games.medium.scoring import award, summarise
from parlour.games.medium.seating import pairs_at, partners_in
from parlour.games.medium.state import BALLS, AppealKind, Attempt, Guessed, Phase, Said, State, Turn, Verdict

COUNTDOWN_SECONDS = 2.1
RESULT_SECONDS = 3.0
HOLD_SECONDS = 6.0
LONGER_HOLD_SECONDS = 30.0
VOTE_SECONDS = 15.0


def start(setup: Setup[Options]) -> State:
    """Make the deck, deal the hands and ESP cards, and open the first turn (M3 to M5, M20)."""
    players, options, rng = setup.players, setup.options, Random(setup.seed)
    cards, sets, bookmarks = choose_cards(setup, rng)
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
        bookmarks=bookmarks,
        first_player=first_player,
        pairs=pairs_at(players, options),
        hands=tuple(tuple(cards[seat:dealt:players]) for seat in range(players)),
        deck=(*cards[dealt:], *[None] * BALLS) if options.turns else hide_balls(cards[dealt:], bottom, rng),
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
    """Both cards are down, so the partners think, and others may join them (M22)."""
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
    language = language_of(state.options)
    committed = {said.seat: said for said in state.committed}
    said = tuple([committed.get(seat) or Said(seat, None, cut_off=True) for seat in state.turn.speakers])
    words = [(each.seat, each.word) for each in said if each.word]
    matched: set[Seat] = set()
    for (one, word), (other, other_word) in combinations(words, 2):
        if language.same(word, other_word):
            matched |= {one, other}
    guessed = tuple(
        Guessed(guess.seat, guess.word, tuple(seat for seat, word in words if language.close(guess.word, word)))
        for guess in state.guesses
        if guess.word and words
    )
    return reveal(state, Attempt(said, tuple(sorted(matched))), guessed)


def reveal(state: State, attempt: Attempt, guessed: tuple[Guessed, ...] = ()) -> State:
    """Lay an attempt face up. The next one opens at once, and an appeal can be made while it is thought about."""
    turn = replace(state.turn, attempts=(*state.turn.attempts, attempt))
    state = replace(state, turn=turn, committed=(), guesses=(), guessed=guessed)
    return _judged(state, tuple([said.seat for said in attempt.said]))


def _judged(state: State, undecided: tuple[Seat, ...]) -> State:
    """After a reveal or a verdict: ask about any close words, or else end the turn (M8, M11) or try again (M9).

    Play is held for those among `undecided` who could still appeal.
    """
    if close := _close_words(state):
        return open_appeal(
            replace(state, holding=tuple(seat for seat in undecided if seat not in state.bots)), close, "close"
        )
    turn = state.turn
    state = enter(state, "result" if turn.decided else "think")
    holding = tuple([seat for seat in undecided if _may_appeal(state, seat)])
    if turn.spoken and turn.decided and _may_be_last_turn(state):
        holding = (turn.pair[1],)  # No cards may follow, so this is the only time to take a wrong tap back.
    return settle(state if holding == state.holding else replace(state, holding=holding))


def _close_words(state: State) -> tuple[Seat, Seat] | None:
    """Two speakers whose words are one idea said in two ways, and have not been ruled on (M12)."""
    attempt, close = state.turn.attempts[-1], language_of(state.options).close
    for one, other in combinations(attempt.said, 2):
        if (
            one.word
            and other.word
            and other.seat in rights.unmatched(attempt, one.seat)
            and close(one.word, other.word)
        ):
            return one.seat, other.seat
    return None


def _may_be_last_turn(state: State) -> bool:
    """Whether this turn ends a round, and its refill could reach the crystal balls (M4, M15). Anyone can tell."""
    if state.options.turns:
        return turns_left(state) == 1
    ends_round = (state.turn.number + 1) % turns_in_round(state.players, state.options) == 0
    return ends_round and replaceable(state) - 2 <= cards_needed(state.players, state.options) // 3


def open_appeal(state: State, seats: tuple[Seat, Seat], kind: AppealKind) -> State:
    """Put two speakers' words to the vote. Someone alone with bots takes none, and the words match (M12)."""
    state = replace(state, appeal=seats, appeal_kind=kind)
    return enter(state, "vote") if state.people > 1 and state.options.appeals else _close_vote(state)


def _may_appeal(state: State, seat: Seat) -> bool:
    return seat not in state.bots and bool(rights.appealable(state, seat))


def _close_vote(state: State) -> State:
    """Count the votes, and match the two words if the appeal has won (M12)."""
    assert state.appeal is not None
    *earlier, attempt = state.turn.attempts
    yes = sum(vote for _, vote in state.votes)
    kind = "claim" if state.appeal_kind == "appeal" and state.people == 1 else state.appeal_kind
    verdict = Verdict(state.appeal, yes, len(state.votes) - yes, kind)
    if verdict.upheld:
        verdict = replace(verdict, gained=tuple(seat for seat in state.appeal if seat not in attempt.matched))
    matched = tuple(sorted({*attempt.matched, *verdict.gained}))
    turn = replace(state.turn, attempts=(*earlier, Attempt(attempt.said, matched, (*attempt.verdicts, verdict))))
    state = replace(state, turn=turn, appeal=None, votes=())
    return _judged(replace(state, committed=(), guesses=()) if turn.decided else state, state.holding)


def reopen(state: State, turn: Turn) -> State:
    """Aloud: go back to hearing an attempt whose record was wrong.

    If its turn was closed, the tokens go back and so does the next turn's first card. Cards that were drawn stay drawn,
    since the same hands would draw them again.
    """
    if turn.number != state.turn.number:
        assert state.last is not None
        pairs = award(state.pairs, state.last, -1)
        state = replace(state, pairs=pairs, hands=picked_up(state), last=None, past=state.past[:-1])
    committed = tuple(Said(seat, "") for seat in turn.speakers)
    return enter(replace(state, turn=turn, committed=committed, holding=()), "listen")


def _close_turn(state: State) -> State:
    """Take tokens (M8), draw (M13), and pass the turn on (M14) or end the game (M15)."""
    turn = state.turn
    state = replace(state, pairs=award(state.pairs, turn), last=turn, past=(*state.past, summarise(turn)))
    state = refill(state, turn.pair[1], turn.pair[0])
    if turns_left(state) == 1:
        return replace(state, phase="over", step=state.step + 1, holding=(), last=None)
    return _open_turn(state, turn.number + 1)


def turns_left(state: State) -> int | None:
    """Counting this one. Nobody knows until the third crystal ball is drawn (M15)."""
    if state.options.turns:
        return state.options.turns - state.turn.number
    if state.balls < BALLS:
        return None
    in_round = turns_in_round(state.players, state.options)
    return in_round - state.turn.number % in_round


def timer(state: State) -> Timer | None:
    """The wait that is running. A vote only interrupts the strict timer, so an appeal wins nobody more time."""
    match state.phase:
        case "vote":
            return Timer("vote", state.step, VOTE_SECONDS, interrupts=True)
        case "countdown":
            return Timer("countdown", state.step, COUNTDOWN_SECONDS)
        case "think" if _is_against_the_clock(state):
            return Timer("think", state.turn.attempt_id, state.options.seconds)
        case _ if state.holding:
            return Timer("hold", state.step, LONGER_HOLD_SECONDS if state.longer_hold == state.step else HOLD_SECONDS)
        case "result":
            return Timer("result", state.step, RESULT_SECONDS)
        case _:
            return None


def _is_against_the_clock(state: State) -> bool:
    return state.options.timer == "strict" and bool(rights.yet_to_speak(state))


def expire(state: State) -> State:
    """The state after the running wait is over."""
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
