"""Each kind of fault, planted in a sound page, is found, and nothing else is."""

import pytest

from tests.browser import layout

SOUND = """<!doctype html>
<style>
  body { margin: 8px; font: 16px sans-serif }
  button { width: 140px; height: 44px }
  #board { height: 300px }
  #log { height: 30px; overflow-y: auto }
  #unseen { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%) }
  #sheet { position: fixed; top: 330px; left: 0; background: white }
</style>
<p id="offer" hidden>Alexandra offers a draw.</p>
<div id="board"></div>
<div id="row"><button id="hint">Nächster Fehler</button><button id="undo">Undo</button></div>
<p id="name">Amarillo Alexandra</p>
<select><option>A friend, by link</option></select> <input placeholder="Say something">
<div id="log">One<br>two<br>three<br><a href="/">four</a></div>
<p id="unseen">For a screen reader</p>
<div id="sheet"><button>Over the others</button></div>
"""


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.set_content(SOUND)
    yield page
    page.close()


@pytest.mark.parametrize(
    ("planted", "found"),
    [
        ("", None),
        ("#board { width: 400px }", "scrolls sideways: the page, for #board"),
        ("#row { width: 200px; overflow: auto; white-space: nowrap }", "scrolls sideways: #row"),
        ("#name { width: 40px; overflow-wrap: anywhere }", 'broken: "Amarillo"'),
        ("#name { width: 50px; overflow: hidden; text-overflow: ellipsis }", 'clipped: "Amarillo'),
        ("#name { width: 90px; height: 20px; overflow: hidden }", 'clipped: "Amarillo'),
        ("#name { margin-left: -30px }", 'clipped: "Amarillo Alexandra" in the screen'),
        ("#hint { width: 50px; white-space: nowrap }", 'clipped: "Nächster Fehler" in #hint'),
        ("select { width: 60px }", 'clipped: "A friend, by link"'),
        ("input { width: 40px }", 'clipped: "Say something"'),
        ("#undo { margin-left: -20px }", 'overlap: #hint "Nächster Fehler" and #undo'),
    ],
)
def test_a_planted_fault_is_found(page, planted, found):
    page.add_style_tag(content=f"{planted} /**/")
    faults = layout.faults(page)
    assert faults[0].startswith(found) if found else faults == []


def test_a_fault_is_found_at_the_one_size_that_has_it(page):
    page.add_style_tag(content="#board { width: 340px }")
    assert [size for size, faults in layout.at_each_size(page).items() if faults] == [(320, 568)]


def test_controls_that_an_offer_pushes_aside_are_found(page):
    before = layout.places(page)
    page.evaluate("row.innerHTML += ''")
    assert layout.moved(before, layout.places(page)) == []
    page.evaluate("offer.hidden = false")
    assert any("moved: #undo" in each for each in layout.moved(before, layout.places(page)))


@pytest.mark.parametrize(
    ("planted", "found"),
    [
        ("", []),
        ("#log { margin-bottom: 400px }", ["the page scrolls"]),
        ("html { overflow: hidden } #row { position: fixed; top: 620px }", ["#undo"]),
        ("#row { height: 20px; overflow: auto }", ["#undo"]),
        ("#undo { display: none }", ["there is no #undo"]),
    ],
)
def test_a_turn_that_does_not_fit_is_found(page, planted, found):
    page.add_style_tag(content=f"{planted} /**/")
    faults = layout.out_of_sight(page, ["#board", "#undo"])
    assert len(faults) == len(found)
    assert all(part in fault for part, fault in zip(found, faults, strict=True))
