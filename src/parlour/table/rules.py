"""Who may do what at a table. Like a game's rules, it is pure."""

from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.bots.bot import Decision
from parlour.games.game import Action, Refusal
from parlour.games.registry import GAMES
from parlour.table import (
    access,
    chat,
    guest_cards,
    limits,
    matches,
    pacing,
    packs,
    refusals,
    seat_requests,
    seating,
    settings,
)
from parlour.table import actions as a
from parlour.table.events import Need, NeedAdvice, NeedDeal, NeedDeck, NeedModeDeal
from parlour.table.messages import Act
from parlour.table.modes import dealing
from parlour.table.modes.mode import Case
from parlour.table.state import Member, Table
from parlour.words.language import ENGLISH

_TABLE_ACTIONS = frozenset(get_args(a.TableAction))
_BETWEEN_GAMES = (a.AddBot, a.Start, a.ChooseGame, a.SetOptions, a.ChooseLead, a.UseDeck, a.SetGuestCards, a.Reorder)
_FOR_ANYONE = (a.Leave, a.TakeBack, a.TakeOver, a.Rename, a.SetGuestCards, a.Chat, a.AskBot)
_FOR_ONESELF = (a.ChooseLead, a.SitOut, a.StandIn)
_IN_ANY_MODE = (a.Leave, a.Rename, a.Chat, a.AskBot, a.Pause, a.Lock, a.SendWatchersAway)
_DECODERS: dict[str, msgspec.json.Decoder[Any]] = {
    name: msgspec.json.Decoder(a.TableAction | game.action_type) for name, game in GAMES.items()
}


class Circumstances(Struct, frozen=True):
    """What an action needs from outside the table's state."""

    now: float
    host: int | None
    present: frozenset[int]
    supplied: Any = None
    """The answer to the action's `need`."""


def read_action(game: str, data: bytes | msgspec.Raw) -> Action | Refusal:
    try:
        action: Action = _DECODERS[game].decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return refusals.malformed(error)
    return action


def forbidden(table: Table, member: Member, action: Action, given: Circumstances) -> Refusal | None:
    """Why this member may not try that at all."""
    if type(action) not in _TABLE_ACTIONS:
        return refusals.STOOD_IN if member.stand_in else None
    allowed = (
        member.id == given.host
        or isinstance(action, _FOR_ANYONE)
        or (isinstance(action, _FOR_ONESELF) and action.member == member.id)
        or (isinstance(action, a.StandIn) and action.member not in given.present)
    )
    if not allowed:
        return refusals.NOT_AWAY if isinstance(action, a.StandIn) else refusals.NOT_HOST
    unseats_owner = isinstance(action, a.HandOver) or (isinstance(action, a.Kick) and action.member == table.owner)
    if unseats_owner and member.id != table.owner:
        return refusals.NOT_OWNER
    if table.live and isinstance(action, _BETWEEN_GAMES):
        return refusals.IN_GAME
    return _forbidden_by_mode(table, action) if table.mode else None


def _forbidden_by_mode(table: Table, action: Action) -> Refusal | None:
    """The story may start again, or go on to another case. Today's séance is dealt once."""
    if isinstance(action, a.Start | a.ToLobby | a.SetOptions):
        is_first_deal = isinstance(action, a.Start) and not table.matches
        return None if is_first_deal or isinstance(table.mode, Case) else refusals.ONE_TRY
    return None if isinstance(action, _IN_ANY_MODE) else refusals.FOR_ONE


def need(table: Table, member: Member, action: Action) -> Need | None:
    """What the driver has to fetch before this action can be applied."""
    match action:
        case a.Start() if table.mode:
            return NeedModeDeal(table.game, table.mode, table.current.options.get("language", ENGLISH))
        case a.Start():
            return NeedDeal(table.current.deck)
        case a.UseDeck() if action.key is not None:
            return NeedDeck(action.key, table.game)
        case a.AskBot() if table.live and action.member in table.bots_in_play:
            seat = table.seat_of(member.id)
            return None if seat is None else NeedAdvice(pacing.task_for(table, action.member), seat, action.psychic)
    return None


def apply(table: Table, member: Member, action: Any, given: Circumstances) -> Table | Refusal:
    """Carries out an action that is not `forbidden`."""
    if type(action) not in _TABLE_ACTIONS:
        return matches.move(table, member.id, action, given.now)
    if isinstance(given.supplied, Refusal):
        return given.supplied
    if getattr(action, "member", None) is None:
        return _apply_to_table(table, member, action, given)
    other = table.member(action.member)
    return refusals.NO_MEMBER if other is None else _apply_to_member(table, member, other, action, given)


