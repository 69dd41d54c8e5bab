"""What the random-play test needs to know about Medium."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from parlour.games.game import Setup
from parlour.games.medium import actions
from parlour.games.medium.options import Options
from parlour.games.medium.reason import CueLink, Reason

OWN = {"word": tuple(f"zib{letter}{vowel}k" for letter in "bcdfghjklmnpqrstvwxz" for vowel in "aeiouyäöü")}
WORDS = (
    "water",
    "Waters",
    "big",
    "large",
    "TV",
    "television",
    "fire",
    "light",
    "water wheel",
    "猫",
    "<b>x</b>",
    "🙂",
    "",
    "  ",
    "x" * 61,
)
REASON = Reason((CueLink(0.5, "phrase"), CueLink(0.25, "association")), ("mist", "steam"))


def _setups():
    for players in range(2, 9):
        some, everyone = frozenset(range(1, players, 2)), frozenset(range(players))
        yield Setup(players, Options(), instant=True)
        yield Setup(players, Options(esp=True, timer="strict", short=True), bots=some)
        yield Setup(players, Options(esp=True, aloud=True, short=True), bots=frozenset({0}), instant=players % 2 == 0)
        if players % 2 == 0:
            yield Setup(players, Options(teams=True, esp=True, short=players > 4), instant=players == 6)
        if players < 5:
            yield Setup(players, Options(esp=True), bots=everyone - {0}, instant=players == 3)
            yield Setup(players, Options(esp=True, short=True), bots=everyone)
    yield Setup(3, Options(aloud=True, timer="strict", seconds=10, esp=True))
    yield Setup(2, Options(turns=5, appeals=False), bots=frozenset({1}))
    yield Setup(3, Options(turns=9, appeals=False, esp=True, aloud=True))
    yield Setup(4, Options(turns=3, appeals=False, esp=True))
    yield Setup(3, Options(sets=("sky",)), seen=("home", "farm"))
    yield Setup(4, Options(language="another"), own=OWN, guest_cards=("zibbak", "Zibbak", "ours"))
    yield Setup(3, Options(own_words="mix"), own={"word": ("Sun", "zibbak")}, instant=True)


SETUPS = tuple(_setups())


def any_action(state, seat, rng):
    """A plausible action, which may well be illegal or stale."""
    late = rng.random() < 0.05
    turn, attempt, step = state.turn.number - late, state.turn.attempt_id - late, state.step - late
    hand = state.hands[seat if rng.random() < 0.9 else rng.randrange(state.players)]
    speakers = [*state.turn.pair, rng.randrange(state.players)]
    choices = {
        actions.PlayCard(turn, rng.choice(hand or ("none",))): 6,
        actions.Say(attempt, rng.choice(WORDS + state.turn.public_words), rng.choice((None, REASON))): 12,
        actions.ChangeWord(attempt, rng.choice(WORDS)): 1,
        actions.Guess(attempt, rng.choice(WORDS)): 2,
        actions.UndoRecord(step): 0.5,
        actions.Pass(attempt): 1,
        actions.Appeal(attempt - 1, rng.choice(speakers)): 2,
        actions.Vote(step, rng.random() < 0.4): 3,
        actions.PsychicLink(turn): 2,
        actions.ClearMind(turn, tuple(rng.sample(hand, rng.randint(0, len(hand))))): 2,
        actions.WaveOn(step): 4,
        actions.HoldOn(step): 1,
        actions.CountIn(attempt): 2,
        actions.Record(attempt, tuple(rng.sample(speakers, rng.choice((0, 0, 1, 2, 3)))), rng.random() < 0.1): 2,
    }
    return rng.choices(list(choices), list(choices.values()))[0]


def cards(state):
    """Every card of the game, wherever it is. `None` is a crystal ball."""
    played = [card for turn in state.past for card in turn.cards]
    on_table = state.turn.cards if state.phase != "over" else ()
    held = [card for hand in state.hands for card in hand]
    return Counter([*held, *state.deck, *[None] * state.balls, *state.thrown, *played, *on_table])


def other_worlds(state, seat, rng: Random):
    """States that differ only in what `seat`, or a watcher, may not know."""
    yield _dealt_again(state, seat, rng)
    if state.phase != "over":
        yield replace(state, seed=state.seed + 1)  # It decides the tokens' values.
    if state.committed and not state.turn.spoken:
        committed = tuple(
            replace(said, word=said.word + "ish", reason=None if said.reason else REASON)
            if said.word and said.seat != seat
            else said
            for said in state.committed
        )
        yield replace(state, committed=committed)
    if state.guesses or state.guessed:
        own = {
            name: tuple(each for each in getattr(state, name) if each.seat == seat) for name in ("guesses", "guessed")
        }
        yield replace(state, **own)
    if state.votes:
        yield replace(state, votes=tuple((voter, yes == (voter == seat)) for voter, yes in state.votes))


def _dealt_again(state, seat, rng):
    unseen = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    unseen += [card for card in state.deck if card is not None]
    rng.shuffle(unseen)
    hands = tuple(
        hand if other == seat else tuple(unseen.pop() for _ in hand) for other, hand in enumerate(state.hands)
    )
    deck = unseen + [None] * state.deck.count(None)
    rng.shuffle(deck)
    return replace(state, hands=hands, deck=tuple(deck))
