"""A player on a server: their tables, tournaments, ratings and profile."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import quote, urlsplit

from pydantic import TypeAdapter, ValidationError

from homestretch import games
from homestretch.client import messages
from homestretch.client.messages import profile
from homestretch.client.messages.history import History
from homestretch.client.messages.ratings import Leaderboard, OwnRating
from homestretch.client.messages.tournaments import TournamentCode
from homestretch.client.session import (
    ServerError,
    ServerRefusal,
    Session,
)
from homestretch.client.table import RemoteTable
from homestretch.client.tournament import RemoteTournament
from homestretch.core.errors import Refusal
from homestretch.table import room_code


class Client(Session):
    """One player on one server. Keep `token` to be the same player in a later run.

    Requests that are safe to repeat are retried for `patience` seconds, which rides out a restart.
    """

    def create(
        self,
        game: str,
        *,
        seats: Sequence[Mapping[str, Any]] | None = None,
        clock: int | None = None,
        listed: bool = False,
        record: str | None = None,
        hints: bool | None = None,
        rated: bool = False,
        **options: messages.Value,
    ) -> "RemoteTable":
        """Make a table. A seat is `{}` for yours, `{"bot": "hard"}` or `{"open": True}`."""
        plan: dict[str, object] = {"game": game, "options": options, "seats": seats}
        plan |= {"clock": clock, "listed": listed, "record": record}
        # Left out if it can be, as an older server refuses a field that it does not know.
        plan |= {} if hints is None else {"hints": hints}
        plan |= {"rated": True} if rated else {}
        made = self._request("POST", "tables", plan, retry=False)
        table = RemoteTable(self, messages.Table.model_validate_json(made))
        table._add_seed_if_due()
        return table

    def table(self, link: str) -> "RemoteTable":
        """Look at a table, given its link, its id or its room code.

        To look at your table in a tournament is to come to it, as it is in a browser.
        """
        table_id = _last_part(link)
        try:
            if code := room_code.read(table_id):
                answer = self._request("POST", "room-codes", {"code": code})
                table_id = messages.RoomCode.model_validate_json(answer).table
            found = self._request("GET", f"tables/{table_id}")
            table = RemoteTable(self, messages.Table.model_validate_json(found))
        except ValidationError:
            raise ServerError(f"{self.url} answered, but not as our API does") from None
        if table.view.tournament:
            # The game may just have gone ahead, or another device of theirs have come.
            with suppress(ServerRefusal):
                table._add_seed_if_due()
        return table

    def join(
        self, link: str, *, name: str = "", colour: str | None = None, face: str | None = None
    ) -> "RemoteTable":
        """Take the first open seat at a table, unless you have one there already."""
        table = self.table(link)
        # Left out if it can be, as an older server refuses a field that it does not know.
        chosen = {"face": face} if face else {}
        while not any(seat.mine for seat in table.view.seats):
            free = [possible.seat for possible in table.view.can if possible.kind == "sit"]
            if not free:
                raise Refusal("no-open-seat", "That table has no open seat.")
            try:
                table._act_with_seed("sit", seat=free[0], name=name, colour=colour, **chosen)
            except Refusal as refusal:
                if refusal.code != "seat-taken":
                    raise
        table._add_seed_if_due()
        return table

    def games(self) -> Iterator[messages.Listing]:
        """Every table of yours, the newest first. Older ones are fetched as they are needed."""
        listed = TypeAdapter(list[messages.Listing]).validate_json(self._request("GET", "tables"))
        held = [each for each in listed if each.status != "over"]
        unfinished, query = {each.id for each in held}, ""
        while True:
            page = History.model_validate_json(self._request("GET", f"history?limit=100{query}"))
            held += [each for each in page.games if each.id not in unfinished]
            held.sort(key=lambda each: -each.created_at)
            # The pages go by when a game ended, so those to come were all made before this.
            while held and (not page.next or held[0].created_at >= page.games[-1].updated_at):
                yield held.pop(0)
            if not page.next:
                return
            query = f"&before={page.next}"

    def create_tournament(
        self,
        game: str,
        *,
        system: str = "swiss",
        rounds: int | None = None,
        seats: int | None = None,
        name: str = "",
        clock: int | None = None,
        rated: bool = False,
        automatic: bool = False,
        approval: bool = False,
        wait: int | None = None,
        **options: messages.Value,
    ) -> RemoteTournament:
        """Organise a "swiss" or a "round-robin". To play in it too, `enter` it."""
        plan: dict[str, object] = {"game": game, "options": options, "name": name, "seats": seats}
        plan |= {"system": re.sub("[ _]", "-", system), "rounds": rounds, "clock": clock}
        plan |= {"rated": rated, "automatic": automatic, "approval": approval, "wait": wait}
        made = self._request("POST", "tournaments", plan, retry=False)
        return RemoteTournament(self, made)

    def tournament(self, link: str) -> RemoteTournament:
        """Look at a tournament, given its link, its id or its code."""
        found = _last_part(link)
        if code := room_code.read(found, room_code.TOURNAMENT_LENGTH):
            answer = self._request("POST", "tournament-codes", {"code": code})
            found = TournamentCode.model_validate_json(answer).tournament
        answer = self._request("GET", f"tournaments/{found}")
        return RemoteTournament(self, answer)

    def enter(self, link: str, *, name: str = "", face: str | None = None) -> RemoteTournament:
        """Enter a tournament, or come back to it. You play from its next round."""
        event = self.tournament(link)
        event.act("enter", name=name, face=face)
        return event

    def ratings(self) -> list[OwnRating]:
        """One for each game that you have played rated."""
        return TypeAdapter(list[OwnRating]).validate_json(self._request("GET", "ratings"))

    def leaderboard(self, game: str, season: str = "") -> Leaderboard:
        """Of the present season, or of one such as "2027-1"."""
        path = f"leaderboards/{games.find(game).name}?season={quote(season)}"
        return Leaderboard.model_validate_json(self._request("GET", path))

    def sign_in_code(self) -> str:
        """A code that makes another device this player. It works once, for ten minutes."""
        return profile.Code.model_validate_json(self._request("POST", "me/sign-in-codes")).code

    def sign_in(self, code: str) -> None:
        """Become the player whose sign-in code or recovery code this is. A guest's games come too.

        `token` stays the same, unless it had been signed out.
        """
        request = partial(self._request, "POST", "sign-in", {"code": code}, retry=False)
        try:
            request()
        except Refusal as refusal:
            if refusal.code != "signed-out":
                raise
            self._renew_token()
            request()

    def become_member(self, invitation: str, *, name: str = "") -> None:
        """Use an invitation's link, where the server is for members only."""
        self._request("POST", "members", {"key": invitation.rpartition("#")[2], "name": name})


def _last_part(link: str) -> str:
    return urlsplit(link).path.rstrip("/").rpartition("/")[2]
