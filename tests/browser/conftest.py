import pytest
from playwright.sync_api import expect, sync_playwright

from homestretch.app.export import export
from scripts import chromium
from scripts.file_host import file_host
from tests.browser.players import DESKTOP, Person
from tests.conftest import missing
from tests.servers import server_in_thread

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        if chromium.find(started) is None:
            missing("Chromium")
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def server(tmp_path):
    with server_in_thread(tmp_path, for_browsers=True) as running:
        yield running


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser of their own. Any console error fails the test."""
    people = []

    def arrive(device=DESKTOP, url=server.url, **context):
        people.append(Person(browser, url, device, seed=len(people), **context))
        return people[-1]

    yield arrive
    errors = [error for each in people for error in each.errors]
    sideways = [each.page.url for each in people if each.scrolls_sideways()]
    for each in people:
        each.context.close()
    assert (errors, sideways) == ([], [])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder with the offline app."""
    export(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def files(site):
    with file_host(site) as host:
        yield host
