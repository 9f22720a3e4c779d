"""A table as one viewer sees it, as plain JSON. `client.messages` describes every field."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from homestretch import games
from homestretch.analysis.review.judge import open_place
from homestretch.core.dice import SIDES
from homestretch.core.engine import MoveValue
from homestretch.core.errors import Untimely
from homestretch.core.game import Game
from homestretch.core.outcome import Outcome
from homestretch.core.remarks import Remark
from homestretch.core.state import Move, State
from homestretch.table import faces, permissions
from homestretch.table.event_text import Language, say
from homestretch.table.line import Line
from homestretch.table.listing import Listing
from homestretch.table.state import (
    ERASED,
    INVITATION,
    Kind,
    Presence,
    Recalled,
    Seat,
    Status,
    Table,
)

Json = dict[str, Any]

_EACH_TAIL = 0.005


def turn(table: Table, player: str, language: Language, now: float, presence: Presence) -> Json:
    """The fields that a roll or a move changes, other than the position."""
    state = table.line.state if table.line and table.turn is not None else None
    bot = table.bot_in_turn
    my_turn = table.turn is not None and table.seats[table.turn].owner == player and not bot
    moves, stuck, can, later = [], {}, [], []
    if state and my_turn and not state.is_chance:
        view = table.game.view
        moves = [{"notation": str(m), "detail": view.move(state, m)} for m in state.legal_moves()]
        whys = view.stuck(state)
        stuck = dict(zip(whys, sentences(table, language, *whys.values()), strict=True))
    for kind, seat, since in permissions.possible(table, player, presence):
        if since <= now:
            can.append({"kind": kind, "seat": seat})
        else:
            later.append({"kind": kind, "seat": seat, "seconds": round(since - now, 2)})
    due_at = None if bot else table.due_at
    return {
        "index": table.index,
        "turn": table.turn,
        "my_turn": my_turn,
        "is_chance": bool(state and state.is_chance),
        "only_bots_left": table.only_bots_left,
        "moves": moves,
        "stuck": stuck,
        "can": can,
        "later": later,
        "seconds_left": None if due_at is None else round(max(0.0, due_at - now), 2),
    }


def whole(table: Table, player: str, language: Language, now: float, presence: Presence) -> Json:
    """Every field. It is for whoever runs the table to fill in the last three."""
    setup, teams, here = table.setup, table.state.teams, presence.here
    return {
        "type": "table",
        "id": setup.id,
        "game": setup.game,
        "options": options(table.game, setup.options),
        "status": table.status,
        "maker": player == table.maker,
        "listed": setup.listed,
        "continued": setup.earlier_moves is not None,
        "hints": table.allows_hints,
        "rated": table.is_rated,
        "tournament": setup.tournament,
        "clock": setup.clock,
        "commitment": table.commitment,
        "foreseeable": table.foreseeable,
        "seats": [
            {
                **holder(seat, player, language),
                "team": teams[number],
                "connected": seat.owner in here,
                "ready": bool(table.line or seat.bot or seat.owner in table.seeds),
                "invited": number in table.invited,
                "away": number in table.away,
                "resigned": number in table.resigned,
                "forfeited": number in table.forfeited,
                "absent": number in table.absent,
            }
            for number, seat in enumerate(table.seats)
        ],
        "spectators": len(here) - sum(owner in here for owner in table.owners),
        "position": table.game.view.position(table.state) if table.line else None,
        "offer": _offer(table, language),
        "outcome": outcome(table.outcome),
        "rematch": table.rematch,
        "series": {"games": table.games_played, "wins": table.wins} if setup.games_before else None,
        **turn(table, player, language, now, presence),
        "warming_up": False,
        "events": [],
        "messages": [],
    }


def events(table: Table, language: Language, since: int, *, positions: bool = True) -> list[Json]:
    """From an index on, as far as they are still recent. They are the same for every viewer."""
    view, told = table.game.view, []
    recent = table.recent[max(0, len(table.recent) - (table.index - since)) :]
    first = table.index - len(recent)
    for index, (each, before, move, after) in enumerate(_with_positions(recent), first):
        particulars = {} if each.seat is None else {"seat": each.seat}
        remarks = [say(code, **particulars) for code in each.phrases if code != Kind.SEED]
        detail = {}
        if move is not None:
            story = view.story(before, move, after)
            # Who made the move comes before it, and what it did to an offer after.
            at = len(remarks) - ("lapse" in each.phrases)
            detail, remarks[at:at] = story.detail, story.remarks
        told.append(
            {
                "index": index,
                "kind": each.kind,
                "seat": each.seat,
                "move": None if move is None else str(move),
                "rolls": each.line.rolls if each.line else 0,
                "detail": detail,
                "sentences": sentences(table, language, *remarks, at=index),
                "position": view.position(after) if positions and after else None,
            }
        )
    return told


def _with_positions(
    recent: tuple[Recalled, ...],
) -> Iterator[tuple[Recalled, State | None, Move | None, State | None]]:
    """Played forwards, as a line keeps few of its positions."""
    last: Line | None = None
    state: State | None = None
    for each in recent:
        before = move = None
        line = each.line
        if line and line.previous and line.move is not None and each.kind in (Kind.ROLL, Kind.MOVE):
            before, move = (
                state if state and line.previous is last else line.previous.state,
                line.move,
            )
            state = line.kept.state if line.kept else before.play(move)
        elif line and line is not last:
            state = line.state
        last = line
        yield each, before, move, state


def holder(seat: Seat, player: str, language: Language) -> Json:
    return {
        "name": language.name(seat.name, seat.colour),
        "colour": seat.colour,
        "face": faces.shown(seat),
        "bot": seat.bot,
        "open": seat.is_open,
        "mine": seat.owner == player,
    }


def listing(listed: Listing, player: str, language: Language) -> Json:
    owners, waits = [seat.owner for seat in listed.seats], listed.waits(player)
    people = {owner for owner in owners if owner and not owner.startswith(ERASED)}
    has_inviter = INVITATION in waits and listed.inviter in people
    is_makers_turn = listed.status == Status.WAITING and not listed.tournament
    return {
        "id": listed.id,
        "game": listed.game,
        "options": options(games.find(listed.game), listed.options),
        "status": listed.status,
        "seats": [holder(seat, player, language) for seat in listed.seats],
        "my_turn": listed.awaits(player),
        "clock": listed.clock,
        "rated": listed.rated,
        "tournament": listed.tournament,
        "continued_after": listed.continued_after,
        "places": listed.places,
        "winners": listed.winners or [],
        "updated_at": listed.updated_at,
        "maker_gone": is_makers_turn and listed.maker_left_at is not None,
        "created_at": listed.created_at,
        "waits": waits,
        "invited_by": owners.index(listed.inviter) if has_inviter else None,
        "result": listed.result,
        "place": listed.place,
        "can_invite": bool(listed.places) and listed.met_others,
    }


def outcome(ended: Outcome | None) -> Json | None:
    if ended is None:
        return None
    return {"places": ended.places, "winners": ended.winners, "termination": ended.termination}


def hints(game: Game[Any], state: State, values: Iterable[MoveValue]) -> list[Json]:
    return [
        {
            "notation": str(each.move),
            "detail": game.view.move(state, each.move),
            "chance": each.worth,
            "place": open_place(game, state),
        }
        for each in values
    ]


def options(game: Game[Any], given: Mapping[str, Any]) -> Json:
    return ({"preset": given["preset"]} if "preset" in given else {}) | game.settle(given)


def board(table: Table) -> Json:
    return board_of(table.game, table.unshuffled_start(), [seat.colour for seat in table.seats])


def board_of(game: Game[Any], state: State, colours: Sequence[str]) -> Json:
    return {"picture": game.view.picture(state, colours), "geometry": game.view.geometry(state)}


def moves(table: Table) -> Json:
    if table.line is None:
        raise Untimely("not-started", "The game has not started yet.")
    played = [str(move) for move in table.line.moves()]
    return {"options": {**table.setup.options, **table.shuffles}, "moves": played}


def figures(table: Table, language: Language) -> list[Json]:
    """What the game counts for each seat, in the moves that stand and were made at this table."""
    steps = table.line.steps()[len(table.setup.earlier_moves or ()) :] if table.line else []
    afters = [*(state for state, _ in steps[1:]), table.state]
    counted = []
    for figure in table.game.figures:
        values = [0] * len(table.seats)
        for (before, move), after in zip(steps, afters, strict=False):
            for seat, amount in figure.of_step(before, move, after):
                values[seat] = figure.combine(values[seat], amount)
        counted.append({"label": language(figure.label), "values": values})
    return counted


def dice(table: Table) -> Json:
    rolls = [
        (state.turn, next(pips for pips, each in state.chance_outcomes().items() if each == move))
        for state, move in (table.line.steps() if table.line else ())
        if state.is_chance
    ]
    counts = Counter(rolls)
    seats = range(len(table.seats) if table.game.has_dice else 0)
    faces = [[counts[seat, pips] for pips in range(1, SIDES + 1)] for seat in seats]
    return {
        "commitment": table.commitment,
        "seeds": table.fair and table.fair.seeds,
        "secret": table.setup.secret if table.outcome else None,
        "rolls": [pips for _, pips in rolls],
        "first_roll": table.first_roll,
        "shuffles": table.shuffles,
        "tallies": [{"faces": each, "usual": usual_range(sum(each))} for each in faces],
    }


def usual_range(count: int) -> tuple[int, int]:
    """How often a fair die shows one face in this many rolls, at least 99 times in 100."""
    low, below = 0, 0.0
    for hits in range(count + 1):
        ways = math.lgamma(count + 1) - math.lgamma(hits + 1) - math.lgamma(count - hits + 1)
        below += math.exp(ways - hits * math.log(SIDES) + (count - hits) * math.log(1 - 1 / SIDES))
        if below <= _EACH_TAIL:
            low = hits + 1
        if below >= 1 - _EACH_TAIL:
            break
    return low, hits


def sentences(
    table: Table, language: Language, *remarks: Remark, at: int | None = None
) -> list[str]:
    """Of the present, or of the event `at` an index. A former holder goes by the seat's colour."""
    colours = [seat.colour for seat in table.seats]
    names = [language.name(seat.name, seat.colour) for seat in table.seats]
    for seat, since in table.held_since.items():
        if at is not None and at < since:
            names[seat] = language.name("", colours[seat])
    return [language.sentence(remark, colours, names) for remark in remarks]


def _offer(table: Table, language: Language) -> Json | None:
    if (offer := table.offer) is None:
        return None
    return {
        "kind": offer.kind,
        "seat": offer.seat,
        "index": offer.index,
        "sentence": sentences(table, language, say(f"offer-{offer.kind}", seat=offer.seat))[0],
        "agreed": sorted(offer.agreed),
        "awaited": table.asked,
    }
