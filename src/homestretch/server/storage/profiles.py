"""A player's name, face, settings and puzzle progress, which follow them from device to device."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

import sqlalchemy as sa

from homestretch.core.errors import OverLimit
from homestretch.server.storage import devices, schema
from homestretch.server.storage.common import upsert
from homestretch.server.storage.devices import Device
from homestretch.server.storage.reading import build
from homestretch.server.storage.schema import profiles, seats, tables
from homestretch.table import faces

MOST_SETTINGS = 40
MOST_PUZZLES = 5_000


@dataclass(frozen=True, slots=True)
class Profile:
    name: str = ""
    face: str = ""
    settings: Mapping[str, bool | str] = field(default_factory=dict)
    puzzles: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By game and puzzle: `tried`, `helped` or `solved`."""

    def with_puzzles(self, more: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, str]]:
        """Only the first solving of each counts."""
        merged = {game: dict(results) for game, results in self.puzzles.items()}
        for game, results in more.items():
            for puzzle, result in results.items():
                if merged.setdefault(game, {}).get(puzzle, "tried") == "tried":
                    merged[game][puzzle] = result
        return merged


def read(db: sa.Connection, player: str) -> Profile | None:
    row = db.execute(profiles.select().filter_by(id=player)).mappings().first()
    return None if row is None else build(Profile, row)


def name_and_face(db: sa.Connection, player: str) -> tuple[str, str]:
    """The profile's, or where it has none those of the latest seat that had a name."""
    profile = read(db, player) or Profile()
    if profile.name:
        return profile.name, faces.of_resident(profile.name) or profile.face
    named = (seats.c.owner == player) & (seats.c.name != "")
    query = sa.select(seats.c.name, seats.c.face).join(tables).where(named)
    latest = query.order_by(tables.c.created_at.desc(), seats.c.seat).limit(1)
    name, face = db.execute(latest).first() or ("", "")
    return name, faces.of_resident(name) or profile.face or face


def lock(db: sa.Connection, *players: str) -> list[str]:
    """Whatever signs a profile's devices in or out holds this. Gives those that have a profile."""
    chosen = sa.select(profiles.c.id).where(profiles.c.id.in_(players)).order_by(profiles.c.id)
    return list(db.scalars(chosen.with_for_update()))


def enrol(db: sa.Connection, device: Device, now: float) -> Profile:
    """Lock the device's profile. A guest gets one, with this as its first device."""
    new = upsert(db, profiles).values(id=device.player, created_at=now, **asdict(Profile()))
    locked = new.on_conflict_do_update(index_elements=["id"], set_={"id": device.player})
    db.execute(locked)
    devices.check(db, device)
    first = upsert(db, schema.devices).values(**asdict(device), created_at=now, used_at=now)
    db.execute(first.on_conflict_do_nothing())
    return read(db, device.player) or Profile()


def write(db: sa.Connection, player: str, profile: Profile) -> None:
    db.execute(profiles.update().filter_by(id=player).values(asdict(profile)))


def check_size(profile: Profile) -> None:
    if len(profile.settings) > MOST_SETTINGS or (
        sum(map(len, profile.puzzles.values())) > MOST_PUZZLES
    ):
        raise OverLimit(
            "profile-full",
            "A profile holds at most {settings} settings and {puzzles} puzzles.",
            settings=MOST_SETTINGS,
            puzzles=MOST_PUZZLES,
        )


def join(db: sa.Connection, old: str, new: str) -> None:
    """The old profile fills the gaps in the new one, and is deleted with its recovery code."""
    gaps, kept = (read(db, player) or Profile() for player in (old, new))
    settings, puzzles = {**gaps.settings, **kept.settings}, kept.with_puzzles(gaps.puzzles)
    # Those under which they signed in, which may be only a seat's, and the old seats are coming.
    name, face = name_and_face(db, new)
    write(db, new, Profile(name or gaps.name, face or gaps.face, settings, puzzles))
    db.execute(profiles.delete().filter_by(id=old))
