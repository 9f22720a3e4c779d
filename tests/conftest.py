import gc
import os
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from homestretch.server.storage.database import open_database
from homestretch.server.storage.store import Store
from homestretch.web.languages import LANGUAGES
from scripts.postgres import Postgres, programs
from tests.push import Service

_BROWSER = Path(__file__).with_name("browser")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--every-language", action="store_true", help="look at each page's layout in all languages"
    )


def pytest_generate_tests(metafunc):
    if chosen := metafunc.definition.get_closest_marker("languages"):
        every = metafunc.config.getoption("--every-language")
        metafunc.parametrize("language", LANGUAGES if every else chosen.args)


def pytest_collection_modifyitems(items):
    for item in items:
        if "postgres" in item.fixturenames or _BROWSER in item.path.parents:
            item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("slow") and not item.get_closest_marker("everyday"):
            item.add_marker(pytest.mark.long)


def pytest_collection_finish():
    # Or each full collection walks through every module and test again.
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def no_real_games(request, tmp_path_factory, monkeypatch):
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:
        # Only a name: pytest lists all of its folders to make another.
        folder = tmp_path_factory.getbasetemp() / "unnamed" / uuid.uuid4().hex
    monkeypatch.setenv("HOMESTRETCH_DATA", str(folder / "data"))
    for name in ("HOMESTRETCH_PORT", "HOMESTRETCH_HOST", "HOMESTRETCH_DATABASE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def postgres():
    """A real server, one for each test process. A test that restarts it must leave it running."""
    if programs() is None:
        missing("PostgreSQL")
    with Postgres(durable=False) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """The address of an empty database."""
    yield (url := postgres.new_database())
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request, tmp_path):
    """The address of an empty database of each kind in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/100% new/test.db"


@pytest.fixture
def store(database):
    engine = open_database(database)
    yield Store(engine)
    engine.dispose()


@pytest.fixture
def service():
    """A stand-in for the browsers' push services."""
    with Service() as running:
        yield running


def missing(what):
    """Something that the machine lacks: a loud skip, and under CI a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: there is no {what}")
