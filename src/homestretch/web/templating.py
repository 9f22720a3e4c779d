"""Rendering pages. Whatever a template is given is escaped."""

from pathlib import Path

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from homestretch import games

_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
_environment.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
_environment.globals["games"] = games.GAMES


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(_environment.get_template(template).render(context), status)
