"""Making, joining and playing at tables over the API."""

import re
import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Self
from urllib.parse import quote, urlsplit

import httpx
from pydantic import TypeAdapter, ValidationError
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from homestretch import games
from homestretch.client import messages
from homestretch.client.connection import Connection
from homestretch.client.messages import profile
from homestretch.client.messages.history import History
from homestretch.client.messages.ratings import Leaderboard, OwnRating, RatedGame
from homestretch.client.messages.tournaments import TournamentCode
from homestretch.client.tournament import RemoteTournament
from homestretch.core.errors import HomestretchError, Refusal
from homestretch.core.state import Move, State
from homestretch.table import room_code

_PAUSE_SECONDS = 0.5
_ANSWER_SECONDS = 15
_COMPILE_SECONDS = 300
_UNAVAILABLE = "unavailable"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class ServerError(HomestretchError):
    """The server cannot be reached, or is not a Homestretch."""


class Client:
    """One player on one server. Keep `token` to be the same player in a later run.

    Requests that are safe to repeat are retried for `patience` seconds, which rides out a restart.
    """

    def __init__(self, url: str, *, token: str | None = None, patience: float = 30) -> None:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        self.url = f"{parts.scheme}://{parts.netloc}"
        self.token = token or secrets.token_urlsafe(32)
        self._patience = patience
        self._headers = {"Cookie": f"{messages.COOKIE}={self.token}"}
        # A proxy set in the environment cannot reach this computer's own ports.
        self._use_proxy = parts.hostname not in _LOOPBACK
        # One set of certificates, as the two libraries would each pick their own.
        self._trust = httpx.create_ssl_context()
        with _explaining_proxies():
            self._http = httpx.Client(
                headers=self._headers, verify=self._trust, trust_env=self._use_proxy
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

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
        """Make a table. A seat is yours, `{"bot": "hard"}` or `{"open": True}`."""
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
            with suppress(_Refused):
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
        return RemoteTournament(self.url, self._request, made)

    def tournament(self, link: str) -> RemoteTournament:
        """Look at a tournament, given its link, its id or its code."""
        found = _last_part(link)
        if code := room_code.read(found, room_code.TOURNAMENT_LENGTH):
            answer = self._request("POST", "tournament-codes", {"code": code})
            found = TournamentCode.model_validate_json(answer).tournament
        answer = self._request("GET", f"tournaments/{found}")
        return RemoteTournament(self.url, self._request, answer)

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
            self.token = secrets.token_urlsafe(32)
            self._headers["Cookie"] = f"{messages.COOKIE}={self.token}"
            self._http.headers.update(self._headers)
            request()

    def become_member(self, invitation: str, *, name: str = "") -> None:
        """Use an invitation's link, where the server is for members only."""
        self._request("POST", "members", {"key": invitation.rpartition("#")[2], "name": name})

    def _request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        retry: bool = True,
        timeout: float = _ANSWER_SECONDS,
    ) -> str:
        give_up = time.monotonic() + (self._patience if retry else 0)
        while True:
            try:
                address = f"{self.url}/api/v1/{path}"
                response = self._http.request(method, address, json=body, timeout=timeout)
            except (httpx.TransportError, httpx.InvalidURL) as error:
                if time.monotonic() >= give_up:
                    raise ServerError(f"cannot reach {self.url}: {error}") from error
            else:
                if response.is_success:
                    return response.text
                if response.status_code < 500 or time.monotonic() >= give_up:
                    raise self._refusal(response)
            time.sleep(_PAUSE_SECONDS)

    def _refusal(self, response: httpx.Response) -> HomestretchError:
        try:
            return _Refused(messages.Refused.model_validate_json(response.text))
        except ValidationError:
            return ServerError(
                f"{self.url} answered {response.status_code}, and not as our API does"
            )

    def _connect(self, table_id: str) -> ClientConnection:
        address = f"ws{self.url.removeprefix('http')}/api/v1/tables/{table_id}/events"
        with _explaining_proxies():
            return connect(
                address,
                ssl=self._trust if address.startswith("wss") else None,
                additional_headers=self._headers,
                proxy=True if self._use_proxy else None,
                max_size=None,
            )


def _last_part(link: str) -> str:
    return urlsplit(link).path.rstrip("/").rpartition("/")[2]


@contextmanager
def _explaining_proxies() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ServerError(
            "the environment names a SOCKS proxy, which needs `pip install socksio python-socks`:"
            " install those, or name the server in NO_PROXY"
        ) from error


class _Refused(Refusal):
    def __init__(self, refused: messages.Refused) -> None:
        super().__init__(refused.code, refused.reason)
        self.table = refused.table


