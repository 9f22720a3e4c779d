import asyncio
import io
import queue
import re
import sqlite3
import threading
from contextlib import closing

import pytest

import homestretch as hs
from homestretch.client import Client, Refusal, messages
from homestretch.terminal.plain import Plain
from homestretch.terminal.screen import table as table_screen
from tests.servers import Clock, eventually, server_in_thread, serving
from tests.terminal.test_screen import on_screen

pytestmark = pytest.mark.slow

TWO = [{"name": "Ana"}, {"open": True}]


@pytest.fixture
def ana(server):
    with Client(server.url) as client:
        yield client


def playing_on(table):
    def play():
        for state in table.turns():
            table.play(state.legal_moves()[0])

    thread = threading.Thread(target=play, daemon=True)
    thread.start()
    return thread


class Typist:
    """Someone at the plain game, who types a line whenever the test does."""

    def __init__(self, session):
        self._lines, self._out, self._read = queue.SimpleQueue(), io.StringIO(), 0
        plain = Plain(session, iter(self._lines.get, None), self._out, eager=True)
        self.thread = threading.Thread(target=plain.run, daemon=True)
        self.thread.start()
        self.types = self._lines.put

    def reads(self, text):
        """What has been written since the last call, up to this text."""
        eventually(lambda: text in self._out.getvalue()[self._read :])
        start, self._read = self._read, self._out.getvalue().index(text, self._read) + len(text)
        return self._out.getvalue()[start : self._read]


@pytest.fixture
def typist(session):
    typists = []

    def typist(link, **more):
        typists.append(Typist(session(link, **more)))
        return typists[-1]

    yield typist
    for each in typists:
        each.types(None)
        each.thread.join()


def swap_the_offer(table):
    table.act("decline")
    table.act("abandon")


def first_table(session):
    return next(news for news in session.poll() if isinstance(news, messages.Table))


def test_a_pipe_plays_a_whole_game_against_another_client(play, ana):
    table = ana.create("ludo", seats=TWO, preset="quick", tokens=1)
    table.say("hello \N{WAVING HAND SIGN}")
    other = playing_on(table)
    status, printed = play(f"{table.link} --name Ben", "say hi", "0-9", *["1"] * 200)
    other.join()
    assert (status, "Game over: " in printed, table.link in printed) == (0, True, True)
    for text in ("Ben (yellow, you)", "Ana says: hello", "Ben says: hi", "from 0 to 1.\nBen, your"):
        assert text in printed


def test_a_player_gets_their_seat_back_and_a_stranger_watches(play, ana, monkeypatch):
    table = ana.create("octiles", seats=TWO[::-1])
    assert play(f"{table.link} --name Ben")[1].endswith(f"homestretch play {table.link}\n")
    _, printed = play(table.link, "resign", "yes")
    assert "Game over: Ana wins; 2nd Ben (Ben resigned)." in printed
    monkeypatch.setenv("HOMESTRETCH_DATA", "elsewhere")
    assert "Ben (red, resigned)" in play(table.link)[1]


def test_a_full_table_is_watched(session, ana):
    table = ana.create("octiles", seats=[{}, {}])
    watcher, out = session(table.link), io.StringIO()
    Plain(watcher, ["1", "quit"], out, eager=True).run()
    assert "so you are watching" in out.getvalue()
    assert "It is not your move." in out.getvalue()


def test_a_server_and_a_room_code_do_for_a_link(session, ana):
    table = ana.create("octiles", seats=TWO)
    code = table.room_code()
    ben = session(f"{ana.url.removeprefix('http://')}/{code[:4]}-{code[4:]}", seed=None)
    assert ([seat.mine for seat in first_table(ben).seats], ben.link) == ([False, True], table.link)


def test_a_link_to_a_seat_works_once_and_then_only_for_whoever_used_it(session, ana, tmp_path):
    table = ana.create("octiles", seats=[{}, {}])
    table.act("link", seat=1, key="k" * 32)
    link = f"{table.link}#key={'k' * 32}"
    for _ in range(2):
        assert [seat.mine for seat in first_table(session(link)).seats] == [False, True]
    for token in (tmp_path / "data" / "players").iterdir():
        token.unlink()
    with pytest.raises(Refusal, match="That link has been used"):
        session(link)


