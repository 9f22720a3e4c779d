"""The API's routes for making tables and playing at them."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import PlainTextResponse
from msgspec.json import encode

from homestretch.client import messages
from homestretch.server import residents
from homestretch.server.storage import lists
from homestretch.table import record as records
from homestretch.table import view
from homestretch.table.making import Plan, SeatPlan
from homestretch.web.api import attachment, new_router, table_view
from homestretch.web.http import errors
from homestretch.web.http.context import TheCaller, TheHost, TheRoom

_Since = Annotated[int | None, Query(ge=0, description="Give the events from this index on.")]

router = new_router()


@router.post("/tables", status_code=201, response_model=messages.Table)
async def make_table(new: messages.NewTable, host: TheHost, caller: TheCaller) -> Response:
    """Make a table. Its game starts once every seat is taken and every player has added a seed."""
    seats = None if new.seats is None else [_planned(seat) for seat in new.seats]
    ids = {number: seat.resident for number, seat in enumerate(new.seats or ()) if seat.resident}
    guests = await residents.picked(host, new.game, ids)
    plan = Plan(**{**vars(new), "seats": seats})
    return _json(table_view.table(host, await host.create(caller, plan, guests), caller), 201)


@router.get("/tables")
async def my_tables(host: TheHost, caller: TheCaller, response: Response) -> list[messages.Listing]:
    """Your unfinished tables, those that await you first, and the last 20 to end.

    If there are more, the `Link` header gives the next page of `/history`.
    """
    found = await asyncio.to_thread(lists.of_player, host.store.engine, caller.player)
    if found.next:
        response.headers["Link"] = f'<{router.prefix}/history?before={found.next}>; rel="next"'
    return [table_view.listing(each, caller) for each in found.tables]


@router.get("/lobby")
async def lobby(host: TheHost, caller: TheCaller) -> list[messages.Listing]:
    """The unfinished tables that their makers have listed."""
    found = await asyncio.to_thread(lists.lobby, host.store.engine)
    return [table_view.listing(each, caller) for each in found]


@router.get("/tables/{table_id}", response_model=messages.Table)
async def table(room: TheRoom, host: TheHost, caller: TheCaller, since: _Since = None) -> Response:
    """The table as it stands."""
    return _json(table_view.table(host, room, caller, since))


@router.post("/tables/{table_id}/actions", response_model=messages.Ack)
async def act(action: messages.Action, room: TheRoom, host: TheHost, caller: TheCaller) -> Response:
    """Do something at the table. The answer comes once it is on disk."""
    status, answer = await table_view.answer_with_table(host, room, caller, action)
    return _json(answer, status)


@router.post("/tables/{table_id}/messages", status_code=204)
async def say(
    message: messages.NewMessage, room: TheRoom, host: TheHost, caller: TheCaller
) -> None:
    """Say something in the table's chat."""
    await host.chat.say(caller, room, message.id, message.text)


@router.get("/tables/{table_id}/board")
async def board(room: TheRoom) -> messages.Board:
    """The board in the seats' colours, and where things are on it."""
    return messages.Board(**view.board(room.table))


@router.get("/tables/{table_id}/moves")
async def moves(room: TheRoom, host: TheHost, caller: TheCaller) -> messages.Moves:
    """The options and the moves that stand, for a bot that works with the rules."""
    return messages.Moves(**await host.cpu.run(caller, partial(view.moves, room.table)))


@router.get("/tables/{table_id}/dice")
async def dice(room: TheRoom, host: TheHost, caller: TheCaller) -> messages.Dice:
    """The rolls so far and what they come from."""
    return messages.Dice(**await host.cpu.run(caller, partial(view.dice, room.table)))


@router.get("/tables/{table_id}/figures")
async def figures(room: TheRoom, host: TheHost, caller: TheCaller) -> list[messages.Figure]:
    """What the game has counted for each seat so far."""
    counted = await host.cpu.run(caller, partial(view.figures, room.table, caller.voice))
    return [messages.Figure(**each) for each in counted]


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
async def record(room: TheRoom, host: TheHost, caller: TheCaller) -> Response:
    """The record of a game that is over, or so far at a table that allows hints."""
    table = room.table
    text = await host.cpu.run(caller, lambda: str(records.record_of(table)))
    return PlainTextResponse(text, headers=attachment(f"{table.setup.game}-{table.id}.txt"))


@router.post("/tables/{table_id}/hints")
async def hints(room: TheRoom, host: TheHost, caller: TheCaller) -> list[messages.Hint]:
    """Your best few moves, the best first. The table and the record are told that you asked."""
    state, values = await host.hints(caller, room)
    return [messages.Hint(**each) for each in view.hints(room.table.game, state, values)]


def _planned(seat: messages.NewSeat) -> SeatPlan:
    return SeatPlan(seat.name, seat.colour, seat.bot, seat.open or bool(seat.resident), seat.face)


def _json(content: object, status: int = 200) -> Response:
    """A table's views are plain JSON already. Tests hold them to the models."""
    headers = errors.RETRY if status == 429 else None
    return Response(encode(content), status, headers, "application/json")
