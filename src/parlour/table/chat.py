"""The table's talk, as far as the game allows it."""

from msgspec.structs import replace

from parlour.bots.remarks import Guess, Remark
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
    number = table.lines_said + 1
    if isinstance(what, str):
        text = names.read_chat(what)
        if isinstance(text, Refusal):
            return text
        line = ChatLine(number, member.id, member.name, text)
    else:
        line = ChatLine(number, member.id, member.name, remark=what, to=_addressee(table, what))
    return replace(table, chat=_with_line(table.chat, line), lines_said=number)


def _addressee(table: Table, remark: Remark) -> str:
    member = table.member(table.match.players[remark.seat]) if table.match and not isinstance(remark, Guess) else None
    return member.name if member else ""


def _with_line(lines: tuple[ChatLine, ...], new: ChatLine) -> tuple[ChatLine, ...]:
    """People's lines and bots' remarks have a limit each, so that neither pushes the other out."""
    alike = [line for line in lines if (line.remark is None) == (new.remark is None)]
    if len(alike) >= (limits.PEOPLES_LINES if new.remark is None else limits.REMARKS):
        lines = tuple(line for line in lines if line is not alike[0])
    return (*lines, new)
