"""What the reviews of this device's games say about its player: the latest of each kind of game."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from homestretch.analysis.review import progress
from homestretch.analysis.review.progress import Exercise, ReviewedGame
from homestretch.analysis.review.report import Review
from homestretch.app.runtime import tables
from homestretch.app.runtime.device import Device, only
from homestretch.table.replays import Replay

_REVIEWED = "reviewed/"


async def add(device: Device, replay: Replay, review: Review) -> None:
    """Once for a table, so that a review that is redone brings no solved exercise back."""
    owners, at = [seat.owner for seat in replay.seats], await tables.updated_at(device, replay.id)
    new = progress.of_people(replay.id, at, review, owners).values()
    # Of two for one table, the later in the list stays.
    await _change(device, replay.game.name, lambda games: [*new, *games])


async def latest(device: Device, game: str) -> list[ReviewedGame]:
    return _parse((await device.read(only(_REVIEWED + game))).get(_REVIEWED + game))


async def note_try(
    device: Device, replay: Replay, number: int, now: float, *, solved: bool
) -> Exercise | None:
    """Gives the next exercise in that kind of game."""

    def tried(games: list[ReviewedGame]) -> list[ReviewedGame]:
        if all(each.table_id != replay.id for each in games):
            raise progress.not_your_exercise()
        return [
            each.tried(number, now, solved=solved) if each.table_id == replay.id else each
            for each in games
        ]

    return progress.deal(await _change(device, replay.game.name, tried))


async def remove(device: Device, game: str, table_id: str) -> None:
    await _change(device, game, lambda games: [it for it in games if it.table_id != table_id])


async def _change(
    device: Device, game: str, change: Callable[[list[ReviewedGame]], list[ReviewedGame]]
) -> list[ReviewedGame]:
    key = _REVIEWED + game
    while True:
        text = (await device.read(only(key))).get(key)
        before = _parse(text)
        once = {each.table_id: each for each in change(before)}.values()
        after = sorted(once, key=lambda each: -each.at)[: progress.LATEST]
        stored = {key: json.dumps([asdict(each) for each in after])}
        # It fails only if another tab has got ahead.
        if after == before or await device.write(stored, expected={key: text}):
            return after


def _parse(text: str | None) -> list[ReviewedGame]:
    """A damaged list is only begun again."""
    with suppress(TypeError, ValueError):
        return [ReviewedGame(**each) for each in json.loads(text or "[]")]
    return []