class RemoteTable:
    """A table on a server. `view` is its latest `Table` message."""

    def __init__(self, client: Client, view: messages.Table) -> None:
        self._client = client
        self.view = view
        self.commitment = view.commitment
        """As first seen."""
        self.seed: str | None = None
        """The seed that this object added, if it did. `homestretch verify` asks for both."""
        self._connection: Connection | None = None

    @property
    def link(self) -> str:
        return f"{self._client.url}/tables/{self.view.id}"

    def room_code(self) -> str | None:
        """Eight digits that do for the link, or None once the game has started."""
        answer = self._client._request("POST", f"tables/{self.view.id}/code")
        return messages.RoomCode.model_validate_json(answer).code

    def act(self, kind: messages.ActionKind, **fields: object) -> None:
        """Act on the table as last seen. If that raises `Refusal`, `view` has caught up."""
        seen = self.view.index
        action = {"id": secrets.token_hex(16), "kind": kind, "index": seen, **fields}
        # Over the socket while the table is being followed. The id makes sending it again safe.
        if answered := (connection := self._connection) and connection.ask(action, _ANSWER_SECONDS):
            said, view = answered
            view.events = [event for event in view.events if event.index >= seen]
            self._see(view)
            if isinstance(said, messages.Receipt):
                return
            if said.code != _UNAVAILABLE:
                raise _Refused(said.model_copy(update={"table": view}))
        try:
            answer = self._client._request("POST", f"tables/{self.view.id}/actions", action)
        except _Refused as refusal:
            self._see(refusal.table)
            raise
        self._see(messages.Ack.model_validate_json(answer).table)

    def play(self, move: Move | str) -> bool:
        """False if the turn had already gone, as to the clock. An illegal move raises `Refusal`."""
        return self._take_turn("move", move=str(move))

    def hints(self) -> list[messages.Hint]:
        """Your best few moves, the best first. Everyone at the table is told that you asked."""
        # A server's first hint waits for its engine to compile.
        path = f"tables/{self.view.id}/hints"
        answer = self._client._request("POST", path, timeout=_COMPILE_SECONDS)
        return TypeAdapter(list[messages.Hint]).validate_json(answer)

    def ratings(self) -> list[RatedGame]:
        """What the game did to each seat's rating, once it is over."""
        answer = self._client._request("GET", f"tables/{self.view.id}/ratings")
        return TypeAdapter(list[RatedGame]).validate_json(answer)

    def say(self, text: str) -> None:
        message = {"id": secrets.token_hex(16), "text": text}
        self._client._request("POST", f"tables/{self.view.id}/messages", message)

    def state(self) -> State:
        """The position, as `homestretch.new` and `play` would give it."""
        answer = self._client._request("GET", f"tables/{self.view.id}/moves")
        so_far = messages.Moves.model_validate_json(answer)
        state: State = games.find(self.view.game).begin(so_far.options)
        for move in so_far.moves:
            state = state.play(move)
        return state

    def record(self) -> str:
        """The text of the record: once the game is over, or at a table with hints."""
        return self._client._request("GET", f"tables/{self.view.id}/record")

    def updates(self) -> Iterator[messages.Table]:
        """The table now and after each change, until its game is over. Reconnects by itself."""
        for view in self.follow():
            if view is self.view:
                yield view
            if self.view.outcome:
                return

    def follow(self) -> Iterator[messages.Table | None]:
        """Every message, also once the game is over, and None while the server is out of reach."""
        client, heard, was_lost = self._client, time.monotonic(), False
        while True:
            try:
                with client._connect(self.view.id) as socket:
                    self._connection = connection = Connection(socket)
                    while not isinstance(news := connection.news.get(), Exception):
                        if isinstance(news, messages.Refused):
                            raise _Refused(news)
                        if news:
                            # A server that comes back may be behind, if it was restored.
                            if was_lost or news.index >= self.view.index:
                                self.view, was_lost = news, False
                            yield news
                        heard = time.monotonic()
                    raise news
            except (OSError, WebSocketException, _Refused) as error:
                if isinstance(error, _Refused) and error.code != _UNAVAILABLE:
                    raise
                if time.monotonic() - heard > client._patience:
                    raise ServerError(f"lost touch with {client.url}: {error}") from error
            finally:
                self._connection = None
            was_lost = True
            yield None
            time.sleep(_PAUSE_SECONDS)

    def turns(self) -> Iterator[State]:
        """Each position in which you have a move to choose. Rolls the die for you."""
        for _ in self.updates():
            while self.view.my_turn:
                seen = self.view.index
                if self.view.is_chance:
                    self._take_turn("roll")
                else:
                    yield self.state()
                if self.view.index == seen:
                    break

    def series(self, patience: float = 60) -> Iterator["RemoteTable"]:
        """This table and then each rematch, which it accepts. Play each out before the next.

        It ends `patience` seconds after the others have left, or at once if there were none.
        """
        table: RemoteTable | None = self
        while table:
            yield table
            table = table._rematch(patience)

    def _rematch(self, patience: float) -> "RemoteTable | None":
        had_company = any(not (seat.mine or seat.bot or seat.open) for seat in self.view.seats)
        give_up = time.monotonic() + patience * had_company
        while not (view := self._client.table(self.view.id).view).rematch:
            if view.spectators or any(seat.connected and not seat.mine for seat in view.seats):
                give_up = time.monotonic() + patience
            if time.monotonic() >= give_up:
                return None
            time.sleep(_PAUSE_SECONDS)
        again = self._client.table(view.rematch)
        again._add_seed_if_due()
        return again if any(seat.mine for seat in again.view.seats) else None

    def _take_turn(self, kind: messages.ActionKind, **fields: object) -> bool:
        try:
            self.act(kind, **fields)
        except Refusal as refusal:
            if refusal.code in ("stale", "game-over", "bot-is-playing"):
                return False
            raise
        return True

    def _act_with_seed(self, kind: messages.ActionKind, **fields: object) -> None:
        seed = secrets.token_hex(16)
        self.act(kind, seed=seed, **fields)
        self.seed = seed

    def _add_seed_if_due(self) -> None:
        if any(possible.kind == "seed" for possible in self.view.can):
            self._act_with_seed("seed")

    def _see(self, view: messages.Table | None) -> None:
        if view and view.index >= self.view.index:
            self.view = view
