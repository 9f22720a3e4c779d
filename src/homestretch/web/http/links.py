"""A page's address for other devices, as a link or as a QR code."""

import io

import segno
from fastapi import Request, Response

from homestretch.core.errors import NotFound
from homestretch.server.limits import Caller
from homestretch.web.http import addresses


async def as_qr_code(request: Request, caller: Caller, path: str) -> Response:
    if (link := shared_link(request, path)) is None:
        raise NotFound("no-link", "Other devices cannot reach this server.")
    drawn = await request.app.state.host.cpu.run(caller, lambda: qr_code(link))
    return Response(drawn, media_type="image/svg+xml")


def qr_code(link: str) -> str:
    drawn = io.BytesIO()
    segno.make(link, error="m").save(drawn, "svg", omitsize=True, light="#fff", border=3)
    return drawn.getvalue().decode()


def shared_link(request: Request, path: str) -> str | None:
    """A page's address for other devices, or None if they cannot reach this server."""
    base: str | None
    if tunnel_url := request.app.state.tunnel_url():
        base = tunnel_url
    elif addresses.is_this_computer(request.url.hostname or "localhost"):
        base = next(iter(request.app.state.shared_urls()), None)
    else:
        base = f"{request.url.scheme}://{request.url.netloc}"
    return base and base + path
