"""What a list, a link's preview and a guest are told of a table."""

import re
import struct

import pytest

from homestretch import games
from homestretch.web.languages import voice
from homestretch.web.views.terms import terms
from tests.web.conftest import ME, OPEN

MODERN = games.find("ludo").settle({"preset": "modern"})


@pytest.mark.parametrize(
    ("game", "options", "clock", "told"),
    [
        ("ludo", {}, None, "Rules: Standard. No clock."),
        ("ludo", {"preset": "quick", "players": 2}, 15, "Rules: Quick. 15 seconds a move."),
        ("ludo", {**MODERN, "preset": "standard"}, 90, "Rules: Modern. 90 seconds a move."),
        (
            "ludo",
            {"preset": "british", "tokens": 2, "teams": "partners"},
            86400,
            "Rules: British, changed (Tokens each: 2). Partners. 1 day a move.",
        ),
        (
            "ludo",
            {"tokens": 1, "stars": "none", "home_bonus": True, "tries": 3},
            None,
            "Rules: Standard, changed (Tokens each: 1; Stars: None; Home bonus: Yes; …). No clock.",
        ),
        (
            "octiles",
            {"runners": 3},
            120,
            "Rules: Standard, changed (Runners each: 3). 2 minutes a move.",
        ),
    ],
)
def test_the_rules_and_the_clock_in_a_few_words(game, options, clock, told):
    assert terms(voice("en"), games.find(game), options, clock) == told


def test_they_are_told_in_the_readers_language():
    told = terms(voice("de"), games.find("ludo"), {"preset": "quick"}, 259200)
    assert told == "Regeln: Schnell. 3 Tage pro Zug."


def test_lists_call_a_changed_preset_changed(ana):
    ana.make("ludo", ME, OPEN, options={"preset": "standard", "tokens": 2}, listed=True)
    for page in ("/", "/lobby"):
        assert "Standard, changed" in ana.http.get(page).text


def preview_of(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', page.text))


@pytest.mark.parametrize("game", games.GAMES)
def test_a_links_preview_tells_the_terms_and_names_nobody(ana, bo, game):
    table = ana.make(game, {"name": "Anastasia"}, OPEN, options={}, clock=15)
    path, title = f"/tables/{table}", games.find(game).title
    preview = preview_of(bo.http.get(f"{path}?from=chat", headers={"Host": "games.example"}))
    assert preview == {
        "type": "website",
        "site_name": "Homestretch",
        "title": f"Come and play {title}",
        "description": "Rules: Standard. 15 seconds a move.",
        "url": f"http://games.example{path}",
        "image": f"http://games.example/static/art/preview-{game}.png",
    }
    picture = bo.http.get(f"/static/art/preview-{game}.png").content
    assert (picture[1:4], struct.unpack(">2I", picture[16:24])) == (b"PNG", (960, 504))
    bo.sit(table, 1, name="Bo")
    assert preview_of(ana.http.get(path))["title"] == f"A table of {title}"
