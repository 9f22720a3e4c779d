"""Making passkeys and checking them. A good one earns a sign-in code for its player."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa
import webauthn
from webauthn import helpers
from webauthn.helpers import structs

from homestretch.core.errors import Forbidden, OverLimit
from homestretch.server.limits import Caller
from homestretch.server.profiles import device_of
from homestretch.server.storage import codes, profiles
from homestretch.server.storage.common import upsert
from homestretch.server.storage.schema import passkeys

_MOST = 20
_LONGEST_ID = 1_023


class Site(NamedTuple):
    """A passkey works only under the name for which it was made."""

    name: str
    origin: str


def options_to_add(db: sa.Connection, now: float, caller: Caller, site: Site) -> str:
    known = _known(db, caller)
    options = webauthn.generate_registration_options(
        rp_id=site.name,
        rp_name="Homestretch",
        user_id=hashlib.sha256(f"passkey {caller.player}".encode()).digest(),
        user_name=profiles.name_and_face(db, caller.player)[0] or "Homestretch",
        # Kept on the device, so that signing in needs no name.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(helpers.base64url_to_bytes(id_)) for id_ in known
        ],
    )
    codes.add_challenge(db, _bound("add", options.challenge, caller), caller.device, now)
    return webauthn.options_to_json(options)


def add(db: sa.Connection, now: float, caller: Caller, site: Site, sent: dict[str, Any]) -> None:
    with _checking():
        credential = helpers.parse_registration_credential_json(sent)
        challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
        made = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.name,
            expected_origin=site.origin,
        )
    profiles.enrol(db, device_of(caller), now)
    _known(db, caller)
    if len(made.credential_id) > _LONGEST_ID:
        raise _refused()
    row = upsert(db, passkeys).values(
        id=helpers.bytes_to_base64url(made.credential_id),
        player=caller.player,
        site=site.name,
        public_key=helpers.bytes_to_base64url(made.credential_public_key),
        sign_count=made.sign_count,
        label=caller.agent,
        created_at=now,
        used_at=now,
    )
    is_new = db.execute(row.on_conflict_do_nothing().returning(passkeys.c.id)).first()
    if not (is_new and codes.use(db, _bound("add", challenge, caller), now)):
        raise _refused()


def options_to_use(db: sa.Connection, now: float, caller: Caller, site: Site) -> str:
    options = webauthn.generate_authentication_options(rp_id=site.name)
    codes.add_challenge(db, _bound("use", options.challenge, caller), caller.device, now)
    return webauthn.options_to_json(options)


def use(db: sa.Connection, now: float, caller: Caller, site: Site, sent: dict[str, Any]) -> str:
    with _checking():
        credential = helpers.parse_authentication_credential_json(sent)
        challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
    this = (passkeys.c.id == credential.id) & (passkeys.c.site == site.name)
    if (kept := db.execute(passkeys.select().where(this).with_for_update()).first()) is None:
        raise Forbidden("unknown-passkey", "That passkey is not known here, or has been removed.")
    with _checking():
        checked = webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=site.name,
            expected_origin=site.origin,
            credential_public_key=helpers.base64url_to_bytes(kept.public_key),
            credential_current_sign_count=kept.sign_count,
        )
    if not codes.use(db, _bound("use", challenge, caller), now):
        raise _refused()
    db.execute(passkeys.update().where(this).values(sign_count=checked.new_sign_count, used_at=now))
    return codes.add_sign_in(db, replace(device_of(caller), player=kept.player), now)


def remove(db: sa.Connection, player: str, passkey_id: str) -> None:
    db.execute(passkeys.delete().filter_by(id=passkey_id, player=player))


def _known(db: sa.Connection, caller: Caller) -> list[str]:
    """Raises unless there is room for another."""
    known = list(db.scalars(sa.select(passkeys.c.id).filter_by(player=caller.player)))
    if len(known) >= _MOST:
        raise OverLimit(
            "too-many-passkeys", "You have {count} passkeys. Remove one first.", count=_MOST
        )
    return known


def _bound(purpose: str, challenge: bytes, caller: Caller) -> str:
    """So that an answer is good only from the device that asked, and for what it asked."""
    return f"{purpose} {caller.device} {challenge.hex()}"


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    # On bad input the library also lets through the errors of its CBOR and cryptography.
    except Exception as error:
        raise _refused() from error


def _refused() -> Forbidden:
    return Forbidden("bad-passkey", "That passkey could not be checked. Try again.")
