"""What a player does with their profile: changing it, and signing devices in to it and out."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import sqlalchemy as sa

from homestretch.core.errors import Forbidden
from homestretch.core.text import clean
from homestretch.server.host import Host
from homestretch.server.limits import Allowance, Caller
from homestretch.server.storage import codes, devices, profiles
from homestretch.server.storage.devices import Device
from homestretch.server.storage.profiles import Profile
from homestretch.server.storage.schema import holders, passkeys, uploads
from homestretch.server.upkeep import joining
from homestretch.table import faces
from homestretch.table.seating import NAME_LENGTH
from homestretch.table.state import Seat

T = TypeVar("T")

Joining = Literal["yes", "if-asked", "no"]

_MOST_DEVICES = 50
_JOIN_AWAITED_SECONDS = 10
_SHORT_ID = 16

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Prospect:
    """What signing in with a code would do."""

    name: str
    face: str
    already: bool
    joining: Joining
    games: int
    """The tables and uploads of whoever the device is now."""


@dataclass(frozen=True, slots=True)
class Overview:
    name: str
    face: str
    recovery_at: float | None
    passkeys: Sequence[sa.Row[Any]]


class Profiles:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._writes = Allowance(host.limits.address_profile_writes, "too-many-requests")
        self._guesses = Allowance(host.limits.address_wrong_codes, "too-many-guesses")
        self._joining: set[asyncio.Task[None]] = set()

    async def writing(self, caller: Caller, work: Callable[[sa.Connection, float], T]) -> T:
        """One transaction, out of the address's allowance. `work` is also given the time."""

        self._writes.take(caller.address)
        return await self.host.store.update(lambda db: work(db, self.host.now()))

    async def read(self, player: str) -> Profile | None:
        return await self.host.store.query(profiles.read, player)

    async def overview(self, player: str) -> Overview:
        def read(db: sa.Connection) -> Overview:
            keys = db.execute(passkeys.select().filter_by(player=player).order_by("created_at"))
            made_at = codes.recovery_made_at(db, player)
            return Overview(*profiles.name_and_face(db, player), made_at, keys.all())

        return await self.host.store.query(read)

    async def change(
        self, caller: Caller, name: str | None, face: str | None, more: Profile
    ) -> Profile:
        """The settings and puzzles of `more` are added to those that are there."""
        name = name and clean(caller.allowed_name(name), NAME_LENGTH)
        face = face and faces.check(face, Seat(""))

        def change(db: sa.Connection, now: float) -> Profile:
            old = profiles.enrol(db, device_of(caller), now)
            new = Profile(
                old.name if name is None else name,
                old.face if face is None else face,
                {**old.settings, **more.settings},
                old.with_puzzles(more.puzzles),
            )
            if more.settings or more.puzzles:
                profiles.check_size(new)
            profiles.write(db, caller.player, new)
            return new

        return await self.writing(caller, change)

    async def new_code(self, caller: Caller, *, recovery: bool = False) -> str:
        def add(db: sa.Connection, now: float) -> str:
            profiles.enrol(db, device := device_of(caller), now)
            if recovery:
                return codes.replace_recovery(db, caller.player, now)
            return codes.add_sign_in(db, device, now)

        return await self.writing(caller, add)

    async def devices(self, caller: Caller) -> list[dict[str, Any]]:
        """The caller's own first. A guest's is not stored, and is listed all the same."""
        now = self.host.now()
        rows = await self.host.store.query(devices.of_player, caller.player)
        found = [(row.id, row.label, row.created_at, row.used_at) for row in rows]
        listed = [
            {"id": device[:_SHORT_ID], "label": label, "this": device == caller.device}
            | {"signed_in_at": since, "used_at": now if device == caller.device else used_at}
            for device, label, since, used_at in found or [(caller.device, caller.agent, now, now)]
        ]
        return sorted(listed, key=lambda each: not each["this"])

    async def sign_out(self, caller: Caller, short_id: str) -> None:
        """Nothing happens unless it is one of the caller's devices."""

        def sign_out(db: sa.Connection, now: float) -> None:
            profiles.enrol(db, device_of(caller), now)
            theirs = devices.of_player(db, caller.player)
            devices.sign_out(db, [row.id for row in theirs if row.id[:_SHORT_ID] == short_id])

        await self.writing(caller, sign_out)
        await self.host.devices.catch_up()

    async def prospect(self, caller: Caller, typed: str) -> Prospect:
        """It leaves the code unused."""
        player = await self._owner(caller, codes.read(typed))

        def read(db: sa.Connection) -> Prospect:
            count = sa.select(sa.func.count())
            theirs = (each == caller.player for each in (holders.c.player, uploads.c.owner))
            games = sum(db.execute(count.where(each)).scalar_one() for each in theirs)
            name, face = profiles.name_and_face(db, player)
            return Prospect(name, face, player == caller.player, _joining(db, caller), games)

        return await self.host.store.query(read)

    async def sign_in(self, caller: Caller, typed: str, new_id: str, *, join: bool) -> str:
        """The caller's device becomes `new_id`, and the code's player, who is returned."""
        player = await self._owner(caller, code := codes.read(typed))

        def sign_in(db: sa.Connection, now: float) -> bool:
            is_there = player in profiles.lock(db, player, caller.player)
            profiles.enrol(db, device_of(caller), now)
            # Asked again, as it may have been used or replaced before the lock was taken.
            works = codes.owner(db, code, now) if codes.is_recovery(code) else None
            if not (is_there and (works == player or codes.use(db, code, now))):
                raise _wrong_code(code)
            allowed = "no" if player == caller.player else _joining(db, caller)
            if joins := allowed == "yes" or (allowed == "if-asked" and join):
                profiles.join(db, caller.player, player)
                joining.begin(db, caller.player, player, now)
            new = Device(new_id, player, caller.agent)
            devices.replace(db, caller.device, new, now, same=joins or player == caller.player)
            others = [row.id for row in devices.of_player(db, player) if row.id != new_id]
            if surplus := others[_MOST_DEVICES - 1 :]:
                devices.sign_out(db, surplus)
            return joins

        if await self.writing(caller, sign_in):
            self._joining.add(task := asyncio.create_task(self._join(caller.player, player)))
            task.add_done_callback(self._joining.discard)
            # The device must get its answer, and with it its cookie, however many games it has.
            await asyncio.wait([task], timeout=_JOIN_AWAITED_SECONDS)
        return player

    async def _join(self, old: str, new: str) -> None:
        try:
            await self.host.join(old, new)
        except Exception:
            logger.exception("a guest's games have not all moved, which will be tried again")

    async def _owner(self, caller: Caller, code: str) -> str:
        # Taken first and given back, so that guesses sent together are counted too.
        self._guesses.take(caller.address)
        if player := await self.host.store.query(codes.owner, code, self.host.now()):
            self._guesses.charge(caller.address, -1)
            return player
        raise _wrong_code(code)


def device_of(caller: Caller) -> Device:
    return Device(caller.device, caller.player, caller.agent)


def _joining(db: sa.Connection, caller: Caller) -> Joining:
    """Games that would be lost come along. A profile that other devices use is never taken."""
    if any(row.id != caller.device for row in devices.of_player(db, caller.player)):
        return "no"
    has_passkey = db.scalar(sa.select(sa.exists().where(passkeys.c.player == caller.player)))
    return "if-asked" if has_passkey or codes.recovery_made_at(db, caller.player) else "yes"


def _wrong_code(code: str) -> Forbidden:
    if codes.is_recovery(code):
        return Forbidden("wrong-code", "That recovery code is wrong, or has been replaced.")
    return Forbidden("wrong-code", "That code is wrong, used or too old. Make a new one.")
