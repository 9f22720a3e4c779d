"""Every route of the app, with those that the API's own schema leaves out."""

import json
import warnings
from dataclasses import fields

from fastapi.openapi.utils import get_openapi
from fastapi.routing import RouteContext, iter_route_contexts
from websockets.sync.client import connect


class _Described(RouteContext):
    include_in_schema = True


def requests_of(app):
    """A method and a path for each route."""
    for route in iter_route_contexts(app.routes):
        for method in sorted((route.methods or set()) - {"HEAD"}):
            yield method, route.path


def whole_schema(app):
    routes = [
        _Described(*(getattr(route, each.name) for each in fields(route)))
        for route in iter_route_contexts(app.routes)
    ]
    with warnings.catch_warnings():
        # A route's HEAD has the id of its GET.
        warnings.filterwarnings("ignore", "Duplicate Operation ID")
        schema = get_openapi(title=app.title, version=app.version, routes=routes)
    for methods in schema["paths"].values():
        methods.pop("head", None)
    return schema


def send(player, table, way, actions):
    """The answer to each action, by POST to `actions` or over the socket `events` or `live`."""
    path = f"/api/v1/tables/{table}/{way}"
    if way == "actions":
        return [player.http.post(path, json=action).json() for action in actions]
    answers, address = [], f"ws{player.url[4:]}{path}"
    with connect(address, additional_headers=player.headers, proxy=None) as socket:
        for sent, action in enumerate(actions, 1):
            socket.send(json.dumps(action, default=repr))
            while len(answers) < sent:
                frame = json.loads(socket.recv(600))
                said = frame if way == "events" else [frame]
                answers += [each for each in said if each["type"] in ("ack", "refused")]
    return answers
