"""The pages' templates. Whatever one is given is escaped."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from babel.lists import format_list
from babel.numbers import format_decimal

from homestretch import games
from homestretch.core.remarks import COLOURS
from homestretch.table import faces
from homestretch.table.chat import MESSAGE_LENGTH
from homestretch.table.seating import NAME_LENGTH
from homestretch.web import languages
from homestretch.web.languages import Translator
from homestretch.web.views import levels, terms


@cache
def environment_for(voice: Translator, *, served: bool) -> jinja2.Environment:
    def names_of(seats: Sequence[Any], numbers: Sequence[int]) -> str:
        names = [environment.getattr(seats[number], "name") for number in numbers]
        return format_list(names, locale=voice.locale)

    def decimal(value: float) -> str:
        return format_decimal(round(value, 2), locale=voice.locale)

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent.with_name("templates")),
        autoescape=True,
        # The app unpacks its files at each start, and they would all look changed.
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.install_gettext_translations(voice.translations, newstyle=True)  # type: ignore[attr-defined]
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    environment.globals |= {
        "served": served,
        "offers_app": False,
        "has_engines": True,
        "games": games.GAMES,
        "voice": voice,
        "people_faces": faces.PEOPLE,
        "colours": COLOURS,
        "seating": terms.SEATING,
        "name_length": NAME_LENGTH,
        "message_length": MESSAGE_LENGTH,
        "levels_of": levels.offered,
        "names_of": names_of,
        "decimal": decimal,
        "terms": partial(terms.terms, voice),
        "rules_name": partial(terms.rules_name, voice),
        "duration": partial(terms.duration, voice),
        "languages": languages.own_names(),
    }
    return environment
