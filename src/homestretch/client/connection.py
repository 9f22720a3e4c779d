"""One socket to a table: its news as whole views, and the answers to actions sent over it."""

import json
import queue
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from homestretch.client import messages

_SILENCE_SECONDS = 30
_EVENTS_KEPT = 100

Answer = messages.Receipt | messages.Refused


class Connection:
    """A thread reads, so that answers come whether or not anyone is taking the news."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.news: queue.SimpleQueue[messages.Table | messages.Refused | Exception | None]
        self.news = queue.SimpleQueue()
        """None is a sign of life. A refusal or an error is the last."""
        self._asking = threading.Lock()
        self._answer: queue.SimpleQueue[tuple[Answer, messages.Table] | None] | None = None
        threading.Thread(target=self._read, daemon=True).start()

    def ask(
        self, action: Mapping[str, object], seconds: float
    ) -> tuple[Answer, messages.Table] | None:
        """The answer and the table then, with recent events. None if the socket failed first."""
        with self._asking:
            self._answer = answer = queue.SimpleQueue[tuple[Answer, messages.Table] | None]()
            try:
                with suppress(queue.Empty, OSError, WebSocketException):
                    self._socket.send(json.dumps(action))
                    return answer.get(timeout=seconds)
                # A late answer must not be taken for the next action's.
                self._socket.close()
                return None
            finally:
                self._answer = None

    def close(self) -> None:
        self._socket.close()

    def _read(self) -> None:
        view, recent = None, deque[messages.Event](maxlen=_EVENTS_KEPT)
        try:
            while True:
                for said in messages.FRAME.validate_json(self._socket.recv(_SILENCE_SECONDS)):
                    if isinstance(said, messages.Table):
                        recent.clear()
                        recent += said.events
                        self.news.put(view := said)
                    elif isinstance(said, messages.Update) and view:
                        recent += said.events
                        self.news.put(view := said.apply(view))
                    elif isinstance(said, Answer) and view and (answer := self._answer):
                        news = {"events": list(recent), "messages": []}
                        answer.put((said, view.model_copy(update=news)))
                    else:
                        self.news.put(said if isinstance(said, messages.Refused) else None)
        except Exception as error:
            self.news.put(error)
            if answer := self._answer:
                answer.put(None)
