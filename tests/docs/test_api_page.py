"""The API's page is complete, and names nothing that is not there."""

import re
from typing import get_args

import httpx

from homestretch.client import Client, RemoteTable, RemoteTournament
from homestretch.client.messages import Action, ActionKind
from tests.docs.pages import ROOT, blocks, text_of
from tests.servers import server_in_thread

PAGE = ROOT / "docs" / "api.md"


def test_it_lists_every_route_and_openapi_describes_each(tmp_path):
    with server_in_thread(tmp_path) as server:
        described = httpx.get(f"{server.url}/openapi.json", trust_env=False, timeout=60).json()
    routes = {
        f"{method.upper()} {re.sub('{.*?}', '*', path.removeprefix('/api/v1'))}": operation
        for path, methods in described["paths"].items()
        for method, operation in methods.items()
        if path.startswith("/api/v1/")
    }
    listed = re.findall(r"`([A-Z]+ /[^`?]*)`", text_of(PAGE))
    assert {re.sub(r"/[A-Z]+", "/*", route) for route in listed} == set(routes)
    assert [route for route, operation in routes.items() if "description" not in operation] == []


def test_it_has_every_kind_of_action_and_its_example_is_one():
    assert [kind for kind in get_args(ActionKind) if f"`{kind}`" not in text_of(PAGE)] == []
    assert Action.model_validate_json(blocks(PAGE, "json")[0]).kind == "move"


def test_it_has_every_method_of_the_python_client():
    public = {name for each in (Client, RemoteTable, RemoteTournament) for name in dir(each)}
    named = set(re.findall(r"`(\w+)[(`]", text_of(PAGE)))
    assert {name for name in public if not name.startswith("_")} - named == set()
