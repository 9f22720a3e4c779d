import pytest

from homestretch.terminal.starting import Wishes, open_session
from tests.commands import status_of
from tests.servers import server_in_thread


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    """`homestretch play` on a pipe, in a folder of its own: the status or message, and output."""
    monkeypatch.chdir(tmp_path)

    def play(arguments, *lines):
        typed = "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
        return status_of("play", *arguments.split(), typed=typed), capsys.readouterr().out

    return play


@pytest.fixture
def session(tmp_path):
    """Opens sessions, and closes them after the test."""
    opened = []

    def session(what, *seats, seed=1, **more):
        seed = None if "://" in what else seed
        opened.append(open_session(what, Wishes(tmp_path / "data", seats, seed=seed, **more)))
        return opened[-1]

    yield session
    for each in opened:
        each.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in_thread(tmp_path_factory.mktemp("server")) as running:
        yield running
