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


def test_a_page_sets_again_the_cookies_that_scripts_wrote_and_nothing_else(ana):
    def renewed(cookies):
        answer = ana.http.get("/", headers={"Cookie": cookies})
        return [each.split("; Path")[0] for each in answer.headers.get_list("Set-Cookie")[1:]]

    assert renewed("homestretch_language=es; homestretch_settings=%7B%7D; other=1") == [
        "homestretch_language=es; Max-Age=34560000",
        "homestretch_settings=%7B%7D; Max-Age=34560000",
    ]
    assert renewed(f'homestretch_language="a\\073b"; homestretch_settings={"x" * 401}') == []


@pytest.mark.parametrize(
    ("language", "badge"), [("en", "Won by Bo and Di"), ("de", "Sieg für Bo und Di")]
)
def test_a_win_by_partners_is_listed_under_both_names(ana, language, badge):
    seats = [{"name": name} for name in ("Ana", "Bo", "Cy", "Di")]
    table = ana.make("ludo", *seats, options={"players": 4, "teams": "partners"})
    for seat in (0, 2):
        ana.act(table, "resign", seat=seat)
    for page in ("/", "/records"):
        assert badge in ana.http.get(page, headers={"Accept-Language": language}).text
