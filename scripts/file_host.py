"""A plain file host on loopback, which a test can take away or have cut a download short."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SUB_PATH = "/some/where/"


class FileHost(ThreadingHTTPServer):
    request_queue_size = 128
    is_down = False
    """If so, it hangs up on every request."""
    cuts = ""
    """Only half is sent of a file with this in its name."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.folder = folder
        self.asked: list[str] = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, *_: object) -> None:
        """A browser that moves on drops its downloads."""


class _Handler(SimpleHTTPRequestHandler):
    server: FileHost

    def do_GET(self) -> None:
        if self.server.is_down:
            return
        if self.path.startswith(SUB_PATH):
            self.server.asked.append(self.path)
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def copyfile(self, source: Any, outputfile: Any) -> None:
        content = source.read()
        is_cut = self.server.cuts and self.server.cuts in self.path
        outputfile.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def file_host(folder: Path) -> Iterator[FileHost]:
    with FileHost(folder) as host:
        threading.Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
