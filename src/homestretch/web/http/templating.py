"""Answering a request with a page."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from homestretch.server import tunnel_visitors
from homestretch.web.languages import voice_for
from homestretch.web.views.templates import environment_for


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    environment = environment_for(voice_for(request), served=True)
    context["offers_app"] = request.app.state.offers_app
    context["address_changes"] = address_changes(request)
    context["me"] = getattr(request.state, "me", None)
    return HTMLResponse(environment.get_template(template).render(context), status)


def address_changes(request: Request) -> bool:
    """Whether the reader came by an address that lasts only until the server stops."""
    return (request.url.hostname or "").endswith(tunnel_visitors.DOMAIN)
