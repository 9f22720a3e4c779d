import asyncio
from concurrent.futures import Future

import pytest
from textual.events import Click
from textual.widgets import Input, OptionList

import homestretch as hs
from homestretch.client import messages
from homestretch.core.engine import Chances, MoveValue
from homestretch.terminal.local import Thinking
from homestretch.terminal.pacing import Pacer
from homestretch.terminal.screen.app import TerminalApp

OPENING = '[Game "ludo"][Players "2"][Rules "order=seated"] d6 0-1 d6 '


class Player:
    """Someone at the screen, by way of Textual's pilot."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.press = pilot.press

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    async def sees(self, *texts):
        try:
            async with asyncio.timeout(60):
                while not all(text in self.text for text in texts):
                    await asyncio.sleep(0.02)
        except TimeoutError:
            pytest.fail(f"{texts} never came:\n{self.text}")

    async def click(self, text):
        await self.sees(text)
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if text in row)
        await self.pilot.click(offset=(row.index(text), y))


def on_screen(session, script, size=(80, 24)):
    async def run():
        async with TerminalApp(session, speed=1000).run_test(size=size) as pilot:
            await script(Player(pilot))

    asyncio.run(run())


@pytest.fixture
def resumed(session, tmp_path):
    def resumed(text, *seats):
        (tmp_path / "game.txt").write_text(text)
        return session(str(tmp_path / "game.txt"), *seats)

    return resumed


def moves_in(path):
    return [str(move) for move in hs.Record.parse(path.read_text()).moves]


def test_octiles_with_the_keys(session, tmp_path):
    async def script(player):
        await player.sees("Ana, your move.", "In hand", "Next", "? help")
        await player.press("2")
        await player.sees("Ana: A2 to ", "═", "Enter play")
        await player.press("escape")
        await player.sees("Ana, your move.")
        await player.press("right", "enter")
        await player.sees("Ana, your move.", "Yellow lays a tile")
        assert len(moves_in(tmp_path / "game.txt")) == 2
        await player.press("u")
        await player.sees("Ana takes back a move.")
        await player.press("colon", *"pass", "enter")
        await player.sees("so a runner must leave one.")

    on_screen(session("octiles", "Ana", "easy", seed=2, save=tmp_path / "game.txt"), script)
    assert moves_in(tmp_path / "game.txt") == []


def test_octiles_with_the_mouse(session, tmp_path):
    async def script(player):
        await player.click("●A2")
        await player.click("[B2]")
        await player.sees("Ana: A2 to B2, with the tile on a2?")
        await player.click("[B2]")
        await player.sees("Ben, your move.", "●B2")

    on_screen(session("octiles", "Ana", "Ben", seed=3, save=tmp_path / "game.txt"), script)
    assert moves_in(tmp_path / "game.txt")[0].endswith(":A2-B2")


def test_ludo_with_keys_and_mouse(resumed, tmp_path):
    async def script(player):
        await player.sees("1: 1 → 7", "Red: from 1 to 7?")
        await player.click("●        ●")
        await player.sees("Two red tokens may not share a square.")
        await player.click("●1")
        await player.sees("Red, roll the die.")
        await player.press("u")
        await player.sees("Red: from 1 to 7?")
        await player.press("1")
        await player.click("Enter roll")
        await player.sees("Red rolls a ")

    on_screen(resumed(OPENING), script)
    assert moves_in(tmp_path / "game.txt")[3] == "1-7"
    assert len(moves_in(tmp_path / "game.txt")) == 5


def test_the_board_grows_and_shrinks_with_the_window(session):
    async def script(player):
        await player.sees("? help", "medium 0/5")
        board = player.app.screen.query_one("#board")
        assert tuple(board.size) == (56, 21)
        await player.pilot.resize_terminal(60, 20)
        await player.sees("This window is 60×20")
        await player.pilot.resize_terminal(130, 40)
        await player.sees("Then ", "? help")
        assert tuple(board.size) == (96, 36)

    on_screen(session("octiles", options={"players": 4}), script)


def test_no_color_leaves_no_colour(session, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def script(player):
        await player.sees("●A3", "? help")
        styles = {segment.style for strip in player.strips for segment in strip if segment.style}
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert all(colour.is_default for colour in colours)
        assert any(style.reverse for style in styles)

    on_screen(session("octiles"), script)


def test_the_screen_answers_while_a_bot_thinks(session, monkeypatch):
    monkeypatch.setattr(Thinking, "choose", lambda *_: Future())

    async def script(player):
        await player.sees("your move")
        await player.press("down", "enter")
        await player.sees("Yellow is thinking")
        await player.press("question_mark")
        await player.sees("Rules and keys", "Lay and run.")
        await player.press("escape", "u")
        await player.sees("Red, your move.")
        await player.press("m", "end", "up", "enter")
        await player.sees("Are you sure?")
        await player.press("down", "enter")
        await player.sees("Game over: Yellow wins", "play again")
        await player.press("g")
        await player.sees("Red, your move.", "Yellow lays a tile")
        assert player.text.index("■ Yellow") < player.text.index("● Red")

    on_screen(session("octiles"), script)


def test_a_double_click_in_the_menu_does_not_answer_the_question_that_follows(session):
    async def script(player):
        await player.sees("your move")
        await player.press("m", "end", "up", "enter")
        await player.sees("Are you sure?")
        lines = player.app.screen.query_one(OptionList)
        style = player.app.screen.get_style_at(lines.region.x, lines.region.bottom - 1)
        for chain, is_over in ((2, False), (1, True)):
            lines.post_message(Click(lines, 0, 1, 0, 0, 1, *[False] * 3, style=style, chain=chain))
            await player.pilot.pause()
            await player.sees("Game over" if is_over else "Are you sure?")

    on_screen(session("octiles"), script)


def test_the_whole_stack_can_be_seen(resumed):
    stack = " ".join(map(str, range(1, 19)))

    async def script(player):
        await player.sees("In hand 1 ")
        await player.press("v")
        await player.sees("The position in full", "Next 2 ", "Then 18")
        await player.press("end")
        await player.sees("Coming: 2, 3, 4, ", "17 and 18.")

    on_screen(resumed(f'[Game "octiles"][Stack "{stack}"]'), script)


def test_enter_pressed_twice_closes_a_dialog_once(session):
    async def script(player):
        await player.sees("your move")
        await player.press("colon")
        await player.sees("Enter sends")
        dialog = player.app.screen
        for _ in range(2):
            dialog.on_input_submitted(Input.Submitted(dialog.query_one(Input), "fly"))
        await player.sees("'fly' is not an Octiles move")

    on_screen(session("octiles"), script)


def test_hints_are_previewed_one_after_another(session, monkeypatch):
    def hints(_, state):
        found = Future()
        best = zip(state.legal_moves()[::-1], (0.6, 0.4), strict=False)
        found.set_result([MoveValue(move, win, Chances((win, 1 - win))) for move, win in best])
        return found

    monkeypatch.setattr(Thinking, "hints", hints)

    async def script(player):
        await player.sees("your move")
        await player.press("h")
        await player.sees("Hint 1 of 2: a chance of 60%.", "with the tile on a")
        await player.press("h")
        await player.sees("Hint 2 of 2: a chance of 40%.")

    on_screen(session("octiles", seed=2), script)


def test_a_move_is_shown_square_by_square_before_the_next(resumed):
    local = resumed(OPENING)
    pacer = Pacer(local.poll()[0])
    local.act("move", move="1-7")
    local.act("roll")
    for table in local.poll():
        assert isinstance(table, messages.Table)
        pacer.add(table)
    frames, seconds = [], 0
    while pacer.current and pacer.current.kind == "move":
        frames.append(str(pacer.board.draw(pacer.scene(), pacer.board.sizes[0])))
        pacer.advance(0.05)
        seconds += 0.05
    assert (len(set(frames)), 0.8 < seconds < 1.2, pacer.current.kind) == (6, True, "roll")
