"""A player who speaks /api/v1 as the first release did, with none of today's client."""

import secrets

import httpx
from websockets.sync.client import connect

from tests.released import messages
from tests.servers import DIRECT


class Player:
    def __init__(self, url, letter):
        self.url, self.letter = url, letter
        self.headers = {"Cookie": f"{messages.COOKIE}={letter * 32}"}
        self.http = httpx.Client(
            base_url=f"{url}/api/v1", headers=self.headers, **DIRECT | {"timeout": 600}
        )

    def make(self, game, *seats, **plan):
        made = self.http.post("/tables", json={"game": game, "seats": seats, **plan})
        assert made.status_code == 201, made.text
        return messages.Table.model_validate_json(made.text)

    def view(self, table_id):
        return messages.Table.model_validate_json(self.http.get(f"/tables/{table_id}").text)

    def post(self, table_id, action):
        response = self.http.post(f"/tables/{table_id}/actions", json=action)
        answer = messages.NEWS.validate_json(response.text)
        assert isinstance(answer, messages.Ack if response.is_success else messages.Refused)
        return answer

    def act(self, view, kind, **fields):
        answer = self.post(view.id, action(view, kind, **fields))
        assert answer.type == "ack", answer.reason
        return answer.table

    def live(self, table_id, query=""):
        address = f"ws{self.url[4:]}/api/v1/tables/{table_id}/live{query}"
        return connect(address, additional_headers=self.headers, proxy=None, max_queue=None)


def action(view, kind, **fields):
    return {"id": secrets.token_hex(16), "kind": kind, "index": view.index, **fields}


def hear(socket, wanted):
    """The first message that is wanted. Every one must be such as that release could read."""
    while True:
        news = messages.NEWS.validate_json(socket.recv(60))
        assert not isinstance(news, messages.News) or news.type not in ("table", "ack", "refused")
        if wanted(news):
            return news
