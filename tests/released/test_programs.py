"""A program written against the first release keeps working."""

import json
import pickle
import re
from random import Random

import httpx
import pytest

import homestretch as hs
from homestretch import lab
from homestretch.client import Client, Refusal
from tests.commands import status_of
from tests.released import interface, messages, wire
from tests.released.stored import RELEASE, load
from tests.servers import DIRECT, eventually, server_in_thread

SHORT = {"ludo": {"preset": "quick", "tokens": 1}, "octiles": {"runners": 1}}
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with server_in_thread(tmp_path_factory.mktemp("server")) as server:
        yield server.url


def test_every_public_name_takes_the_calls_that_it_took():
    today = interface.signatures()
    for name, old in load(RELEASE / "signatures.json").items():
        assert name in today
        new = today[name]
        by_position = [each for each in old if each[1] in BY_POSITION]
        assert new[: len(by_position)] == by_position, name
        assert [each for each in old if each not in new] == [], name
        added = [each for each in new if each not in old and not each[1].startswith("VAR")]
        assert all(default is not None for _, _, default in added), name


@pytest.mark.parametrize(("command", "flags"), load(RELEASE / "flags.json").items())
def test_every_command_keeps_its_flags(command, flags, capsys):
    assert not status_of(*command.split(), "--help")
    assert set(flags) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


def test_the_api_keeps_every_route_and_field_and_requires_no_more(url):
    old = interface.statements(load(RELEASE / "openapi.json.gz"))
    new = interface.statements(httpx.get(f"{url}/openapi.json", **DIRECT).json())
    assert {each for each in old - new if not re.search(" takes .* required$", each)} == set()
    old_routes = {each.partition(" takes ")[0] for each in old if " takes " in each}
    for each in new - old:
        if demand := re.fullmatch(r"(.*) takes (.*)\.\w+ required", each):
            is_old_part = f"{demand[1]} takes {demand[2]} object" in old or demand[2] == "query"
            assert not (demand[1] in old_routes and is_old_part), each


def begin(url, game):
    ana, bo = wire.Player(url, "a"), wire.Player(url, "b")
    view = ana.make(game, {"name": "Ana"}, {"open": True}, options=SHORT[game])
    view = ana.act(view, "seed", seed="a" * 32)
    bo.act(view, "sit", seat=1, name="Bo", seed="b" * 32)
    eventually(lambda: ana.view(view.id).status == "playing")
    return ana, bo, ana.view(view.id)


def next_action(player, view):
    if view.is_chance:
        return wire.action(view, "roll")
    so_far = messages.Moves.model_validate_json(player.http.get(f"/tables/{view.id}/moves").text)
    state = hs.new(view.game, **so_far.options)
    for move in so_far.moves:
        state = state.play(move)
    assert [move.notation for move in view.moves] == [str(move) for move in state.legal_moves()]
    return wire.action(view, "move", move=str(hs.bot("easy", seed=view.index).choose(state)))


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_by_post_against_one_by_socket(url, game):
    ana, bo, view = begin(url, game)
    events = []

    def heard(wanted):
        def note(news):
            events.extend(news.events if news.type == "table" else ())
            return wanted(news)

        return wire.hear(socket, note)

    with bo.live(view.id, "?since=0") as socket:
        seen = heard(lambda news: news.type == "table")
        while not seen.outcome:
            if seen.my_turn:
                socket.send(json.dumps(action := next_action(bo, seen)))
                ack = heard(lambda news: news.type != "table" and news.type != "ping")
            else:
                ack = ana.post(view.id, action := next_action(ana, ana.view(view.id)))
            assert (ack.type, ack.id, ack.repeated) == ("ack", action["id"], False)
            assert ack.index == ack.table.events[0].index == action["index"]
            while events[-1].index < ack.index:
                heard(lambda news: news.type == "table")
            seen = bo.view(view.id)
    assert [event.index for event in events] == list(range(len(events)))
    record = hs.Record.parse(ana.http.get(f"/tables/{view.id}/record").text)
    assert [event.move for event in events if event.move] == [str(move) for move in record.moves]
    assert all(event.position for event in events if event.move)
    assert list(record.final.places) == seen.outcome.places
    dice = messages.Dice.model_validate_json(ana.http.get(f"/tables/{view.id}/dice").text)
    assert (dice.seeds, dice.secret) == (["a" * 32, "b" * 32], record.tags["Secret"])
    assert bo.view(ana.act(seen, "rematch").rematch).seats[0].mine


@pytest.mark.parametrize("over", ["post", "socket"])
def test_repeats_and_refusals_are_answered_as_they_were(url, over):
    ana, _, view = begin(url, "octiles")
    with ana.live(view.id) as socket:

        def send(action):
            if over == "post":
                return ana.post(view.id, action)
            socket.send(json.dumps(action))
            return wire.hear(socket, lambda news: news.type in ("ack", "refused"))

        first = send(move := next_action(ana, view))
        again = send(move)
        assert (first.repeated, again.repeated, again.index) == (False, True, first.index)
        for code, action in {
            "stale": wire.action(view, "move", move="pass"),
            "not-your-turn": wire.action(first.table, "move", move="pass"),
            "not-your-seat": wire.action(first.table, "resign", seat=1),
            "no-offer": wire.action(first.table, "agree"),
        }.items():
            refused = send(action)
            assert (refused.code, refused.id) == (code, action["id"])
            assert refused.table.index == first.table.index
        assert send({"id": "short", "kind": "fly"}).type == "refused"


