"""The yardstick: FastAPI and Uvicorn, set up as ours are, passing messages on and no more."""

import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI, WebSocket

from homestretch.server.host import Host
from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.web.serving import server

app = FastAPI()
_tables: defaultdict[str, set[WebSocket]] = defaultdict(set)


@app.websocket("/api/v1/tables/{table_id}/live")
async def relay(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    _tables[table_id].add(socket)
    await socket.send_text("{}")
    async for text in socket.iter_text():
        for other in _tables[table_id] - {socket}:
            await other.send_text(text)
    _tables[table_id].discard(socket)


if __name__ == "__main__":
    listener = server.listen("127.0.0.1", int(sys.argv[-1]))
    with TemporaryDirectory() as folder:
        unused = open_database(str(Path(folder, "unused.db")))
        config = server.configure(Host(Store(unused)), listener)
        unused.dispose()
    config.app = app
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(config).run([listener])
