"""Sign-in codes, recovery codes and passkeys' challenges. Only their hashes are stored."""

import re
import secrets

import sqlalchemy as sa

from homestretch.core.errors import Invalid
from homestretch.server.storage.devices import Device
from homestretch.server.storage.schema import codes, profiles
from homestretch.table.tokens import hashed

SECONDS = 600
"""How long a sign-in code or a challenge lasts."""

# Crockford's base 32, in which what can be misread is read as what was meant.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011")
_SIGN_IN_LENGTH, _RECOVERY_LENGTH = 10, 16
_MOST_AT_ONCE = 10


def read(typed: str) -> str:
    """A code of either kind, whatever its case, spaces and dashes."""
    code = re.sub(r"[\W_]", "", typed).upper().translate(_AS_MEANT)
    if len(code) not in (_SIGN_IN_LENGTH, _RECOVERY_LENGTH) or not code.isascii():
        raise Invalid(
            "bad-code",
            "A sign-in code has {short} letters and digits, and a recovery code has {long}.",
            short=_SIGN_IN_LENGTH,
            long=_RECOVERY_LENGTH,
        )
    return code


def is_recovery(code: str) -> bool:
    return len(code) == _RECOVERY_LENGTH


def owner(db: sa.Connection, code: str, now: float) -> str | None:
    """Whom a code signs in, if it works."""
    query = sa.select(codes.c.player).where(_live(code, now))
    if is_recovery(code):
        query = sa.select(profiles.c.id).where(profiles.c.recovery == hashed(code))
    player: str | None = db.scalar(query)
    return player


def use(db: sa.Connection, secret: str, now: float) -> bool:
    """True just once."""
    return bool(db.execute(codes.delete().where(_live(secret, now))).rowcount)


def add_sign_in(db: sa.Connection, maker: Device, now: float, seconds: float = SECONDS) -> str:
    """It lapses if the device that made it is signed out."""
    theirs = sa.select(codes.c.id).filter_by(player=maker.player)
    oldest = db.scalars(theirs.order_by(codes.c.expires_at.desc()).offset(_MOST_AT_ONCE - 1))
    db.execute(codes.delete().where(codes.c.id.in_(oldest.all())))
    _add(db, code := _random(_SIGN_IN_LENGTH), maker.player, maker.id, now, seconds)
    return _in_groups(code, 5)


def add_challenge(db: sa.Connection, challenge: str, device: str, now: float) -> None:
    _add(db, challenge, None, device, now, SECONDS)


def replace_recovery(db: sa.Connection, player: str, now: float) -> str:
    code = _random(_RECOVERY_LENGTH)
    theirs = profiles.update().filter_by(id=player)
    db.execute(theirs.values(recovery=hashed(code), recovery_at=now))
    return _in_groups(code, 4)


def recovery_made_at(db: sa.Connection, player: str) -> float | None:
    at: float | None = db.scalar(sa.select(profiles.c.recovery_at).filter_by(id=player))
    return at


def _add(
    db: sa.Connection, secret: str, player: str | None, device: str, now: float, seconds: float
) -> None:
    lapsed = sa.select(codes.c.id).where(codes.c.expires_at <= now)
    db.execute(codes.delete().where(codes.c.id.in_(lapsed.with_for_update(skip_locked=True))))
    row = {"id": hashed(secret), "player": player, "device": device, "expires_at": now + seconds}
    db.execute(codes.insert(), row)


def _live(secret: str, now: float) -> sa.ColumnElement[bool]:
    return (codes.c.id == hashed(secret)) & (codes.c.expires_at > now)


def _random(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _in_groups(code: str, size: int) -> str:
    return "-".join(code[start : start + size] for start in range(0, len(code), size))
