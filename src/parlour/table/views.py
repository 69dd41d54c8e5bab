"""What each connection is shown of a table."""

from collections.abc import Iterable

from parlour.table import access, chat, guest_cards, limits, matches
from parlour.table.live import LiveTable
from parlour.table.messages import ClockView, MemberView, RequestView, SharedView, encode
from parlour.table.modes import dealing
from parlour.table.state import Member, Table


def render(live: LiveTable, viewers: Iterable[int], now: float) -> dict[int, bytes]:
    """The `View` for each of these members and watchers. What they have in common is encoded once."""
    table = live.table
    shared = encode(_shared(live, now))[:-1]
    game_view, match = table.rules.view, table.match
    views = {}
    for viewer in viewers:
        if viewer not in views:
            member, seat = table.member(viewer), table.seat_of(viewer)
            own = {
                "you": member and viewer,
                "seat": seat,
                "may_speak": member is not None and chat.may_speak(table, member),
                "devices": member.devices if member else 0,
                "watcher_pass": None if member else access.pass_for(table, viewer),
                "guest_cards": guest_cards.view(table, member),
                "play": game_view(match.state, seat) if match else None,
            }
            views[viewer] = b"%b,%b" % (shared, encode(own)[1:])
    return views


def _shared(live: LiveTable, now: float) -> SharedView:
    table, present = live.table, live.present
    rules, match, playing, settings = table.rules, table.match, table.live, table.current
    deck = settings.deck.summary if settings.deck else None
    players = match.players if match else ()
    return SharedView(
        version=live.version,
        phase=table.phase,
        code=table.code,
        game=table.game,
        match=table.matches,
        pace=table.pace,
        options=settings.options,
        mode=dealing.view(table),
        deck=deck,
        members=tuple([_member(member, present) for member in table.members]),
        departed=tuple([_member(member, present) for member in table.former if member.id in players]),
        owner=table.owner,
        host=live.host,
        lead=table.lead if rules.lead_role else None,
        locked=table.locked,
        watchers=len([viewer for viewer in present if viewer < 0]),
        requests=tuple([RequestView(ask.id, ask.member, None if ask.token else ask.asker) for ask in table.requests]),
        paused=table.paused,
        cannot_start=None if playing else matches.cannot_start(table, deck.counts if deck else {}),
        players=players,
        lead_seat=match.lead if match else None,
        waiting_for=rules.waiting_for(playing.state) if playing else (),
        clock=_clock(table, now),
        chat=table.chat[-limits.SHOWN_LINES :],
    )


def _clock(table: Table, now: float) -> ClockView | None:
    if (clock := table.clock) is None:
        return None
    timer = clock.timer
    return ClockView(timer.kind, timer.id, timer.seconds, round(clock.left_at(now), 2), clock.since is not None)


def _member(member: Member, present: frozenset[int]) -> MemberView:
    away = member.kind != "bot" and member.id not in present
    bot = member.kind != "person"
    return MemberView(member.id, member.name, bot, away, member.stand_in, member.sitting_out, member.wins, member.games)
