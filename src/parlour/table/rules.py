"""Who may do what at a table. Like a game's rules, it is pure."""

from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.bots.bot import Decision, Remark
from parlour.games.game import Action, Cards, Refusal
from parlour.games.registry import GAMES
from parlour.table import actions as a
from parlour.table import chat, limits, matches, refusals, seating, settings
from parlour.table.state import GivenDeck, Member, Table

_TABLE_ACTIONS = frozenset(get_args(a.TableAction))
_BETWEEN_GAMES = (a.AddBot, a.Start, a.ChooseGame, a.SetOptions, a.ChooseLead, a.UseDeck, a.Reorder)
_FOR_ANYONE = (a.Leave, a.TakeBack, a.TakeOver, a.Chat, a.AskBot)
_FOR_ONESELF = (a.ChooseLead, a.SitOut, a.StandIn)
_DECODERS: dict[str, msgspec.json.Decoder[Any]] = {
    name: msgspec.json.Decoder(a.TableAction | game.action_type) for name, game in GAMES.items()
}


class Circumstances(Struct, frozen=True):
    """What an action needs from outside the table's state."""

    now: float
    host: int | None
    present: frozenset[int]
    seed: int = 0
    own: Cards = {}
    deck: GivenDeck | None = None
    advice: Remark | None = None


def read_action(game: str, data: bytes | msgspec.Raw) -> Action | Refusal:
    try:
        action: Action = _DECODERS[game].decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return refusals.malformed(error)
    return action


def apply(table: Table, member: Member, action: Any, given: Circumstances) -> Table | Refusal:
    if type(action) not in _TABLE_ACTIONS:
        return refusals.STOOD_IN if member.stand_in else matches.move(table, member.id, action, given.now)
    if refusal := forbidden(table, member, action, given):
        return refusal
    if getattr(action, "member", None) is None:
        return _apply_to_table(table, member, action, given)
    other = table.member(action.member)
    return refusals.NO_MEMBER if other is None else _apply_to_member(table, member, other, action, given)


def forbidden(table: Table, member: Member, action: Action, given: Circumstances) -> Refusal | None:
    allowed = (
        member.id == given.host
        or isinstance(action, _FOR_ANYONE)
        or (isinstance(action, _FOR_ONESELF) and action.member == member.id)
        or (isinstance(action, a.StandIn) and action.member not in given.present)
    )
    if not allowed:
        return refusals.NOT_AWAY if isinstance(action, a.StandIn) else refusals.NOT_HOST
    return refusals.IN_GAME if table.live and isinstance(action, _BETWEEN_GAMES) else None


def _apply_to_table(table: Table, member: Member, action: Action, given: Circumstances) -> Table | Refusal:
    match action:
        case a.AddBot():
            return seating.add_bot(table)
        case a.Start():
            return matches.start(table, given.own, given.seed, given.now)
        case a.ToLobby():
            return replace(table, match=None, paused=False) if table.match else refusals.NO_GAME
        case a.ChooseGame():
            return settings.choose_game(table, action.game)
        case a.SetOptions():
            return _in_lobby(settings.set_options(table, action.options))
        case a.UseDeck():
            return _in_lobby(table.with_settings(deck=given.deck))
        case a.ChooseLead():
            return replace(table, lead=None)
        case a.Reorder():
            return seating.reorder(table, action.members)
        case a.Leave():
            return seating.remove(table, member, "left", min(given.present - {member.id}, default=None), given.now)
        case a.Lock():
            return replace(table, locked=action.locked)
        case a.Pause():
            return matches.pause(table, action.paused, given.now)
        case a.TakeBack():
            return take_back(table, member.id, given.now)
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
            return seating.remove(table, other, "left" if other is member else "kicked", member.id, given.now)
        case a.HandOver():
            return replace(table, host=other.id) if other.kind == "person" else refusals.NOT_A_PERSON
        case a.StandIn():
            return seating.stand_in(table, other, True, given.now)
        case a.TakeOver():
            return seating.take_over(table, member, other, given.now)
        case a.AskBot():
            if not chat.may_speak(table, member):
                return refusals.SILENT
            return chat.say(table, other, given.advice) if given.advice else refusals.NO_ADVICE
    raise TypeError(type(action))


def _in_lobby(table: Table | Refusal) -> Table | Refusal:
    """A result is shown with the options and the deck that it was played with, so changing them puts it away."""
    return table if isinstance(table, Refusal) else replace(table, match=None)


def take_back(table: Table, member_id: int, now: float) -> Table | Refusal:
    member = table.member(member_id)
    return refusals.NO_MEMBER if member is None else seating.stand_in(table, member, False, now)


def apply_decision(table: Table, member_id: int, decision: Decision, now: float) -> Table | Refusal:
    """A bot's move. It may come too late, when its person is back."""
    bot = table.member(member_id)
    if bot is None or not bot.played_by_server:
        return refusals.NOT_A_BOT
    moved = matches.move(table, member_id, decision.action, now)
    if isinstance(moved, Refusal) or decision.remark is None:
        return moved
    said = chat.say(moved, bot, decision.remark)
    return moved if isinstance(said, Refusal) else said


def remember_act(table: Table, member_id: int, act_id: str, version: int) -> Table:
    acts = {**table.acts.get(member_id, {}), act_id: version}
    if len(acts) > limits.REMEMBERED_ACTS:
        del acts[next(iter(acts))]
    return replace(table, acts={**table.acts, member_id: acts})