def test_the_screen_waits_chats_answers_offers_and_goes_on_to_a_rematch(session, ana):
    table = ana.create("octiles", seats=[{"open": True}, {"open": True}], clock=600)

    async def script(player):
        await player.sees("Waiting for 1 more player.", table.link, "Ben takes a seat.")
        joined = ana.join(table.link, name="[b]Ana")
        await player.sees("10:00 Ben, your move.", "[b]Ana")
        await player.press("h")
        await player.sees("This table is played without hints.")
        await player.press("down", "enter")
        await player.sees("Waiting for [b]Ana.")
        await player.press("c", "h", "i", "enter")
        await player.sees("Ben: hi")
        joined = ana.table(table.link)
        joined.act("draw")
        await player.sees("[b]Ana offers a draw. Yet to answer: you.", "y agree")
        await player.press("y", "down", "enter")
        await player.sees("Game over: a draw, by agreement.")
        await player.press("g")
        await player.sees("Waiting for [b]Ana.", "Invite them to")

    on_screen(session(table.link, name="Ben"), script)
    assert ana.table(table.link).view.rematch


def test_a_table_that_allows_hints_gives_them(play, ana):
    table = ana.create("ludo", seats=TWO[::-1], hints=True, order="seated", preset="quick")
    other = playing_on(table)
    _, printed = play(f"{table.link} --name Ben", "hint", "resign", "yes")
    other.join()
    assert ("Hint: 1. 0-1, a chance of " in printed, "Ben takes a hint." in printed) == (True, True)


def test_a_session_rides_out_a_restart(session, tmp_path, monkeypatch):
    with server_in_thread(tmp_path) as server:
        client = Client(server.url)
        table = client.create("octiles", seats=TWO)
        ben = session(table.link)
    eventually(lambda: not ben.connected)
    listen = serving.listen
    monkeypatch.setattr(serving, "listen", lambda host, _: listen(host, server.port))
    with server_in_thread(tmp_path), client:
        table = client.table(table.link)
        table.play(table.view.moves[0].notation)
        eventually(lambda: any(getattr(news, "my_turn", False) for news in ben.poll()))
        assert ben.connected


def test_actions_go_over_the_socket_and_every_move_is_told_once(session, ana, monkeypatch):
    table = ana.create("ludo", seats=[{"open": True}, {"bot": "easy"}], preset="quick", tokens=1)
    ben, out = session(table.link), io.StringIO()
    eventually(lambda: ana.table(table.link).view.seats[0].connected)
    with monkeypatch.context() as patch:
        patch.setattr("httpx.Client.request", lambda *_, **__: pytest.fail("it went by HTTP"))
        Plain(ben, ["1"] * 300, out, eager=False).run()
    moves = hs.Record.parse(table.record()).moves
    rolls = [f"d{pips}" for pips in re.findall(r" rolls an? (\d)", out.getvalue())]
    assert rolls == [str(move) for move in moves if str(move).startswith("d")]


def test_an_answer_on_the_screen_is_only_for_the_offer_that_was_seen(session, ana):
    table = ana.create("octiles", seats=TWO)

    async def script(player):
        anas = ana.table(table.link)
        anas.act("draw")
        await player.sees("Ana offers a draw.")
        await player.press("y")
        await player.sees("Are you sure?")
        swap_the_offer(anas)
        behind = player.app.table_screen.query_one("#message")
        await asyncio.to_thread(eventually, lambda: "asks to end the game" in str(behind.content))
        await player.press("down", "enter")
        await player.sees("The game has moved on since you last saw it.")
        await player.click("n no")
        await player.sees("Are you sure?", "Say no")

    on_screen(session(table.link), script)
    assert ana.table(table.link).view.offer.kind == "abandon"


def test_a_line_begun_for_one_offer_does_not_answer_the_next(typist, ana):
    table = ana.create("octiles", seats=TWO)
    ben, anas = typist(table.link), ana.table(table.link)
    anas.act("draw")
    ben.reads("Ana offers a draw.\nYet to answer: you.\nType agree or decline.")
    swap_the_offer(anas)
    ben.reads("with no result.\nYet to answer: you.\nType agree or decline.")
    ben.types("agree")
    ben.reads("Agree? The offer has changed: Ana asks to end the game with no result.")
    assert ana.table(table.link).view.outcome is None
    ben.types("yes")
    ben.reads("The table is closed.")


def test_a_number_begun_for_one_list_of_moves_is_not_played_from_the_next(typist, tmp_path):
    with server_in_thread(tmp_path, now=Clock()) as server, Client(server.url) as ana:
        table = ana.create("octiles", seats=[{"open": True}, {"bot": "easy"}], clock=5)
        ben = typist(table.link)
        ben.reads("your move.")
        while not any("out of time" in "".join(e.sentences) for e in table.view.events):
            server.let_a_second_pass()
            table = ana.table(table.link)
        ben.reads("your move.")
        ben.types("1")
        ben.reads("The game has moved on since your last line, so choose again.")
        ben.types("1")
        ben.reads("Red lays a tile")


