"""Speaking to a player in their language."""

import gettext
import io
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Protocol

from babel import Locale, negotiate_locale
from babel.messages import Catalog, mofile, pofile

from homestretch.table.event_text import Language

LOCALES = Path(__file__).with_name("locales")
COOKIE = "homestretch_language"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.po")))


class Asking(Protocol):
    """What a request says of its language."""

    @property
    def headers(self) -> Mapping[str, str]: ...
    @property
    def cookies(self) -> Mapping[str, str]: ...


class Translator(Language):
    """One language. Catalogues are compiled as they are loaded, so there is no build step."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = language.replace("-", "_")
        """As Babel spells it."""
        self._catalog = Catalog()
        if language != ENGLISH:
            with (LOCALES / f"{language}.po").open("rb") as file:
                self._catalog = pofile.read_po(file)
        compiled = io.BytesIO()
        mofile.write_mo(compiled, self._catalog)
        self.translations = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
        self._strings = {
            each.id: str(each.string) for each in self._catalog if each.id and not each.fuzzy
        }

    def __call__(self, text: str) -> str:
        return self._strings.get(text) or text

    @cached_property
    def for_scripts(self) -> dict[str, str]:
        return {
            message.id: self(message.id)
            for message in self._catalog
            if isinstance(message.id, str)
            and any(file.endswith(".js") for file, _ in message.locations)
        }


voice = cache(Translator)


def voice_for(connection: Asking) -> Translator:
    """The language picked on a page, or else the first that the browser asks for and we have."""
    accepted = connection.headers.get("accept-language", "")[:200].split(",")
    wanted = [
        connection.cookies.get(COOKIE, ""),
        *(each.split(";")[0].strip() for each in accepted),
    ]
    found = negotiate_locale(wanted, LANGUAGES, sep="-", aliases={}) or ENGLISH
    return voice(next(each for each in LANGUAGES if each.lower() == found.lower()))


@cache
def own_names() -> dict[str, str]:
    """Each language as its speakers write it."""
    return {
        language: (Locale.parse(language, sep="-").display_name or language).capitalize()
        for language in LANGUAGES
    }
