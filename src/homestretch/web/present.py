"""Tables as the API shows them to one player."""

import threading
from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from cachetools import LRUCache
from pydantic import TypeAdapter

from homestretch import games
from homestretch.client import messages
from homestretch.core.dice import SIDES
from homestretch.core.remarks import Remark
from homestretch.core.state import State
from homestretch.core.view import View
from homestretch.server import export, tally, telling, umpire
from homestretch.server.hosting import memory
from homestretch.server.hosting.host import Host
from homestretch.server.hosting.rooms import Room
from homestretch.server.refusals import Untimely
from homestretch.server.seats import Seat
from homestretch.server.storage.lists import Listing
from homestretch.server.table import Event, Table
from homestretch.web.context import Viewer
from homestretch.web.languages import Translator

_MOST_GROUNDS = 2000
_MOVES = TypeAdapter(list[messages.Move])


class _Telling:
    """What every view of one event shares, worked out once."""

    def __init__(self, table: Table, event: Event) -> None:
        self.event = event
        self.seats = table.seats
        self.story = telling.story(table, event)
        self.told: dict[tuple[Translator, bool], messages.Event] = {}
        self._view = table.game.view

    @cached_property
    def position(self) -> messages.Detail | None:
        return self._view.position(self.event.after) if self.event.after else None


