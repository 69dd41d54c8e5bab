"""What the random-play test needs to know about Mysterium."""

from collections import Counter
from itertools import product

from msgspec.structs import replace

from parlour.games.game import Setup
from parlour.games.mysterium import actions
from parlour.games.mysterium.state import Meaning, Options, Reason

FEW_VISIONS = {"vision": tuple(f"photo{number}" for number in range(16))}

SETUPS = [
    Setup(
        players,
        Options(difficulty, ("strict", "advisory", "off")[(turn + players) % 3], free_knocks=turn % 4 > 0),
        bots=frozenset(range(turn % 2, players, 2) if turn % 5 > 1 else ()),
        lead=turn % players,
        instant=instant,
        own=FEW_VISIONS if turn % 7 == 0 else {},
    )
    for turn, (players, difficulty, instant) in enumerate(
        product(range(2, 8), ("easy", "medium", "hard"), (False, True))
    )
]
SETUPS += [Setup(players, Options(hours=players + 2, extra_cards=players, lone_psychics=True)) for players in (2, 3, 5)]


def some_reason(rng):
    return rng.choice([None, Reason("likeness", (f"cue{rng.randrange(99)}",), rng.random())])


def any_action(state, seat, rng):
    """A plausible action, legal or not. Most guesses are right, so that games reach the finale."""
    hour = state.hour if rng.random() < 0.95 else rng.randrange(9)
    own = [index for index, psychic in enumerate(state.psychics) if psychic.seat == seat]
    anyone = rng.randrange(len(state.psychics)) if rng.random() < 0.95 else rng.choice([-1, 9])
    group = rng.randrange(-1, 7)
    from_hand = tuple(rng.sample(state.hand, min(len(state.hand), rng.choice([0, 1, 1, 2, 3, 3, 7]))))
    if rng.random() < 0.03:
        from_hand = (*from_hand[:2], rng.choice([*from_hand, "nothing"]))

    if (seat == state.ghost) == (rng.random() < 0.95):
        fitting = {
            "verdicts": actions.GiveVerdict(hour, rng.choice([anyone, anyone, None])),
            "culprit": actions.ChooseCulprit(group, from_hand, "a note", some_reason(rng)),
        }.get(state.phase, actions.GiveVision(hour, anyone, from_hand, "a note", some_reason(rng)))
        crow = actions.SpendCrow(state.crows_used - (rng.random() < 0.1), from_hand)
        return rng.choices([fitting, crow, actions.Knock(state.knocks, rng.choice([1, 2]))], [18, 1, 1])[0]

    if state.finale:
        vote = actions.CastVote(group, some_reason(rng))
        return rng.choices([vote, actions.GiveWay(), actions.LastCall()], [4, 1, 2])[0]
    unplaced = [index for index in own if state.psychics[index].dreaming and state.psychics[index].pawn is None]
    if unplaced or rng.random() < 0.03:
        index = rng.choice(unplaced or own or [0])
        stage = min(len(state.psychics[index].found), 2)
        card = state.answers[index][stage] if rng.random() < 0.7 else rng.choice(rng.choice(state.table))
        return actions.PlacePawn(hour, index, card, some_reason(rng))
    if rng.random() < 0.4:
        card = state.psychics[anyone % len(state.psychics)].pawn or "nothing"
        return actions.PlaceToken(hour, anyone, card, rng.choice([True, True, False, None]))
    return actions.Ready(hour, rng.random() < 0.95)


def cards(state):
    """Every card in the game, wherever it lies."""
    piles = [state.hand, state.deck, state.discards, state.put_away, *state.table]
    for psychic in state.psychics:
        piles += [psychic.found, *psychic.visions]
    if state.finale:
        piles += [state.finale.laid, *state.finale.groups[len(state.psychics) :]]
    return Counter(card for pile in piles for card in pile)


def shuffled(items, rng):
    return tuple(rng.sample(items, len(items)))


def other_worlds(state, seat, rng):
    """States that differ from this one only in what the seat may not know."""
    yield replace(state, seed=state.seed + 1, shuffles=state.shuffles + 1, deck=shuffled(state.deck, rng))
    if state.over:
        return
    finale = state.finale
    if finale and state.players > 3:
        votes = tuple(
            vote if vote.seat == seat else replace(vote, group=rng.randrange(3), reason=some_reason(rng))
            for vote in finale.votes
        )
        yield replace(state, finale=replace(finale, votes=votes))
    if seat == state.ghost:
        return

    unseen = shuffled(state.hand + state.deck + state.discards, rng)
    in_hand, in_deck = len(state.hand), len(state.hand) + len(state.deck)
    yield replace(state, hand=unseen[:in_hand], deck=unseen[in_hand:in_deck], discards=unseen[in_deck:])
    meant = Meaning("another note", some_reason(rng))
    dreams = tuple(replace(dream, meaning=meant) for dream in state.dreams)
    yield replace(state, meanings=(meant,) * len(state.meanings), dreams=dreams)
    if finale is None:
        rows = [iter(shuffled(row, rng)) for row in state.table]
        answers = tuple((*one.found, *(next(row) for row in rows[len(one.found) :])) for one in state.psychics)
        yield replace(state, answers=answers)
    elif finale.laid:
        hidden = shuffled(finale.laid[finale.turned :] + state.hand, rng)
        face_down = len(finale.laid) - finale.turned
        laid = finale.laid[: finale.turned] + hidden[:face_down]
        culprit = rng.randrange(len(finale.groups))
        finale = replace(finale, culprit=culprit, laid=laid, clues=shuffled(laid, rng), meaning=meant)
        yield replace(state, hand=hidden[face_down:], finale=finale)
