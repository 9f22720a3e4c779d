"""Rendering pages. Whatever a template is given is escaped."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import jinja2
from babel.lists import format_list
from fastapi import Request
from fastapi.responses import HTMLResponse

from homestretch import games
from homestretch.client.messages import Holder
from homestretch.table import faces
from homestretch.web import languages, terms
from homestretch.web.languages import Translator


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    environment = _environment(languages.voice_for(request))
    return HTMLResponse(environment.get_template(template).render(context), status)


@cache
def _environment(voice: Translator) -> jinja2.Environment:
    def names_of(seats: Sequence[Holder], numbers: Sequence[int]) -> str:
        names = [seats[number].name for number in numbers]
        return format_list(names, locale=voice.language.replace("-", "_"))

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.install_gettext_translations(voice.translations, newstyle=True)  # type: ignore[attr-defined]
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    environment.globals |= {
        "served": True,
        "link": str,
        "games": games.GAMES,
        "voice": voice,
        "people_faces": faces.PEOPLE,
        "names_of": names_of,
        "terms": partial(terms.terms, voice),
        "rules_name": partial(terms.rules_name, voice),
        "duration": partial(terms.duration, voice),
        "languages": languages.own_names(),
    }
    return environment
