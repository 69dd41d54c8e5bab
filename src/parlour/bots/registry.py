"""Each game's bots."""

from parlour.bots import medium, mysterium
from parlour.bots.bot import Bots

BOTS: dict[str, Bots] = {"medium": medium.BOTS, "mysterium": mysterium.BOTS}
