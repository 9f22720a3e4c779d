"""Bring the catalogues up to date with the source: python -m scripts.translations [NEW_LANGUAGE]"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

import homestretch
from homestretch import games
from homestretch.core import position_text
from homestretch.core.remarks import COLOURS, GAME_OVER
from homestretch.table import faces
from homestretch.table.event_text import FULL_STOP, say
from homestretch.web.languages import LANGUAGES, LOCALES

_SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
_REFUSALS = ("Forbidden", "Invalid", "NotFound", "OverLimit", "Untimely")


def template() -> Catalog:
    """Every string that a player can meet."""
    catalog = Catalog(project="Homestretch")
    source = Path(homestretch.__file__).parent
    keywords = {"_": None, "voice": None, **dict.fromkeys(_REFUSALS, (2,))}
    for file, _, text, _, _ in extract_from_dir(source, _SOURCES, keywords=keywords):
        if isinstance(text, str):
            catalog.add(text, locations=[(Path(file).name, 0)])
    for origin, text in _from_data():
        catalog.add(text, locations=[(origin, 0)])
    return catalog


def _from_data() -> Iterator[tuple[str, str]]:
    """The strings that live in tables of data, which therefore need no marking."""
    shared = (*COLOURS, FULL_STOP, GAME_OVER.template, *say.templates.values())
    yield from (("tables", text) for text in shared)
    yield from (("positions", text) for text in position_text.say.templates.values())
    yield from (("faces.html", face.title()) for face in faces.PEOPLE)
    for game in games.GAMES.values():
        texts = [game.pitch, game.goal, *game.phrases.templates.values()]
        for switch in game.switches:
            texts += (switch.label, switch.explanation, *(each.label for each in switch.choices))
        texts += (figure.label for figure in game.figures)
        for preset in game.presets:
            texts += (preset.label, preset.explanation)
        for lesson in game.lessons:
            texts += (lesson.title, lesson.rule, lesson.task)
        yield from ((game.name, text) for text in texts if not text.isdigit())


def read(language: str) -> Catalog:
    file = LOCALES / f"{language}.po"
    if not file.exists():
        header = "# Homestretch, under the MIT licence."
        return Catalog(
            language.replace("-", "_"), header_comment=header, project="Homestretch", fuzzy=False
        )
    with file.open("rb") as stream:
        return pofile.read_po(stream)


def main() -> None:
    wanted = template()
    for language in (*LANGUAGES[1:], *sys.argv[1:]):
        catalog = read(language)
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALES / f"{language}.po").open("wb") as stream:
            pofile.write_po(stream, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        missing = sum(not message.string for message in catalog if message.id)
        print(f"{language}: {missing} of {len(wanted)} strings to translate")


if __name__ == "__main__":
    main()
