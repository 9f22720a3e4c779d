"""The API's route for becoming a member."""

from dataclasses import replace

import sqlalchemy as sa

from homestretch.client.messages import moderation
from homestretch.core.errors import Forbidden
from homestretch.core.text import clean
from homestretch.server.profiles import device_of
from homestretch.server.storage import access, profiles
from homestretch.server.storage.access import Purpose
from homestretch.table.seating import NAME_LENGTH
from homestretch.table.tokens import hashed
from homestretch.web.api import new_router
from homestretch.web.http.context import TheCaller, TheProfiles

router = new_router()


@router.post("/members", status_code=204)
async def join(sent: moderation.Invitation, storage: TheProfiles, caller: TheCaller) -> None:
    """Become a member by an invitation. One who is a member already does not use it up."""

    def add(db: sa.Connection, now: float) -> None:
        # This locks the profile, so that a double tap counts once.
        profile = profiles.enrol(db, device_of(caller), now)
        if access.is_member(db, caller.player):
            return
        if not access.use_key(db, Purpose.INVITATION, sent.key, now):
            raise Forbidden(
                "bad-invitation",
                "That invitation is used up, withdrawn or too old. Ask for another.",
            )
        name = profile.name or clean(caller.allowed_name(sent.name), NAME_LENGTH)
        profiles.write(db, caller.player, replace(profile, name=name))
        access.add_member(db, caller.player, now, hashed(sent.key))

    await storage.writing(caller, add)
    await storage.host.devices.catch_up()
