"""A session at a server's table. Threads wait for the server, so that the screen never does."""

import queue
import re
import secrets
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from homestretch.client import Client, RemoteTable, ServerError, messages
from homestretch.client.tokens import token_file
from homestretch.core.errors import HomestretchError, OptionError, Refusal, quoted
from homestretch.table import room_code
from homestretch.terminal import words
from homestretch.terminal.session import Hints, News, Notice, command

_PATIENCE = 5
_TABLE_PATH = re.compile(r"/tables/[A-Za-z0-9]+/?")


class RemoteSession:
    def __init__(
        self, link: str, folder: Path, *, name: str, colour: str | None, watch: bool
    ) -> None:
        """Take the seat that a link leads to, or an open one, or one's own again; else watch."""
        address, key = _read_link(link)
        token = token_file(folder, address).read_text().strip()
        self._client = Client(link, token=token, patience=_PATIENCE)
        self._arrived: queue.SimpleQueue[News | RemoteTable | int] = queue.SimpleQueue()
        """A `RemoteTable` is one to move to. A number is the table's index as a request ends."""
        try:
            self._table = self._enter(link, key, name, colour, watch)
        except BaseException:
            self._client.close()
            raise
        self.link: str | None = self._table.link
        self.connected = True
        self._news: list[News] = []
        self._waiting = self._awaited_index = 0
        self._closed = threading.Event()
        self._requests: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._rated: str | None = None
        """The last table whose rating was asked for."""
        self._show(self._table.view)
        threading.Thread(target=self._send, daemon=True).start()
        threading.Thread(target=self._listen, args=(self._table,), daemon=True).start()

    @property
    def busy(self) -> bool:
        is_behind = self._view.index < min(self._awaited_index, self._table.view.index)
        return self._waiting > 0 or (self.connected and is_behind)

    def poll(self) -> list[News]:
        while not self._arrived.empty():
            item = self._arrived.get()
            if isinstance(item, int):
                self._waiting, self._awaited_index = self._waiting - 1, item
            elif isinstance(item, RemoteTable):
                self.link = item.link
                self._show(item.view)
                threading.Thread(target=self._listen, args=(item,), daemon=True).start()
            elif not isinstance(item, messages.Table):
                self._news.append(item)
            elif item.id == self._view.id:
                self._show(item)
        self._open_what_is_due()
        news, self._news = self._news, []
        return news

    def go_on(self) -> None:
        """A server's bots wait for nobody."""

    def act(self, kind: messages.ActionKind, **fields: object) -> None:
        if kind == "sit":
            fields["seed"] = secrets.token_hex(16)
        if kind == "link":
            fields["key"] = secrets.token_hex(16)
        # What the player has seen, which may be less than what has come in since.
        fields.setdefault("index", self._view.index)
        self._request(partial(self._act, self._table, kind, **fields))

    def ask_for_hints(self) -> None:
        table = self._table
        self._waiting += 1
        # In a thread of its own, so that no move has to wait for it.
        request = partial(self._serve, lambda: self._arrived.put(Hints(table.hints())))
        threading.Thread(target=request, daemon=True).start()

    def say(self, text: str) -> None:
        self._request(partial(self._table.say, text))

    def close(self) -> str:
        self._closed.set()
        self._requests.put(None)
        if self._view.outcome:
            return f"The game is over. Its record and its review are at {self.link}"
        if not any(seat.mine for seat in self._view.seats):
            return ""
        clock = ", but its clock runs on" if self._view.clock else ""
        return f"Your seat is kept{clock}. To come back:\n  {command('play', self.link)}"

    def _enter(
        self, link: str, key: str, name: str, colour: str | None, watch: bool
    ) -> RemoteTable:
        table = self._client.table(link)
        # A room code would lapse as the game starts.
        link = table.link
        if watch or table.view.outcome:
            return table
        seated = any(seat.mine for seat in table.view.seats)
        if words.may(table.view, "return") and not (seated or key):
            self._arrived.put(Notice("The table's maker has given your seat to someone else."))
            return table
        try:
            if key:
                table.act("claim", key=key, name=name)
            return self._client.join(link, name=name, colour=colour)
        except Refusal as refusal:
            if refusal.code == "no-open-seat":
                self._arrived.put(Notice("This table has no open seat, so you are watching."))
                return table
            # A seat link that this player has used before is still their way back.
            if refusal.code == "bad-link" and seated:
                return self._client.join(link)
            raise

    def _show(self, view: messages.Table) -> None:
        self._view, self._heard_at = view, time.monotonic()
        self._news.append(view)
        if view.rated and view.outcome and view.id != self._rated:
            self._rated = view.id
            self._request(partial(self._tell_rating, self._table))

    def _tell_rating(self, table: RemoteTable) -> None:
        for game in table.ratings():
            if table.view.seats[game.seat].mine:
                doubt = ", and still uncertain" * game.uncertain
                self._arrived.put(Notice(f"Your rating is {game.rating} ({game.change:+}){doubt}."))

    def _open_what_is_due(self) -> None:
        """The server says how long each `later` action has to wait, and no more after that."""
        view, passed = self._view, time.monotonic() - self._heard_at
        if not (due := [each for each in view.later if each.seconds <= passed]):
            return
        rest = (each for each in view.later if each.seconds > passed)
        changes = {
            "can": view.can + due,
            "later": [each.model_copy(update={"seconds": each.seconds - passed}) for each in rest],
            "seconds_left": view.seconds_left and view.seconds_left - passed,
        }
        self._show(view.model_copy(update=changes))
        before = words.actions(view)
        if labels := [each.label for each in words.actions(self._view) if each not in before]:
            self._news.append(Notice(f"Now open to you: {'. '.join(labels)}."))

    def _request(self, request: Callable[[], object]) -> None:
        self._waiting += 1
        self._requests.put(request)

    def _send(self) -> None:
        while request := self._requests.get():
            self._serve(request)
        self._client.close()

    def _serve(self, request: Callable[[], object]) -> None:
        try:
            request()
        except ServerError as error:
            self._arrived.put(Notice(f"That may not have gone through: {error}"))
        except HomestretchError as error:
            self._arrived.put(Notice(str(error)))
        finally:
            # Views come from the listener, in order. An answer must not overtake them.
            if not self.connected:
                self._arrived.put(self._table.view)
            self._arrived.put(self._table.view.index)

    def _act(self, table: RemoteTable, kind: messages.ActionKind, **fields: object) -> None:
        # Spectators may follow to a rematch, though they may not ask for one.
        if not (kind == "rematch" and table.view.rematch):
            table.act(kind, **fields)
        if words.may(table.view, "seed"):
            table.act("seed", seed=secrets.token_hex(16))
        if kind == "link":
            link = f"{table.link}#key={fields['key']}"
            self._arrived.put(Notice(f"Whoever opens this takes the seat, once: {link}", True))
        if kind == "rematch" and (rematch := table.view.rematch):
            seated = any(seat.mine for seat in table.view.seats)
            self._table = self._client.join(rematch) if seated else self._client.table(rematch)
            self._arrived.put(self._table)

    def _listen(self, table: RemoteTable) -> None:
        while True:
            try:
                for view in table.follow():
                    if self._closed.is_set() or table is not self._table:
                        return
                    if view and not self.connected:
                        # A server that is back from a backup may be behind what was last seen.
                        table.view = view
                    self.connected = view is not None
                    if view:
                        self._arrived.put(view)
            except ServerError:
                self.connected = False
            except HomestretchError as error:
                self.connected = False
                self._arrived.put(Notice(str(error)))
                time.sleep(_PATIENCE)
            if self._closed.is_set():
                return


def _read_link(link: str) -> tuple[str, str]:
    """The server's address, and the key of a link to a seat."""
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        names_one = _TABLE_PATH.search(parts.path) or room_code.read(parts.path)
        is_a_table = parts.hostname and parts.port != 0 and names_one
    except ValueError:
        is_a_table = None
    if not is_a_table or parts.scheme not in ("http", "https"):
        raise OptionError(
            f"{quoted(link, 80)} is not a table's link, such as http://HOST:8357/tables/ID,"
            " or a server and a room code, such as http://HOST:8357/12345678"
        )
    return f"{parts.scheme}://{parts.netloc}".lower(), parse_qs(parts.fragment).get("key", [""])[0]
