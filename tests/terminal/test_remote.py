import io
import threading

import pytest

from homestretch.client import Client, Refusal, messages
from homestretch.terminal.plain import Plain
from tests.servers import eventually, server_in_thread, serving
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
        await player.sees("Waiting for 1 more player.", table.link)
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
        await player.sees("[b]Ana offers a draw.", "y agree")
        await player.press("y")
        await player.sees("Game over: a draw, by agreement.")
        await player.press("g")
        await player.sees("Waiting for [b]Ana.", "start now")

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
