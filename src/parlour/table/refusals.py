"""Why a table says no."""

from parlour.games.game import Refusal
from parlour.table import limits

NO_TABLE = Refusal("no_table", "There is no table with this code.")
SERVER_FULL = Refusal("server_full", "This server holds as many tables as it may.")
DAMAGED = Refusal("damaged", "This table's saved game can't be read.")
STORE_UNAVAILABLE = Refusal("store_unavailable", "The server can't save just now, so nothing has changed. Try again.")
BROKEN = Refusal("broken", "The server could not carry that out, and nothing has changed.")
BAD_TOKEN = Refusal("bad_token", "That token opens no seat at this table.")
BAD_KEY = Refusal("bad_key", "That link has been used, or is too old.")
KICKED = Refusal("kicked", "The host removed you from this table.")
LEFT = Refusal("left", "You left this table.")
SENT_AWAY = Refusal("sent_away", "The host has sent the watchers away.")
HELLO_FIRST = Refusal("hello_first", "Say hello first, and only once.")
TOO_MANY_WATCHERS = Refusal("too_many_watchers", "Too many people are watching this table.")

NOT_SEATED = Refusal("not_seated", "Watchers can't act. Take a seat first.")
NOT_HOST = Refusal("not_host", "Only the host can do that.")
NOT_OWNER = Refusal("not_host", "Only the table's owner can do that.")
NOT_PLAYING = Refusal("not_playing", "You have no seat in this game.")
NO_GAME = Refusal("no_game", "No game is being played.")
IN_GAME = Refusal("in_game", "That has to wait until this game is over.")
NOT_OVER = Refusal("not_over", "The record comes when the game is over.")
PAUSED = Refusal("paused", "The game is paused.")
SILENT = Refusal("silent", "You may not speak now.")
STOOD_IN = Refusal("stood_in", "A bot is playing for you. Take your seat back first.")
NO_CHANGE = Refusal("no_change", "That is so already.")

LOCKED = Refusal("locked", "The host has locked this table.")
TABLE_FULL = Refusal("table_full", "This table is full.")
NO_MEMBER = Refusal("no_member", "They are not at this table.")
NOT_A_PERSON = Refusal("not_a_person", "That is only for a person.")
NOT_A_BOT = Refusal("not_a_bot", "No bot is playing that seat.")
NOT_AWAY = Refusal("not_away", "They are still here.")
ALREADY_PLAYING = Refusal("already_playing", "You have a seat in this game already.")
OTHER_SIDE = Refusal("other_side", "You have played the other side in this game.")
OWNERS_SEAT = Refusal("owners_seat", "That seat belongs to the table's owner.")
ALREADY_ASKED = Refusal("already_asked", "Somebody has asked for that seat already.")
NO_REQUEST = Refusal("no_request", "Nobody is asking for that any longer.")
NO_LEAD = Refusal("no_lead", "This game has no such role.")
NO_ADVICE = Refusal("no_advice", "That bot has no advice for you now.")
BAD_ORDER = Refusal("bad_order", "The new order must name everyone at the table once.")
FOR_ONE = Refusal("for_one", "This table is for one player, and its bots and options are set.")
ONE_TRY = Refusal("one_try", "Today's séance has only one try.")

NO_NAME = Refusal("no_name", "Type a name.")
LONG_NAME = Refusal("long_name", f"A name has at most {limits.NAME} characters.", {"most": limits.NAME})
EMPTY_CHAT = Refusal("empty_chat", "Type something first.")
LONG_CHAT = Refusal("long_chat", f"A message has at most {limits.CHAT} characters.", {"most": limits.CHAT})

NO_DECK = Refusal("no_deck", "That deck is no longer on this server.")
WRONG_DECK = Refusal("wrong_deck", "That deck is for another game.")
CARDS_ARRIVING = Refusal("cards_arriving", "Pictures are still arriving.")


def malformed(detail: object) -> Refusal:
    return Refusal("malformed", f"That could not be understood: {str(detail)[:200]}")


def bad_options(detail: object) -> Refusal:
    return Refusal("bad_options", f"Those options won't do: {str(detail)[:200]}")


def unknown_game(known: object) -> Refusal:
    return Refusal("unknown_game", f"The games are: {known}.")


def too_many_guest_cards(most: int) -> Refusal:
    return Refusal("too_many_guest_cards", f"Everyone may add {most} words to this table's deck.", {"most": most})