def log_entry(action: Action) -> object:
    """A deck's key is a secret, and talk should not outlive the chat, so the log has only the names of those two."""
    return action.__struct_config__.tag if isinstance(action, a.UseDeck | a.Chat) else action


def _apply_to_table(table: Table, member: Member, action: Action, given: Circumstances) -> Table | Refusal:
    match action:
        case a.AddBot():
            return seating.add_bot(table)
        case a.Start():
            table = packs.take_latest(table, given.supplied.deck)
            if table.mode:
                table = seating.seat_for(table, member, dealing.programme(table.game, table.mode))
            return matches.start(table, given.supplied.own, given.supplied.seed, given.present, given.now)
        case a.ToLobby():
            return replace(table, match=None, paused=False) if table.match else refusals.NO_GAME
        case a.ChooseGame():
            return settings.choose_game(table, action.game, action.options or {})
        case a.SetOptions():
            return _in_lobby((settings.set_mode if table.mode else settings.set_options)(table, action.options))
        case a.UseDeck():
            return _in_lobby(packs.give(table, given.supplied))
        case a.ChooseLead():
            return replace(table, lead=None)
        case a.SetGuestCards():
            return guest_cards.set_cards(table, member, action.cards)
        case a.Reorder():
            return seating.reorder(table, action.members)
        case a.Leave():
            return seating.remove(table, member, "left", given.present, given.now)
        case a.Lock():
            return access.lock(table, action.locked, given.present)
        case a.SendWatchersAway():
            return access.send_watchers_away(table)
        case a.AnswerRequest():
            return seat_requests.answer(table, action.request, action.agree, given.present, given.now)
        case a.Rename():
            return seating.rename(table, member, action.name)
        case a.Pause():
            return matches.pause(table, action.paused, given.now)
        case a.TakeBack():
            return seating.stand_in(table, member, False, given.now)
        case a.Chat():
            return chat.say(table, member, action.text)
    raise TypeError(type(action))


def _apply_to_member(
    table: Table, member: Member, other: Member, action: Action, given: Circumstances
) -> Table | Refusal:
    match action:
        case a.ChooseLead():
            return replace(table, lead=other.id) if table.rules.lead_role else refusals.NO_LEAD
        case a.SitOut():
            return table.with_member(replace(other, sitting_out=action.out))
        case a.Kick():
            return seating.remove(table, other, "left" if other is member else "kicked", given.present, given.now)
        case a.HandOver():
            return replace(table, owner=other.id) if other.kind == "person" else refusals.NOT_A_PERSON
        case a.StandIn():
            return seating.stand_in(table, other, True, given.now)
        case a.TakeOver():
            return seat_requests.take_over(table, member, other, given.host, given.present, given.now)
        case a.AskBot():
            if not chat.may_speak(table, member):
                return refusals.SILENT
            return chat.say(table, other, given.supplied) if given.supplied else refusals.NO_ADVICE
    raise TypeError(type(action))


def _in_lobby(table: Table | Refusal) -> Table | Refusal:
    """A result is shown with the options and the deck that it was played with, so changing them puts it away."""
    return table if isinstance(table, Refusal) else replace(table, match=None)


def apply_decision(table: Table, member_id: int, decision: Decision, now: float) -> Table | Refusal:
    """A bot's move, with its remark if it may speak."""
    bot = table.member(member_id)
    assert bot is not None
    if isinstance(decision.action, pacing.OnlySpeak) and decision.remark:
        return chat.say(table, bot, decision.remark)
    moved = matches.move(table, member_id, decision.action, now)
    if isinstance(moved, Refusal) or decision.remark is None:
        return moved
    said = chat.say(moved, bot, decision.remark)
    return moved if isinstance(said, Refusal) else said


def is_outdated(table: Table, member_id: int, act: Act) -> bool:
    """Whether it was meant for an earlier game, or may be among the acts that were applied and since forgotten."""
    if act.match is not None and act.match != table.matches:
        return True
    return act.version is not None and act.version < table.forgotten.get(member_id, 0)


def remember_act(table: Table, member_id: int, act_id: str, version: int) -> Table:
    if table.member(member_id) is None:
        return table
    acts = {**table.acts.get(member_id, {}), act_id: version}
    if len(acts) > limits.REMEMBERED_ACTS:
        table = replace(table, forgotten={**table.forgotten, member_id: acts.pop(next(iter(acts)))})
    return replace(table, acts={**table.acts, member_id: acts})
