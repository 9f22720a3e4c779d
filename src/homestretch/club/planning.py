"""Making a tournament from its organiser's plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from homestretch.club.tournament import (
    MOST_ROUNDS,
    Terms,
    Tournament,
)
from homestretch.core.errors import Invalid
from homestretch.core.text import clean
from homestretch.table import making
from homestretch.table.permissions.common import OVER_DAYS

NAME_LENGTH = 60
WAIT = 180
"""Seconds for coming to one's table. In play over days, it is the clock's time."""


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    name: str
    system: str
    rounds: int | None
    seats: int | None
    options: Mapping[str, Any]
    clock: int | None
    rated: bool
    automatic: bool
    approval: bool
    wait: int | None


def make(plan: Plan, tournament_id: str, organiser: str, now: float) -> Tournament:
    seats = plan.options.get("players", 2) if plan.seats is None else plan.seats
    if type(seats) is not int or not 2 <= seats <= 4 or plan.options.get("players", seats) != seats:
        raise Invalid("bad-seats", "A tournament's tables have two, three or four seats.")
    if plan.rounds is not None and not 1 <= plan.rounds <= MOST_ROUNDS:
        raise Invalid("bad-rounds", "A tournament has from 1 to {most} rounds.", most=MOST_ROUNDS)
    wait = plan.wait
    if wait is None:
        wait = plan.clock if plan.clock and plan.clock >= OVER_DAYS else WAIT
    terms = Terms(
        plan.game, plan.options, plan.system, seats, plan.clock, plan.rated, wait, plan.approval
    )
    # Whatever a table would refuse is refused now, and not when the first round starts.
    trial = making.make(table_plan(terms, seats), organiser, now).setup
    if not making.SHORTEST_CLOCK <= wait <= making.LONGEST_CLOCK:
        raise Invalid("bad-wait", "The wait for latecomers is from 5 seconds to 14 days.")
    terms = replace(terms, game=trial.game, options=trial.options)
    name = clean(plan.name, NAME_LENGTH)
    return Tournament(
        tournament_id, None, name, organiser, terms, plan.rounds, plan.automatic, now, now
    )


def table_plan(terms: Terms, seats: int) -> making.Plan:
    options, open_seats = {**terms.options, "players": seats}, [making.SeatPlan(open=True)] * seats
    return making.Plan(terms.game, options, open_seats, terms.clock, hints=False, rated=terms.rated)
