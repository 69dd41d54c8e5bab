"""The table's talk, as far as the game allows it."""

from msgspec.structs import replace

from parlour.bots.bot import Remark
from parlour.games.game import Refusal
from parlour.table import limits, names, refusals
from parlour.table.messages import ChatLine
from parlour.table.state import Member, Table


def may_speak(table: Table, member: Member) -> bool:
    match = table.live
    if match is None:
        return True
    if member.id in match.players:
        return table.rules.may_speak(match.state, match.players.index(member.id))
    # A ghost who left and came back still knows the answers.
    return member.side != "lead" and table.rules.may_speak(match.state, None)


def say(table: Table, member: Member, what: str | Remark) -> Table | Refusal:
    if not may_speak(table, member):
        return refusals.SILENT
    number = table.chat[-1].id + 1 if table.chat else 1
    if isinstance(what, Remark):
        line = ChatLine(number, member.id, member.name, remark=what)
    else:
        text = names.read_chat(what)
        if isinstance(text, Refusal):
            return text
        line = ChatLine(number, member.id, member.name, text)
    return replace(table, chat=(*table.chat, line)[-limits.CHAT_LINES :])
