"""Playing at a table over the API."""

import secrets
import time
from collections.abc import Iterator

from pydantic import TypeAdapter
from websockets.exceptions import WebSocketException

from homestretch import games
from homestretch.client import messages
from homestretch.client.connection import Connection
from homestretch.client.messages.ratings import RatedGame
from homestretch.client.session import (
    ANSWER_SECONDS,
    PAUSE_SECONDS,
    ServerError,
    ServerRefusal,
    Session,
)
from homestretch.core.errors import Refusal
from homestretch.core.state import Move, State

_COMPILE_SECONDS = 300
_UNAVAILABLE = "unavailable"


class RemoteTable:
    """A table on a server. `view` is its latest `Table` message."""

    def __init__(self, client: Session, view: messages.Table) -> None:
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
        if answered := (connection := self._connection) and connection.ask(action, ANSWER_SECONDS):
            said, view = answered
            view.events = [event for event in view.events if event.index >= seen]
            self._see(view)
            if isinstance(said, messages.Receipt):
                return
            if said.code != _UNAVAILABLE:
                raise ServerRefusal(said.model_copy(update={"table": view}))
        try:
            answer = self._client._request("POST", f"tables/{self.view.id}/actions", action)
        except ServerRefusal as refusal:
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
                            raise ServerRefusal(news)
                        if news:
                            # A server that comes back may be behind, if it was restored.
                            if was_lost or news.index >= self.view.index:
                                self.view, was_lost = news, False
                            yield news
                        heard = time.monotonic()
                    raise news
            except (OSError, WebSocketException, ServerRefusal) as error:
                if isinstance(error, ServerRefusal) and error.code != _UNAVAILABLE:
                    raise
                if time.monotonic() - heard > client._patience:
                    raise ServerError(f"lost touch with {client.url}: {error}") from error
            finally:
                self._connection = None
            was_lost = True
            yield None
            time.sleep(PAUSE_SECONDS)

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
        while not (view := self._fetch(self.view.id)).rematch:
            if view.spectators or any(seat.connected and not seat.mine for seat in view.seats):
                give_up = time.monotonic() + patience
            if time.monotonic() >= give_up:
                return None
            time.sleep(PAUSE_SECONDS)
        again = RemoteTable(self._client, self._fetch(view.rematch))
        again._add_seed_if_due()
        return again if any(seat.mine for seat in again.view.seats) else None

    def _fetch(self, table_id: str) -> messages.Table:
        return messages.Table.model_validate_json(
            self._client._request("GET", f"tables/{table_id}")
        )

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