def test_a_socket_carries_chat_and_pings_and_refuses_an_unknown_table(url):
    ana, bo, view = begin(url, "ludo")
    with bo.live(view.id) as socket:
        wire.hear(socket, lambda news: news.type == "table" and news.seats[1].connected)
        said = ana.http.post(f"/tables/{view.id}/messages", json={"id": "12345678", "text": "Hi"})
        assert said.status_code == 204
        told = wire.hear(socket, lambda news: news.type == "table" and news.messages)
        assert [(each.name, each.text, each.mine) for each in told.messages] == [
            ("Ana", "Hi", False)
        ]
        wire.hear(socket, lambda news: news.type == "ping")
    with bo.live("nosuchtable2") as socket:
        assert wire.hear(socket, lambda news: True).code == "no-such-table"


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_seated_with_the_client_plays_a_whole_game(url, game):
    with Client(url) as maker, Client(url, patience=5) as guest:
        made = maker.create(game, seats=[{"open": True}, {"bot": "easy"}], **SHORT[game])
        table = guest.join(made.link, name="My bot", colour="blue")
        table.say("Hello")
        with pytest.raises(Refusal) as refused:
            table.act("resign", seat=1)
        assert refused.value.code == "not-your-seat"
        for state in table.turns():
            assert [move.notation for move in table.view.moves] == list(
                map(str, state.legal_moves())
            )
            assert table.play(hs.bot("medium", seed=1).choose(state))
        record = hs.Record.parse(table.record())
        assert (table.state(), list(record.final.places)) == (
            record.final,
            table.view.outcome.places,
        )
        assert (record.tags["Commitment"], record.tags["Seeds"]) == (table.commitment, table.seed)
        messages.Table.model_validate(table.view.model_dump())
        assert [view.status for view in made.updates()] == ["over"]
        with Client(url, token=guest.token) as later:
            view = next(later.table(made.link).follow())
        assert (view.seats[0].mine, view.seats[0].name, view.messages[0].text) == (
            True,
            "My bot",
            "Hello",
        )


def test_the_library_plays_the_game_that_its_guide_showed():
    state = hs.new("octiles", runners=2, seed=7)
    bots = [hs.bot("medium", seed=1), hs.bot("random", seed=2)]
    while state.places is None:
        state = state.play(bots[state.turn].choose(state))
    assert (state.places, state.game, state.players, state.teams) == ((1, 2), "octiles", 2, (0, 1))
    assert (len(state.runners), state.colours) == (2, ("red", "yellow"))
    state = hs.new("ludo", players=2, preset="modern", order="seated").play("d6")
    assert (state.die, state.tokens) == (6, ((0, 0, 0, 0),) * 2)
    for error, text in ((hs.IllegalMove, "d2"), (hs.NotationError, "fly")):
        with pytest.raises(error):
            state.play(text)


@pytest.mark.parametrize(("game", "actions", "seen"), [("ludo", 58, 276), ("octiles", 2721, 1238)])
def test_the_environments_keep_their_spaces_and_play_an_episode(game, actions, seen):
    first = lab.policy_bot(lambda observation, mask: mask.nonzero()[0][0])
    env, rng = lab.gym_env(game, opponent=first, turn_limit=60), Random(1)
    assert (env.action_space.n, env.observation_space.shape) == (actions, (seen,))
    observation, info = env.reset(seed=1)
    ended = False
    while not ended:
        assert (lab.encoder(game).mask(env.position) == info["action_mask"]).all()
        observation, _, *ends, info = env.step(rng.choice(info["action_mask"].nonzero()[0]))
        ended = any(ends)
    assert observation in env.observation_space
    table = lab.aec_env(game, turn_limit=20)
    table.reset(seed=1)
    table = pickle.loads(pickle.dumps(table))
    for _ in table.agent_iter():
        view, _, *ends, _ = table.last()
        table.step(None if any(ends) else view["action_mask"].argmax())
    assert table.agents == []


@pytest.mark.slow
def test_a_vector_environment_steps():
    envs = lab.vector_env("ludo", num_envs=8, opponent="four-rules")
    envs.reset(seed=1)
    observations, rewards, *_, info = envs.step(envs.random_actions())
    assert (observations.shape, rewards.shape, info["action_mask"].shape) == (
        (8, 276),
        (8,),
        (8, 58),
    )
    assert envs.position(0).game == "ludo"


def test_a_subclass_of_record_parses_as_itself():
    class Mine(hs.Record):
        pass

    text = '[Game "ludo"] d1'
    assert [type(each) for each in (Mine.parse(text), *Mine.parse_all(text))] == [Mine, Mine]
