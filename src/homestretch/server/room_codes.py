"""Giving waiting tables their room codes, and finding a table or a tournament by its code."""

import asyncio
import secrets
from contextlib import suppress

import sqlalchemy as sa

from homestretch.core.errors import Invalid, NotFound, OverLimit
from homestretch.server.limits import Allowance, Caller, Limits
from homestretch.server.storage.schema import tables, tournaments
from homestretch.server.storage.store import Store
from homestretch.table import room_code
from homestretch.table.room_code import TOURNAMENT_LENGTH
from homestretch.table.state import Status

_WAITING = tables.c.status == Status.WAITING
_EVERYONE = ""


class RoomCodes:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._address_guesses = Allowance(limits.address_code_guesses, "too-many-guesses")
        # Without it, someone with many addresses could try every code.
        self._all_guesses = Allowance(limits.code_guesses, "too-many-guesses")

    async def of(self, table_id: str) -> str | None:
        """It is made when it is first asked for. A table that is not waiting has none."""
        return await asyncio.to_thread(self._code, table_id)

    async def find(self, caller: Caller, typed: str) -> tuple[str, str]:
        """The table's id and code."""
        if (code := room_code.read(typed)) is None:
            raise Invalid("bad-code", "A room code has {count} digits.", count=room_code.LENGTH)
        query = sa.select(tables.c.id).where(tables.c.code == code, _WAITING)
        if (table_id := await self._guess(caller, query)) is None:
            raise NotFound(
                "no-such-code",
                "No table is waiting with that code. If its game has started, ask for the link.",
            )
        return table_id, code

    async def find_tournament(self, caller: Caller, typed: str) -> str:
        if (code := room_code.read(typed, TOURNAMENT_LENGTH)) is None:
            raise Invalid(
                "bad-code", "A tournament's code has {count} digits.", count=TOURNAMENT_LENGTH
            )
        query = sa.select(tournaments.c.id).where(tournaments.c.code == code)
        if (found := await self._guess(caller, query)) is None:
            raise NotFound(
                "no-such-code", "No tournament has that code. If it is over, ask for the link."
            )
        return found

    async def _guess(self, caller: Caller, query: sa.Select[str]) -> str | None:
        """Past the limit a right one is refused too, or it would show."""
        limits = ((self._address_guesses, caller.address), (self._all_guesses, _EVERYONE))
        if not all(allowance.has_room(client) for allowance, client in limits):
            raise OverLimit(
                "too-many-guesses",
                "Too many wrong codes have been tried. Wait a few minutes, or ask for the link.",
            )
        # Charged first, so that guesses which are sent together all count.
        for allowance, client in limits:
            allowance.charge(client, 1)
        if found := await asyncio.to_thread(self._one, query):
            for allowance, client in limits:
                allowance.charge(client, -1)
        return found

    def _code(self, table_id: str) -> str | None:
        this = (tables.c.id == table_id) & _WAITING
        while (code := self._one(sa.select(sa.func.coalesce(tables.c.code, "")).where(this))) == "":
            drawn = f"{secrets.randbelow(10**room_code.LENGTH):0{room_code.LENGTH}}"
            # Another table may have that code, and another server may have got here first.
            with suppress(sa.exc.IntegrityError), self._store.writing() as db:
                db.execute(tables.update().where(this, tables.c.code.is_(None)).values(code=drawn))
        return code

    def _one(self, query: sa.Select[str]) -> str | None:
        with self._store.engine.begin() as db:
            return db.scalar(query)
