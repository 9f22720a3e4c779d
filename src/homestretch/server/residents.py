"""Resident bots: players that their owners' programs keep online. None of their code runs here."""

from collections.abc import Mapping, Sequence

from homestretch import games
from homestretch.core.errors import Invalid, Untimely
from homestretch.server.host import Host
from homestretch.server.limits import Caller
from homestretch.server.profiles import Profiles, device_of
from homestretch.server.storage import lists, residents
from homestretch.server.storage.residents import Resident
from homestretch.table.listing import Listing
from homestretch.table.making import Guest
from homestretch.table.residents import marked


async def online(host: Host, ids: Sequence[str] | None = None) -> list[Resident]:
    return await host.store.query(residents.online, host.now(), ids)


async def picked(host: Host, game: str, ids: Mapping[int, str]) -> dict[int, Guest]:
    """For each seat, the bot with that id, if it can come."""
    if not ids:
        return {}
    found = {each.id: each for each in await online(host, list(set(ids.values())))}
    if found.keys() != set(ids.values()):
        raise Untimely("bot-offline", "That bot is not online now. Choose another.")
    if any(games.find(game).name not in each.games for each in found.values()):
        raise Invalid("bad-bot", "That bot does not play this game.")
    return {seat: Guest(found[each].player, found[each].name) for seat, each in ids.items()}


async def report(
    profiles: Profiles, caller: Caller, name: str, played: Sequence[str]
) -> tuple[Resident, list[Listing]]:
    """Keep the caller online as a bot, and give its unfinished tables. Most calls write nothing."""
    host, name = profiles.host, marked(name)
    played = sorted({games.find(each).name for each in played})
    known = await host.store.query(residents.of_player, caller.player)
    if known is None or (known.name, known.games) != (name, played):
        device = device_of(caller)
        await profiles.writing(
            caller, lambda db, now: residents.register(db, device, name, played, now)
        )
        return await report(profiles, caller, name, played)
    if known.is_stale(host.now()):
        await host.store.update(residents.note_seen, caller.player, host.now())
    return known, await host.store.query(lists.unfinished_of, caller.player)


async def go_offline(host: Host, caller: Caller) -> None:
    await host.store.update(
        residents.note_seen, caller.player, host.now() - residents.ONLINE_SECONDS
    )
