import re

import pytest

from homestretch.web.languages import LANGUAGES
from scripts import translations

BLANK = re.compile(r"\{\w*\}|%\(\w+\)s|[%{}<>]")


@pytest.fixture(scope="module")
def wanted():
    return {message.id: message for message in translations.template() if message.id}


def test_there_are_four_languages():
    assert {"en", "de", "es", "hi"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_string_is_translated_with_its_blanks(wanted, language):
    catalog = {message.id: message for message in translations.read(language) if message.id}
    assert catalog.keys() == wanted.keys(), "run python -m scripts.translations"
    for text, message in catalog.items():
        assert message.string, text
        assert not message.fuzzy, text
        assert set(BLANK.findall(message.string)) == set(BLANK.findall(text)), text
        # Where a string is used decides whether the scripts are sent it.
        assert {file for file, _ in message.locations} == {
            file for file, _ in wanted[text].locations
        }


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({"Accept-Language": "fr-FR,de-AT;q=0.8,en;q=0.5"}, "de"),
        ({"Accept-Language": "HI"}, "hi"),
        ({"Accept-Language": "../x, *"}, "en"),
        ({"Accept-Language": "de", "Cookie": "homestretch_language=es"}, "es"),
    ],
)
def test_the_language_is_the_one_picked_or_else_the_browsers(ana, headers, language):
    assert f'<html lang="{language}">' in ana.http.get("/", headers=headers).text


def test_rule_messages_and_refusals_come_in_the_players_language(ana, bo, table):
    ana.http.headers["Accept-Language"] = bo.http.headers["Accept-Language"] = "de"
    assert re.search("Rot.*C3", ana.act(table, "move", move="c3/0:C3-D4").json()["reason"])
    assert bo.act(table, "move", move="pass").json()["reason"] != "It is not your turn."
