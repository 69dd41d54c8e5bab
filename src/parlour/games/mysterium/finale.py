"""The finale (Y15–Y20), and its form for two or three players (Y22, Y23)."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import NOT_YOUR_MOVE, STALE, Refusal, Seat
from parlour.games.mysterium import refusals
from parlour.games.mysterium.actions import CastVote, ChooseCulprit
from parlour.games.mysterium.cards import hand_without, shuffle
from parlour.games.mysterium.numbers import FINAL_GROUPS, KINDS, cards_seen, is_small
from parlour.games.mysterium.state import Finale, Meaning, State, Vote


class TieBreak(Struct, frozen=True, gc=False):
    """How one of several groups with the most votes came to be accused."""

    groups: tuple[int, ...]
    seat: Seat
    """Whose vote decided."""
    by: Literal["level", "age", "talk"]
    """The highest level, or the eldest of those who share it (Y18); or two players settled it between them (Y23)."""


def begin(state: State) -> State:
    """Make a group of each psychic's cards, add any decoy groups, and clear the table (Y15, Y22)."""
    groups = tuple(psychic.found for psychic in state.psychics)
    decoys = FINAL_GROUPS - len(groups) if is_small(state.players) else 0
    rows = []
    for row in state.table:
        state, shuffled = shuffle(state, row)
        rows.append(shuffled)
    groups += tuple(zip(*(row[:decoys] for row in rows), strict=True))
    put_away = tuple(card for row in rows for card in row[decoys:])
    return replace(state, phase="culprit", table=((),) * len(KINDS), put_away=put_away, finale=Finale(groups))


def choose_culprit(state: State, action: ChooseCulprit) -> State | Refusal:
    """Note the culprit, and lay the ghost's three cards face down in a shuffled order (Y16)."""
    if state.phase != "culprit" or state.finale is None:
        return STALE
    finale = state.finale
    if not 0 <= action.group < len(finale.groups):
        return refusals.NO_SUCH_GROUP
    hand = hand_without(state, action.cards)
    if hand is None or len(action.cards) != len(KINDS):
        return refusals.THREE_CLUES
    state, laid = shuffle(state, action.cards)
    meaning = Meaning(action.note.strip(), action.reason)
    finale = replace(finale, culprit=action.group, clues=action.cards, laid=laid, meaning=meaning)
    return settle(replace(state, phase="vote", hand=hand), finale)


def yet_to_vote(state: State, finale: Finale) -> dict[Seat, int]:
    """The players without a vote, eldest first, and how many cards each may see."""
    voted = {vote.seat for vote in finale.votes}
    return {one.seat: cards_seen(state.players, one.level) for one in state.psychics if one.seat not in voted}


def voters(state: State, finale: Finale) -> tuple[Seat, ...]:
    """Who is to vote now. Of two who differ it is the younger, since the elder's choice would stand."""
    due = tuple([seat for seat, seen in yet_to_vote(state, finale).items() if seen == finale.turned])
    return due or (max(vote.seat for vote in finale.votes),)


def cast_vote(state: State, seat: Seat, action: CastVote) -> State | Refusal:
    """Note a vote, which with two or three players replaces that seat's earlier one (Y17, Y23)."""
    if state.phase != "vote" or state.finale is None:
        return STALE
    finale = state.finale
    if not is_small(state.players) and seat not in voters(state, finale):
        return NOT_YOUR_MOVE
    if not 0 <= action.group < len(finale.groups):
        return refusals.NO_SUCH_GROUP
    votes = [vote for vote in finale.votes if vote.seat != seat] + [Vote(seat, action.group, action.reason)]
    return settle(state, replace(finale, votes=tuple(sorted(votes, key=lambda vote: vote.seat))))


def settle(state: State, finale: Finale) -> State:
    """Turn cards until somebody has to vote (Y17), or accuse if the votes decide it."""
    waiting = yet_to_vote(state, finale)
    if is_small(state.players):
        people = {one.seat for one in state.psychics if one.seat not in state.bots}
        deciders = people or set(state.bots)  # A bot goes along with a person's choice (Y23).
        choices = {vote.group for vote in finale.votes if vote.seat in deciders}
        if len(choices) == 1 and not deciders & waiting.keys():
            return accuse(state, finale, choices.pop())
    elif not waiting:
        return accuse(state, finale, ranked(state, finale.votes)[0].group)
    return replace(state, finale=replace(finale, turned=min(waiting.values(), default=len(KINDS))))


def ranked(state: State, votes: tuple[Vote, ...]) -> list[Vote]:
    """The votes, the deciding one first: by their group's tally, then by level, then by age (Y18, Y19)."""
    tally = Counter(vote.group for vote in votes)
    levels = {psychic.seat: psychic.level for psychic in state.psychics}
    return sorted(votes, key=lambda vote: (-tally[vote.group], -levels[vote.seat], vote.seat))


def tie_break(state: State, finale: Finale) -> TieBreak | None:
    """How a tie was broken, if a group has been accused after one."""
    tally = Counter(vote.group for vote in finale.votes)
    tied = tuple(sorted(group for group, count in tally.items() if count == max(tally.values())))
    if finale.accused is None or len(tied) < 2:
        return None
    votes = ranked(state, finale.votes)
    decider = next(vote.seat for vote in votes if vote.group == finale.accused)
    if is_small(state.players):
        return TieBreak(tied, decider, "talk")
    rival = next(vote.seat for vote in votes if vote.group != finale.accused)
    levels = {psychic.seat: psychic.level for psychic in state.psychics}
    return TieBreak(tied, decider, "level" if levels[decider] > levels[rival] else "age")


def accuse(state: State, finale: Finale, group: int) -> State:
    """End the game: won if this group is the culprit, and otherwise lost (Y20)."""
    finale = replace(finale, accused=group, turned=len(KINDS))
    return replace(state, phase="won" if group == finale.culprit else "lost", finale=finale)


def dispute(state: State) -> Finale | None:
    """The finale, if two players have both chosen and differ (Y23)."""
    if state.phase == "vote" and is_small(state.players) and state.finale and len(state.finale.votes) == 2:
        return state.finale
    return None


def give_way(state: State, seat: Seat) -> State | Refusal:
    """Accuse the group that the other player chose (Y23)."""
    finale = dispute(state)
    if finale is None:
        return refusals.NO_DISPUTE
    return accuse(state, finale, next(vote.group for vote in finale.votes if vote.seat != seat))


def last_call(state: State) -> State | Refusal:
    """Start the timer at whose end the elder's choice stands (Y23)."""
    finale = dispute(state)
    if finale is None:
        return refusals.NO_DISPUTE
    return replace(state, finale=replace(finale, last_call=True))
