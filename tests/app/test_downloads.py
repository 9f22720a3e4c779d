"""Fetching Pyodide and NumPy, from a stand-in on loopback."""

import hashlib
import io
import os
import shutil
import socket
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from homestretch.app import downloads
from homestretch.app.downloads import DownloadError

FILES = {"pyodide.mjs": b"export const python = 3;", "python_stdlib.zip": bytes(range(256)) * 40}
WHEEL = "numpy-1.0-py3-none-any.whl"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.strip("/")
        self.server.asked.append(name)
        if (content := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if name == "numpy" else "application/zip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[:-10] if name == self.server.cut_short else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOMESTRETCH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def host(cache, monkeypatch):
    """It is all that can be reached: there is no npm, and pip has no other index."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Answer) as server:
        server.files, server.asked, server.cut_short = dict(FILES), [], None
        url = f"http://127.0.0.1:{server.server_port}"
        for name in list(os.environ):
            if name.upper().startswith("PIP_") or name.upper().endswith("_PROXY"):
                monkeypatch.delenv(name)
        pip = {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": url, "PIP_NO_CACHE_DIR": "1"}
        for name, value in pip.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(shutil, "which", lambda name: None)
        monkeypatch.setattr(downloads, "PYODIDE_WITHOUT_NPM", url)
        monkeypatch.setattr(downloads, "PYODIDE_FILES", {k: sha256(v) for k, v in FILES.items()})
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_download_is_made_once(host):
    assert contents(downloads.pyodide()) == contents(downloads.pyodide()) == FILES
    assert host.asked == list(FILES)


def test_a_damaged_cache_is_fetched_again(host):
    (downloads.pyodide() / "pyodide.mjs").write_bytes(b"export")
    assert contents(downloads.pyodide()) == FILES


def test_a_wrong_hash_is_named_and_nothing_is_kept(host, cache):
    host.files["python_stdlib.zip"] = b"something else"
    with pytest.raises(DownloadError, match=r"python_stdlib\.zip was cut short or altered"):
        downloads.pyodide()
    assert contents(cache) == {}


def test_a_download_cut_short_keeps_nothing_and_can_be_tried_again(host, cache):
    host.cut_short = "python_stdlib.zip"
    with pytest.raises(DownloadError, match=r"cannot download pyodide.* closed connection"):
        downloads.pyodide()
    assert contents(cache) == {}
    host.cut_short = None
    assert contents(downloads.pyodide()) == FILES


def test_a_file_that_has_gone_is_named(host):
    del host.files["pyodide.mjs"]
    with pytest.raises(DownloadError, match=r"404 .*pyodide\.mjs"):
        downloads.pyodide()


def test_no_network_is_an_error_only_until_there_is_a_copy(host, cache, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with monkeypatch.context() as offline:
            offline.setattr(downloads, "PYODIDE_WITHOUT_NPM", nowhere)
            with pytest.raises(DownloadError, match="cannot download pyodide"):
                downloads.pyodide()
        downloads.pyodide()
        monkeypatch.setattr(downloads, "PYODIDE_WITHOUT_NPM", nowhere)
        assert contents(downloads.pyodide()) == FILES


def test_only_the_pinned_files_are_taken_from_what_npm_packs(host, cache, monkeypatch):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        for name, content in {**FILES, "README.md": b"Pyodide"}.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    whole = archive.getvalue()
    packs = [whole, whole[: len(whole) // 2]]

    def npm_pack(folder, *command):
        (folder / f"{command[-1].replace('@', '-')}.tgz").write_bytes(packs.pop())

    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(downloads, "_run", npm_pack)
    with pytest.raises(DownloadError, match="cannot download pyodide"):
        downloads.pyodide()
    downloads.pyodide()
    assert (contents(cache), host.asked) == (FILES, [])


@pytest.mark.slow
def test_a_wheel_comes_through_pip_and_must_be_the_pinned_one(host, cache, monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        about = "Metadata-Version: 2.1\nName: numpy\nVersion: 1.0\n"
        wheel.writestr("numpy-1.0.dist-info/METADATA", about)
        wheel.writestr("numpy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setitem(downloads.WHEELS, "numpy", (WHEEL, sha256(b"another wheel")))
    with pytest.raises(DownloadError, match=r"(?s)cannot download numpy.*No matching distribution"):
        downloads.wheel("numpy")
    host.files = {"numpy": f'<a href="/{WHEEL}">{WHEEL}</a>'.encode(), WHEEL: archive.getvalue()}
    with pytest.raises(DownloadError, match="cut short or altered"):
        downloads.wheel("numpy")
    assert contents(cache) == {}
    monkeypatch.setitem(downloads.WHEELS, "numpy", (WHEEL, sha256(archive.getvalue())))
    assert downloads.wheel("numpy").read_bytes() == archive.getvalue()