def test_enter_that_was_meant_to_skip_plays_no_move(session, ana, monkeypatch):
    monkeypatch.setattr(table_screen, "REACTION_SECONDS", 3600)
    record = '[Game "ludo"][Players "2"][Rules "order=seated"] d6 0-1 d2 1-3 d1 d6'
    table = ana.create("ludo", seats=[{"open": True}] * 2, record=record)

    async def script(player):
        await player.sees("Waiting for 1 more player.")
        ana.join(table.link)
        await player.sees("Enter play")
        await player.press("enter", "enter", "c", "h", "i", "enter")
        await player.sees("Red: hi", "Enter play")
        assert ana.table(table.link).view.events[-1].kind == "start"
        await player.press("down", "enter")
        await player.sees("Red, roll the die.")

    on_screen(session(table.link), script)


def test_an_action_opens_when_its_time_has_come(session, ana, monkeypatch):
    monkeypatch.setattr("homestretch.table.permissions.seats.PATIENCE", 2)
    table = ana.create("octiles", seats=TWO)

    async def script(player):
        await player.sees("Now open to you: Let a bot play for Ana.")
        await player.press("m")
        await player.click("Let a bot play for Ana  ")
        await player.sees("Are you sure?")
        await player.press("down", "enter")
        await player.sees("bot plays", "Ben, your move.")

    on_screen(session(table.link, name="Ben"), script)


def test_the_seat_of_someone_who_has_gone_can_be_freed(typist, ana, monkeypatch):
    monkeypatch.setattr("homestretch.table.permissions.common.PATIENCE", 2)
    table = ana.create("ludo", seats=[*TWO, {"open": True}])
    ben = typist(table.link)
    ben.reads("Free the seat of Ana.")
    ben.types("stand red")
    ben.reads("Free the seat of Ana? ")
    ben.types("yes")
    ben.reads("Waiting for 2 more players.")


def test_a_seat_that_the_maker_gave_away_is_taken_back(typist, session, ana, server):
    table = ana.create("octiles", seats=TWO)
    session(table.link, name="Ben").close()
    table.say("anyone there?")
    eventually(lambda: not ana.table(table.link).view.seats[1].connected)
    ana.table(table.link).act("link", seat=1, key="k" * 32)
    with Client(server.url) as cy:
        cy.table(table.link).act("claim", key="k" * 32, name="Cy")
    ben = typist(table.link)
    ben.reads("has given your seat to someone else.\nType return to take your seat back.")
    ben.types("return")
    ben.reads("Ben is back.")
    assert ana.table(table.link).view.seats[1].name == "Ben"


def test_rolls_that_someone_may_know_are_told(typist, ana):
    table = ana.create("ludo", seats=[{}, {}], preset="quick")
    table.play(next(table.turns()).legal_moves()[0])
    table.act("roll")
    table.act("undo")
    table.act("link", seat=1, key="k" * 32)
    typist(f"{table.link}#key={'k' * 32}").reads("so someone may know coming rolls.")


def test_whoever_asks_second_for_a_rematch_gets_the_same_one(session, ana):
    table = ana.create("octiles", seats=TWO)
    ben = session(table.link)
    table = ana.table(table.link)
    table.act("resign", seat=0)
    ben.act("rematch")
    table.act("rematch")
    again = ana.join(table.view.rematch)
    eventually(lambda: any(getattr(news, "my_turn", False) for news in ben.poll()))
    assert ben.link == again.link


def test_a_session_follows_a_server_back_to_an_earlier_state(typist, tmp_path, monkeypatch):
    for name in ("now", "earlier"):
        (tmp_path / name).mkdir()
    with server_in_thread(tmp_path / "now") as server, Client(server.url) as ana:
        table = ana.create("octiles", seats=TWO[::-1])
        ben = typist(table.link, name="Ben")
        ben.reads("Ben, your move.")
        with closing(sqlite3.connect(tmp_path / "now" / "homestretch.db")) as live:
            live.execute("VACUUM INTO ?", [str(tmp_path / "earlier" / "homestretch.db")])
        ben.types("1")
        ben.reads("Waiting for Ana.")
    ben.reads("Reconnecting")
    listen = serving.listen
    monkeypatch.setattr(serving, "listen", lambda host, _: listen(host, server.port))
    with server_in_thread(tmp_path / "earlier"):
        ben.reads("Ben, your move.")
        ben.types("1")
        ben.reads("Ben lays a tile")


def test_a_rated_game_ends_with_the_new_rating(ana, typist):
    table = ana.create("octiles", seats=TWO, rated=True)
    bo = typist(table.link)
    eventually(lambda: ana.table(table.link).view.status == "playing")
    ana.table(table.link).act("resign", seat=0)
    assert "Your rating is 1610 (+110), and still uncertain." in bo.reads("Game over")
