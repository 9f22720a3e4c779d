"""A plain file host on loopback, which a test can take away or have cut a download short."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where/"


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        host = self.server
        if host.is_down:
            return None
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        host.asked.append(self.path)
        return super().send_head()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def copyfile(self, source, output):
        is_cut = self.server.cuts and self.server.cuts in self.path
        content = source.read()
        output.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    request_queue_size = 128
    is_down = False
    """If so, it hangs up on every request."""
    cuts = ""
    """Only half is sent of a file with this in its name."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, *_):
        """A browser that moves on drops its downloads."""


@contextmanager
def file_host(folder):
    with FileHost(folder) as host:
        threading.Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
