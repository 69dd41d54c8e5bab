"""When a table's bots think, how long they seem to, and what becomes of a move that is late or refused."""

import logging
import zlib
from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.bots.bot import BotContext, Decision
from parlour.bots.registry import BOTS
from parlour.bots.remarks import Remark
from parlour.games.game import Action, Seat
from parlour.table.modes.rehearsal import mind
from parlour.table.state import Table

log = logging.getLogger(__name__)

HURRY_SECONDS = 3.0
COMMENT_SECONDS = 2.0
"""Long enough for the screens to show what a comment is about."""

Sight = Mapping[str, bytes] | None


class BotTask(Struct, frozen=True):
    """All that one bot is given to think about."""

    game: str
    member: int
    view: Any
    eye: int
    name: str
    said: tuple[Remark, ...] | None
    """What the bots have said lately. At instant pace there is no time for comments, and it is `None`."""
    at_random: bool = False
    seed: int | None = None
    """In a mode's game, what the bot's choices follow from, in place of the driver's chance."""

    def context(self, rng: Random, sight: Sight) -> BotContext:
        return BotContext(rng if self.seed is None else Random(self.seed), self.eye, sight, self.name)


class OnlySpeak(Action, frozen=True, tag="only_speak"):
    """The action of a decision that is nothing but its remark."""


class Thinking(Struct, frozen=True):
    tasks: tuple[BotTask, ...]
    until_first_move: bool
    """At instant pace the first move outdates all the others, so the remaining bots need not think."""


class Answer(Struct, frozen=True):
    member: int
    decision: Decision | None


class Plan(Struct, frozen=True):
    """What one bot means to do."""

    state: Any = None
    """The state that it has thought about. Its decision holds for that very object, and for no later one."""
    decision: Decision | None = None
    due: float | None = None
    """When its pause ends. It pauses once for a move, however often it has to think again."""
    at_random: bool = False
    """Its last move was refused."""


_NO_PLAN = Plan()


class Pacing(Struct, frozen=True):
    plans: dict[int, Plan] = {}
    thinking_about: Any = None
    """The state, while the driver has a `Thinking` in hand. There is one at a time."""
    hurry_until: float = 0.0


def task_for(table: Table, member_id: int, *, at_random: bool = False) -> BotTask:
    assert table.match is not None
    state, seed, seat = table.match.state, table.match.known_seed, table.match.players.index(member_id)
    view = table.rules.view(state, seat)
    name = next((member.name for member in table.members if member.id == member_id), "")
    said = None if table.pace == "instant" else tuple(line.remark for line in table.chat if line.remark)
    eye = zlib.crc32(f"{table.code} {member_id}".encode()) if seed is None else mind(seed, seat)
    choices = None if seed is None else mind(eye, table.rules.played(state))
    return BotTask(table.game, member_id, view, eye, name, said, at_random, choices)


def ask(pacing: Pacing, table: Table, bots: list[int], now: float) -> tuple[Pacing, Thinking | None]:
    """Sets to thinking those of `bots` that have not seen the game as it is now, unless they are in their pause."""
    if pacing.thinking_about is not None or table.match is None:
        return pacing, None
    state = table.match.state
    tasks = []
    for bot in bots:
        plan = pacing.plans.get(bot, _NO_PLAN)
        if plan.state is not state and (plan.due is None or plan.due <= now):
            tasks.append(task_for(table, bot, at_random=plan.at_random))
    if not tasks:
        return pacing, None
    return replace(pacing, thinking_about=state), Thinking(tuple(tasks), table.pace == "instant")


def take_answers(pacing: Pacing, table: Table, answers: tuple[Answer, ...], now: float) -> Pacing:
    plans = dict(pacing.plans)
    no_pause = table.pace == "instant" or now < pacing.hurry_until
    for answer in answers:
        plan, decision = plans.get(answer.member, _NO_PLAN), answer.decision
        if decision is None:
            plans[answer.member] = Plan(pacing.thinking_about)
        else:
            due = plan.due if plan.due is not None else now if no_pause else now + decision.pause
            plans[answer.member] = Plan(pacing.thinking_about, decision, due, plan.at_random)
    return replace(pacing, plans=plans, thinking_about=None)


def next_move(pacing: Pacing, state: Any, bots: list[int], now: float) -> tuple[int, Decision] | None:
    """A bot whose pause is over, and whose decision still holds."""
    for bot in bots:
        plan = pacing.plans.get(bot, _NO_PLAN)
        if plan.decision and plan.state is state and plan.due is not None and plan.due <= now:
            return bot, plan.decision
    return None


def next_time(pacing: Pacing, state: Any, bots: list[int], now: float) -> float | None:
    """When the first pause ends. A bot that only waits to think again is asked when the others have answered."""
    plans = (pacing.plans.get(bot, _NO_PLAN) for bot in bots)
    dues = [plan.due for plan in plans if plan.due is not None and (plan.due > now or plan.state is state)]
    return min(dues, default=None)


def moved(pacing: Pacing, bot: int) -> Pacing:
    return replace(pacing, plans={**pacing.plans, bot: _NO_PLAN})


def refused(pacing: Pacing, bot: int) -> Pacing:
    """The bot tries a random move, and if that is refused too, waits until the game changes."""
    plan = pacing.plans[bot]
    again = Plan(plan.state) if plan.at_random else Plan(due=plan.due, at_random=True)
    return replace(pacing, plans={**pacing.plans, bot: again})


def hurry(pacing: Pacing, now: float) -> Pacing:
    """Ends every pause, and those that would begin in the next moments."""
    plans = {bot: plan if plan.due is None else replace(plan, due=now) for bot, plan in pacing.plans.items()}
    return replace(pacing, plans=plans, hurry_until=now + HURRY_SECONDS)


# These two are slow, so a driver runs them outside the table's queue.


def think(thinking: Thinking, rng: Random, sight: Sight = None) -> tuple[Answer, ...]:
    """Has the bots decide. It never raises: a bot that throws plays this move at random."""
    answers = []
    for task in thinking.tasks:
        answers.append(Answer(task.member, _decide(task, task.context(rng, sight))))
        if thinking.until_first_move and answers[-1].decision:
            break
    return tuple(answers)


def advise(task: BotTask, seat: Seat, psychic: int | None, rng: Random, sight: Sight = None) -> Remark | None:
    """What the bot would choose for `seat`, if it has anything to say."""
    give_advice = BOTS[task.game].advise
    try:
        return give_advice(task.view, task.context(rng, sight), seat, psychic) if give_advice else None
    except Exception:
        log.exception("A %s bot failed to give advice", task.game)
        return None


def _decide(task: BotTask, context: BotContext) -> Decision | None:
    bots = BOTS[task.game]
    try:
        if task.at_random:
            action = bots.random(task.view, context.rng)
            return Decision(action) if action else None
        if bots.comment and task.said is not None and (remark := bots.comment(task.view, context, task.said)):
            return Decision(OnlySpeak(), COMMENT_SECONDS, remark)
        return bots.smart(task.view, context)
    except Exception:
        log.exception("A %s bot failed", task.game)
        return None if task.at_random else _decide(replace(task, at_random=True), context)
