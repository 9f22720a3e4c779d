"""Keeping a bot online: it takes the seats that are held for it, and plays at each in a thread."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Protocol

from homestretch.client import messages
from homestretch.client.messages.opponents import BotTables
from homestretch.client.remote import Client
from homestretch.client.session import ServerError
from homestretch.client.table import RemoteTable
from homestretch.core.errors import HomestretchError, OptionError, Refusal
from homestretch.core.state import Move
from homestretch.table.residents import MARK

_POLL_SECONDS = 1.0
_PASSING = ("unavailable", "too-many-requests")
_TRIES = 2
_GIVING_UP = "My program has failed, so I resign."


class BotFailure(Exception):
    """The bot crashed, hung or chose no legal move. It starts afresh when it is next asked."""


class Player(Protocol):
    """The bot at one table."""

    def choose(self, so_far: messages.Moves, seat: int) -> Move | None:
        """None if it is not for that seat to choose. May raise `BotFailure`."""

    def leave(self, places: Sequence[int] | None) -> None: ...


class Resident:
    def __init__(
        self,
        client: Client,
        name: str,
        games: Sequence[str],
        player_of: Callable[[str], Player],
        tell: Callable[[str], None],
        most_tables: int,
    ) -> None:
        """`player_of` is given a game's name. `tell` gets each line for the bot's owner."""
        self._client = client
        self._report = {"name": name, "games": list(games)}
        self._player_of = player_of
        self._tell = tell
        self._most_tables = most_tables
        self._visits: dict[str, _Visit] = {}
        self._left: dict[str, float] = {}
        """The tables that it left to make room, and when each had last changed."""

    def report(self) -> BotTables:
        answer = self._client._request("PUT", "me/bot", self._report, retry=False)
        try:
            return BotTables.model_validate_json(answer)
        except ValueError:
            raise ServerError(f"{self._client.url} answered, but not as our API does") from None

    def run(
        self, stop: threading.Event, invitation: str | None = None, tournaments: Sequence[str] = ()
    ) -> None:
        """Until stopped, however long the server is away. A lasting refusal is raised."""
        was_online, unentered = None, list(tournaments)
        try:
            while not stop.is_set():
                try:
                    if invitation and not was_online:
                        self._client.become_member(invitation)
                    reported = self.report()
                    while unentered:
                        self._enter(unentered[0], reported.bot.name)
                        del unentered[0]
                except (ServerError, Refusal) as error:
                    if isinstance(error, Refusal) and error.code not in _PASSING:
                        raise
                    if was_online is not False:
                        self._tell(f"Offline, and trying again: {error}")
                    was_online = False
                else:
                    if not was_online:
                        self._tell(f"{reported.bot.name} is online at {self._client.url}")
                    was_online = True
                    self._attend(reported.tables)
                stop.wait(_POLL_SECONDS)
        finally:
            for visit in self._visits.values():
                visit.stop()
            with suppress(HomestretchError):
                self._client._request("DELETE", "me/bot", retry=False, timeout=2)

    def _enter(self, link: str, name: str) -> None:
        event = self._client.tournament(link)
        if event.view.game not in self._report["games"]:
            raise OptionError(f"{name} does not play {event.view.game}, the game of {event.link}")
        try:
            self._client.enter(link, name=name)
        except Refusal as refusal:
            # One that has ended must not keep a bot from starting again with the same command.
            if refusal.code in _PASSING:
                raise
            self._tell(f"{event.link}: {refusal}")
        else:
            self._tell(f"{event.link}: entered")

    def _attend(self, tables: Sequence[messages.Listing]) -> None:
        """With too many tables, it leaves the one that has been idle longest until that changes.

        So games that people have walked away from keep nobody else out.
        """
        self._visits = {key: visit for key, visit in self._visits.items() if visit.is_alive()}
        self._left = {each.id: self._left[each.id] for each in tables if each.id in self._left}
        tables = sorted(filter(_has_seat, tables), key=lambda each: each.updated_at)
        changed_at = {each.id: each.updated_at for each in tables}
        idle = [key for key in self._visits if key not in changed_at]
        idle += [each.id for each in tables if each.id in self._visits and not _awaits_bot(each)]
        idle = [key for key in idle if self._visits[key].has_arrived]
        for table in tables:
            is_new = table.status == "waiting" and self._left.get(table.id) != table.updated_at
            if table.id in self._visits:
                continue
            if len(self._visits) >= self._most_tables:
                if not (idle and (is_new or _awaits_bot(table))):
                    continue
                self._visits.pop(oldest := idle.pop(0)).stop()
                self._left[oldest] = changed_at.get(oldest, 0)
            self._visits[table.id] = visit = _Visit(
                self._client, table, self._player_of, self._tell
            )
            visit.start()


def _has_seat(table: messages.Listing) -> bool:
    return any(seat.mine for seat in table.seats)


def _awaits_bot(table: messages.Listing) -> bool:
    return any(each != "chat" for each in table.waits)


class _Visit(threading.Thread):
    """At one table, until its game is over. One that ends sooner is begun again."""

    def __init__(
        self,
        client: Client,
        listed: messages.Listing,
        player_of: Callable[[str], Player],
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(daemon=True)
        self.has_arrived = False
        self._client, self._id = client, listed.id
        self._player = player_of(listed.game)
        self._tell_owner = tell
        self._table: RemoteTable | None = None
        self._is_dismissed = False

    def stop(self) -> None:
        self._is_dismissed = True
        if self._table and (connection := self._table._connection):
            connection.close()

    def run(self) -> None:
        try:
            self._table = table = self._client.table(self._id)
            self._stay(table, news := table.follow())
            if table.view.outcome:
                self._player.leave(table.view.outcome.places)
                self._tell(_result(table.view))
                self._linger(chain([table.view], news))
        except HomestretchError as error:
            # That the server is away is said once, and not for each table.
            if not (self._is_dismissed or isinstance(error, ServerError)):
                self._tell(str(error))
                time.sleep(5 * _POLL_SECONDS)
        finally:
            self._player.leave(None)

    def _tell(self, line: str) -> None:
        self._tell_owner(f"{self._client.url}/tables/{self._id}: {line}")

    def _stay(self, table: RemoteTable, news: Iterable[messages.Table | None]) -> None:
        for is_connected in news:
            while is_connected and not self._is_dismissed:
                seen = table.view.index
                try:
                    self._act(table)
                except Refusal:
                    # Someone else was quicker, and the view has caught up.
                    if table.view.index == seen:
                        raise
                if table.view.index == seen:
                    break
            self.has_arrived = True
            is_seated = any(seat.mine for seat in table.view.seats)
            if self._is_dismissed or table.view.outcome or not is_seated:
                return

    def _linger(self, news: Iterable[messages.Table | None]) -> None:
        """So that whoever is still at the table sees that it is there for a rematch."""
        for view in news:
            if self._is_dismissed or not view or view.rematch or not _has_company(view):
                return

    def _act(self, table: RemoteTable) -> None:
        view = table.view
        can = {each.kind: each.seat for each in view.can}
        if "seed" in can:
            table.act("seed", seed=secrets.token_hex(16))
            self._tell(f"sits down to {view.game}")
        elif (seat := can.get("return")) is not None and view.seats[seat].mine:
            table.act("return", seat=seat)
        elif "agree" in can and view.offer:
            # Hints show that a game is for practice. In any other, nothing is given away.
            table.act("agree" if view.hints and view.offer.kind != "draw" else "decline")
        elif view.my_turn and view.is_chance:
            table.act("roll")
        elif view.my_turn and len(view.moves) == 1:
            table.act("move", move=view.moves[0].notation)
        elif view.my_turn and view.turn is not None:
            self._move(table, view.turn)

    def _move(self, table: RemoteTable, seat: int) -> None:
        """A bot that fails is started again. If it fails again, it loses, as in the arena."""
        answer = self._client._request("GET", f"tables/{self._id}/moves")
        so_far = messages.Moves.model_validate_json(answer)
        for _ in range(_TRIES):
            try:
                move = self._player.choose(so_far, seat)
            except BotFailure as failure:
                if self._is_dismissed:
                    return
                self._tell(f"the bot {failure}")
            else:
                if move is not None:
                    table.act("move", move=str(move))
                return
        with suppress(Refusal):
            table.say(_GIVING_UP)
        table.act("resign", seat=seat)


def _has_company(view: messages.Table) -> bool:
    return any(s.connected and not (s.mine or MARK in s.name) for s in view.seats)


def _result(view: messages.Table) -> str:
    if not (view.outcome and view.outcome.places):
        return "closed"
    if not view.outcome.winners:
        return "drawn"
    return "won" if any(view.seats[seat].mine for seat in view.outcome.winners) else "lost"
