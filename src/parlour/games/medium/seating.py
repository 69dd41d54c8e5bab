"""Who plays with whom."""

from parlour.games.game import Seat
from parlour.games.medium.options import Options
from parlour.games.medium.state import Pair


def _distance(players: int, options: Options) -> int:
    """A partner sits on the left (M6), or in teams opposite (M18)."""
    return players // 2 if options.teams else 1


def pairs_at(players: int, options: Options) -> tuple[Pair, ...]:
    """The pairs that score together: each two neighbours (M14), or the teams (M18, M19)."""
    count = players // 2 if options.teams or players == 2 else players
    return tuple(Pair((seat, (seat + _distance(players, options)) % players)) for seat in range(count))


def partners_in(number: int, first_player: Seat, players: int, options: Options) -> tuple[Seat, Seat]:
    """A turn's partner and active player. Passing left also makes a team's members take turns to lead (M18)."""
    active = (first_player + number) % players
    return (active + _distance(players, options)) % players, active
