"""Why Mysterium refuses a move."""

from parlour.games.game import Refusal

NOT_IN_HAND = Refusal("cards_not_in_hand", "Choose one or more different cards from your hand.")
NO_SUCH_PSYCHIC = Refusal("no_such_psychic", "There is no such psychic.")
NO_CROW = Refusal("no_crow", "You have no crow to spend.")
NO_KNOCKING = Refusal("no_knocking", "The ghost may not knock freely now.")
NO_VISION_YET = Refusal("no_vision_yet", "Wait for the ghost's vision.")
NOT_A_CANDIDATE = Refusal("not_a_candidate", "Choose a card on the table, of the kind that you seek.")
OWN_PAWN = Refusal("own_pawn", "Tokens go on other psychics' pawns.")
PAWN_MOVED = Refusal("pawn_moved", "That pawn is not on that card.")
NO_TOKEN = Refusal("no_token", "You have no such token left.")
NO_SUCH_GROUP = Refusal("no_such_group", "There is no such group.")
THREE_CLUES = Refusal("three_clues", "Choose three different cards from your hand.")
NO_DISPUTE = Refusal("no_dispute", "That is only for two players who have chosen differently.")


def wrong_player_count(least: int, most: int) -> Refusal:
    return Refusal("mysterium_players", f"Mysterium takes {least} to {most} players.", {"least": least, "most": most})


def too_few_pictures(kind: str, needed: int, have: int) -> Refusal:
    message = f"This table needs {needed} {kind} pictures, and the deck has {have}."
    return Refusal("too_few_pictures", message, {"kind": kind, "needed": needed, "have": have})
