"""The actions that are the same for every game."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from parlour.games.game import Action

Key = Annotated[str, Meta(max_length=64)]


class AddBot(Action, frozen=True, tag="add_bot"):
    """Host, between games."""


class Start(Action, frozen=True, tag="start"):
    """Host: deal a game, from the lobby or as a rematch."""


class ToLobby(Action, frozen=True, tag="to_lobby"):
    """Host: end the game, finished or not."""


class ChooseGame(Action, frozen=True, tag="choose_game"):
    """Host, between games. It leads to the lobby."""

    game: Key
    options: dict[str, Any] | None = None
    """What to start from, if the table has not had that game before."""


class SetOptions(Action, frozen=True, tag="set_options"):
    """Host, between games. Options that are not named stay as they are."""

    options: dict[str, Any]


class ChooseLead(Action, frozen=True, tag="choose_lead"):
    """Between games: the host names the ghost, or anyone volunteers. `None` leaves it to `start`."""

    member: int | None


class UseDeck(Action, frozen=True, tag="use_deck"):
    """Host, between games: play with an uploaded deck, or with `None` the built-in one."""

    key: Key | None


class SetGuestCards(Action, frozen=True, tag="set_guest_cards"):
    """Anyone, between games: all the words that one adds to the deck, if the options allow any."""

    cards: Annotated[tuple[Annotated[str, Meta(max_length=60)], ...], Meta(max_length=16)]


class Reorder(Action, frozen=True, tag="reorder"):
    """Host, between games: every member, in the new order."""

    members: tuple[int, ...]


class SitOut(Action, frozen=True, tag="sit_out"):
    """The host or that member: watch the next game, or play in it again."""

    member: int
    out: bool


class Kick(Action, frozen=True, tag="kick"):
    """Host: remove a person or a bot. In a game, a bot takes the seat."""

    member: int


class Leave(Action, frozen=True, tag="leave"):
    """Give up one's seat for good. In a game, a bot takes it."""


class Lock(Action, frozen=True, tag="lock"):
    """Host: let nobody new sit down or watch."""

    locked: bool


class SendWatchersAway(Action, frozen=True, tag="send_watchers_away"):
    """Host: disconnect all who watch without a seat, and end their passes."""


class Pause(Action, frozen=True, tag="pause"):
    """Host: stop moves, timers and bots."""

    paused: bool


class HandOver(Action, frozen=True, tag="hand_over"):
    """Owner: give the table to another person."""

    member: int


class StandIn(Action, frozen=True, tag="stand_in"):
    """Anyone: let a bot play for someone who is away, or for oneself. The host may do so for anyone."""

    member: int


class TakeBack(Action, frozen=True, tag="take_back"):
    """Take one's seat back from its stand-in. Coming back to the table does the same."""


class TakeOver(Action, frozen=True, tag="take_over"):
    """A latecomer: play on in a seat that a bot plays. For the ghost's, or a person's, the host is asked first."""

    member: int


class AnswerRequest(Action, frozen=True, tag="answer_request"):
    """Host: grant or decline one of the view's `requests`."""

    request: int
    agree: bool


class Rename(Action, frozen=True, tag="rename"):
    """Change one's own name."""

    name: str


class Chat(Action, frozen=True, tag="chat"):
    text: str


class AskBot(Action, frozen=True, tag="ask_bot"):
    """Ask a bot what it would pick in one's place. It answers in the chat."""

    member: int
    psychic: int | None = None
    """For someone who plays two."""


TableAction: TypeAlias = (
    AddBot
    | Start
    | ToLobby
    | ChooseGame
    | SetOptions
    | ChooseLead
    | UseDeck
    | SetGuestCards
    | Reorder
    | SitOut
    | Kick
    | Leave
    | Lock
    | SendWatchersAway
    | Pause
    | HandOver
    | StandIn
    | TakeBack
    | TakeOver
    | AnswerRequest
    | Rename
    | Chat
    | AskBot
)
