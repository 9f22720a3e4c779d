"""Calling our functions in Chromium, where the engines are WebAssembly."""

import pickle
import shutil
import tempfile
import threading
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

from playwright.sync_api import Browser, Page

from homestretch.app import downloads, engines

T = TypeVar("T")

_ROOT = Path(__file__).parents[1]
_ASK = """call => new Promise((resolve, reject) => {
    worker.onmessage = ({data}) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = () => reject(new Error("the worker did not start"));
    worker.postMessage(call);
})"""


class Worker:
    def __init__(self, page: Page) -> None:
        self._page = page

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        answer = self._page.evaluate(_ASK, pickle.dumps(partial(function, *arguments)).hex())
        result: T = pickle.loads(bytes.fromhex(answer["result"]))
        return result


class _Files(SimpleHTTPRequestHandler):
    extensions_map = dict.fromkeys((".js", ".mjs"), "text/javascript")

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def worker(browser: Browser, *, relaxed: bool = True) -> Iterator[Worker]:
    """It has the functions of `homestretch` and of `benchmarks`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        engines.build(folder)
        shutil.copytree(downloads.pyodide(), folder, dirs_exist_ok=True)
        shutil.copy(Path(__file__).with_suffix(".js"), folder / "worker.js")
        with zipfile.ZipFile(folder / "source.zip", "w") as source:
            for package in (_ROOT / "src" / "homestretch", _ROOT / "benchmarks"):
                for file in package.rglob("*.py"):
                    source.write(file, file.relative_to(package.parent))
        with (
            ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=name)) as server,
            browser.new_context() as context,
        ):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/")
                page.evaluate(f"worker = new Worker('worker.js?{relaxed=}', {{type: 'module'}})")
                yield Worker(page)
            finally:
                server.shutdown()