class _Lately(threading.local):
    """Everyone at a table is told of an action within moments, so these need not be large."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.tellings: LRUCache[int, _Telling] = LRUCache(512)
        self.views: LRUCache[tuple[object, ...], messages.Table] = LRUCache(256)
        self.possible: dict[Hashable, list[messages.Possible]] = {}


_lately = _Lately()
memory.CACHES.append(_lately.forget)


def table_view(
    host: Host, room: Room, reader: Viewer, since: int | None = None, heard: int = 0
) -> messages.Table:
    """With the events from index `since`, and the chat from number `heard`."""
    passing = _seconds_left(room.table, host.now()), host.is_warming_up(room.table)
    recent = room.table.recent
    if not recent or recent[-1].action.player != reader.player:
        return _table_view(room, reader, since, heard, *passing)
    # Whoever acts over a WebSocket gets the same view twice: as the answer, and as news.
    key = (room.stamp, reader.player, reader.voice, since, heard, *passing)
    if (view := _lately.views.pop(key, None)) is None:
        view = _lately.views[key] = _table_view(room, reader, since, heard, *passing)
    return view


def _table_view(
    room: Room,
    reader: Viewer,
    since: int | None,
    heard: int,
    seconds_left: float | None,
    warming_up: bool,
) -> messages.Table:
    table, connected, view = room.table, room.connected, room.table.game.view
    player, voice = reader.player, reader.voice
    state = table.line.state if table.line else None
    my_turn = table.turn in table.seats_of(player) and not table.bot_in_turn
    choosing = state if state and my_turn and not state.is_chance else None
    return messages.Table(
        id=table.id,
        game=table.setup.game,
        options=_options(table.setup.game, table.setup.options),
        status=table.status,
        index=table.index,
        maker=player == table.maker,
        listed=table.setup.listed,
        continued=table.setup.earlier_moves is not None,
        hints=table.allows_hints,
        seats=_seats(table, reader, connected),
        spectators=len(connected.keys() - table.owners),
        turn=table.turn,
        my_turn=my_turn,
        is_chance=bool(state and table.outcome is None and state.is_chance),
        only_bots_left=table.only_bots_left,
        position=_telling(table, table.recent[-1]).position if state else None,
        moves=_choices(view, choosing) if choosing else [],
        stuck={
            piece: _sentence(voice, table, why)
            for piece, why in (view.stuck(choosing) if choosing else {}).items()
        },
        can=_possible(table, player, connected),
        offer=_offer(voice, table),
        clock=table.setup.clock,
        seconds_left=seconds_left,
        warming_up=warming_up,
        commitment=table.commitment,
        outcome=_outcome(table),
        rematch=table.rematch,
        events=[
            _event(voice, table, event, with_position=since is not None)
            for event in table.events_from(since or 0)
        ],
        messages=[
            messages.Message(
                number=said.number,
                seat=said.seat,
                name=voice("Spectator")
                if said.seat is None
                else voice.name(said.name, table.seats[said.seat].colour),
                text=said.text,
                mine=said.player == player,
            )
            for said in room.messages
            if said.number >= heard
        ],
    )


def listing(listed: Listing, reader: Viewer) -> messages.Listing:
    return messages.Listing(
        id=listed.id,
        game=listed.game,
        options=_options(listed.game, listed.options),
        status=listed.status,
        seats=[messages.Holder(**_holder(seat, reader)) for seat in listed.seats],
        my_turn=listed.awaits(reader.player),
        clock=listed.clock,
        places=listed.places,
        winners=listed.winners or [],
        updated_at=listed.updated_at,
    )


def board(table: Table) -> messages.Board:
    start, view = table.unshuffled_start(), table.game.view
    colours = [seat.colour for seat in table.seats]
    return messages.Board(picture=view.picture(start, colours), geometry=view.geometry(start))


def moves(table: Table) -> messages.Moves:
    if table.line is None:
        raise Untimely("not-started", "The game has not started yet.")
    played = [str(move) for _, move in table.line.steps()]
    return messages.Moves(options={**table.setup.options, **table.shuffles}, moves=played)


def dice(table: Table) -> messages.Dice:
    rolls = list(tally.rolls(table))
    counts = Counter(rolls)
    faces = [
        [counts[seat, pips] for pips in range(1, SIDES + 1)] for seat in range(len(table.seats))
    ]
    return messages.Dice(
        commitment=table.commitment,
        seeds=list(table.fair.seeds) if table.fair else None,
        secret=table.setup.secret if table.outcome else None,
        rolls=[pips for _, pips in rolls],
        first_roll=export.first_roll(table),
        shuffles=dict(table.shuffles),
        tallies=[
            messages.Tally(faces=each, usual=tally.usual_range(sum(each)))
            for each in faces
            if table.game.has_dice
        ],
    )


def _options(game: str, options: Mapping[str, Any]) -> dict[str, messages.Value]:
    shuffled = games.find(game).shuffled
    return _settled(game, tuple([pair for pair in options.items() if pair[0] not in shuffled]))


@lru_cache(256)
def _settled(game: str, given: tuple[tuple[str, Any], ...]) -> dict[str, messages.Value]:
    options = dict(given)
    preset = {"preset": options["preset"]} if "preset" in options else {}
    return preset | games.find(game).settle(options)


def _possible(table: Table, player: str, connected: Mapping[str, float]) -> list[messages.Possible]:
    known, grounds = _lately.possible, umpire.grounds(table, player, connected)
    if (found := known.get(grounds)) is None:
        if len(known) >= _MOST_GROUNDS:
            known.clear()
        asked = umpire.open_to(table, player, connected)
        found = known[grounds] = [messages.Possible(kind=r.kind, seat=r.seat) for r in asked]
    return found


def _choices(view: View[Any], state: State) -> list[messages.Move]:
    moves = [{"notation": str(m), "detail": view.move(state, m)} for m in state.legal_moves()]
    return _MOVES.validate_python(moves)


def _holder(seat: Seat, reader: Viewer) -> dict[str, Any]:
    return {
        "name": reader.voice.name(seat.name, seat.colour),
        "colour": seat.colour,
        "bot": seat.bot,
        "open": seat.is_open,
        "mine": seat.owner == reader.player,
    }


def _seats(table: Table, reader: Viewer, connected: Mapping[str, float]) -> list[messages.Seat]:
    teams = (table.line.state if table.line else table.unshuffled_start()).teams
    return [
        messages.Seat(
            **_holder(seat, reader),
            team=teams[number],
            connected=seat.owner in connected,
            ready=bool(table.line or seat.bot or seat.owner in table.seeds),
            away=number in table.away,
            resigned=number in table.resigned,
        )
        for number, seat in enumerate(table.seats)
    ]


def _sentence(voice: Translator, table: Table, remark: Remark) -> str:
    names = [voice.name(seat.name, seat.colour) for seat in table.seats]
    return voice.sentence(remark, [seat.colour for seat in table.seats], names)


def _telling(table: Table, event: Event) -> _Telling:
    # An entry holds on to its event, so no other can have that id meanwhile.
    told = _lately.tellings.get(id(event))
    if told is None or told.seats is not table.seats:
        told = _lately.tellings[id(event)] = _Telling(table, event)
    return told


def _event(voice: Translator, table: Table, event: Event, *, with_position: bool) -> messages.Event:
    shared = _telling(table, event)
    if (voice, with_position) not in shared.told:
        shared.told[voice, with_position] = messages.Event(
            index=event.action.index,
            kind=event.action.kind,
            seat=event.action.seat,
            move=None if event.move is None else str(event.move),
            detail=shared.story.detail,
            sentences=[_sentence(voice, table, remark) for remark in shared.story.remarks],
            position=shared.position if with_position else None,
        )
    return shared.told[voice, with_position]


def _offer(voice: Translator, table: Table) -> messages.Offer | None:
    if (offer := table.offer) is None or table.outcome:
        return None
    sentence = _sentence(voice, table, telling.say(f"offer-{offer.kind}", seat=offer.seat))
    return messages.Offer(
        kind=offer.kind, seat=offer.seat, sentence=sentence, agreed=sorted(offer.agreed)
    )


def _outcome(table: Table) -> messages.Outcome | None:
    if (outcome := table.outcome) is None:
        return None
    return messages.Outcome(
        places=list(outcome.places) if outcome.places else None,
        winners=list(outcome.winners),
        termination=outcome.termination,
    )


def _seconds_left(table: Table, now: float) -> float | None:
    if table.due_at is None or table.bot_in_turn:
        return None
    return round(max(0.0, table.due_at - now), 2)
