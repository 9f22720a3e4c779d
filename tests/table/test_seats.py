import subprocess
import sys

import pytest

from homestretch.core.errors import HomestretchError
from homestretch.table import making
from homestretch.table.making import Plan, SeatPlan
from tests.table.sitting import KEY, Sitting, seed_of

SEED = seed_of("x")


def test_a_game_starts_when_the_last_seat_is_taken_and_its_seeds_freeze():
    sitting = Sitting("ludo", "ana open easy")
    assert sitting.table.status == "waiting"
    table = sitting.ask("bo", "sit", seat=1, seed=seed_of("bo"))
    assert (table.status, table.fair.seeds) == ("playing", (seed_of("ana"), seed_of("bo")))
    assert sitting.refused("bo", "seed", seed=SEED) == "under-way"


def test_a_device_with_two_seats_adds_one_seed_and_cannot_withdraw_it():
    sitting = Sitting("ludo", "ana open open")
    assert sitting.refused("ana", "seed", seed=SEED) == "seed-given"
    sitting.ask("ana", "sit", seat=1, seed=SEED)
    assert set(sitting.ask("ana", "start").fair.seeds) == {SEED, seed_of("ana")}


def test_only_the_maker_starts_early_and_bots_take_the_empty_seats():
    sitting = Sitting("ludo", "ana bo open")
    assert sitting.refused("bo", "start") == "not-the-maker"
    assert [seat.bot for seat in sitting.ask("ana", "start").seats] == [None, None, "medium"]


def test_a_taken_seat_or_a_persons_colour_cannot_be_had():
    sitting = Sitting("ludo", "ana open open")
    assert sitting.refused("bo", "sit", seat=0, seed=SEED) == "seat-taken"
    assert sitting.refused("bo", "sit", seat=1, colour="red", seed=SEED) == "colour-taken"
    assert sitting.refused("bo", "sit", seat=-1, seed=SEED) == "no-such-seat"
    assert sitting.refused("bo", "sit", seat=1, seed="no,") == "bad-seed"


def test_a_bots_seat_or_one_past_the_last_cannot_be_had():
    sitting = Sitting("ludo", "ana open easy")
    assert sitting.refused("bo", "sit", seat=2, seed=SEED) == "seat-taken"
    assert sitting.refused("bo", "sit", seat=3, seed=SEED) == "no-such-seat"


def test_nobody_sits_or_stands_once_the_game_is_under_way():
    sitting = Sitting("ludo", "ana bo")
    for kind in ("sit", "stand"):
        assert sitting.refused("bo", kind, seat=1, seed=SEED) == "under-way"


def test_a_bot_or_an_open_seat_gives_up_its_colour():
    table = Sitting("ludo", "ana open easy").ask("bo", "sit", seat=1, colour="yellow", seed=SEED)
    assert [seat.colour for seat in table.seats] == ["red", "yellow", "green"]


def test_every_seed_that_was_taken_counts():
    sitting = Sitting("ludo", "ana bo cy open")
    assert sitting.refused("ana", "stand", seat=1) == "not-your-seat"
    assert sitting.ask("bo", "stand", seat=1).seats[1].is_open
    sitting.ask("bo", "sit", seat=1, seed=SEED)
    sitting.ask("cy", "link", seat=2, key=KEY)
    sitting.ask("phone", "claim", key=KEY)
    assert set(sitting.ask("ana", "start").fair.seeds) == {SEED, *map(seed_of, ("ana", "bo", "cy"))}


def test_of_two_who_reach_for_one_seat_the_second_gets_the_next_on_that_side():
    sitting = Sitting("ludo", "ana open open open", teams="partners")
    wish = {"seat": 1, "colour": "green", "seed": SEED, "index": sitting.table.index}
    sitting.ask("bo", "sit", **wish)
    assert sitting.ask("cy", "sit", **wish).seats[3].owner == "cy"
    assert sitting.refused("di", "sit", **wish) == "seat-taken"
    assert sitting.ask("di", "sit", seed=SEED).status == "playing"


@pytest.mark.parametrize(
    ("given", "shown"),
    [("ana", "ana 2"), ("A\u200bNA", "A\u200bNA 2"), ("\u3164\u200d", "open"), ("anä", "anä")],
)
def test_no_name_passes_for_another_or_for_none(given, shown):
    sitting = Sitting("ludo", "ana open")
    assert sitting.ask("bo", "sit", seat=1, name=given, seed=SEED).seats[1].name == shown


def test_an_open_seat_keeps_its_name_for_whoever_gives_none():
    sitting = Sitting("ludo", "ana open")
    assert sitting.ask("bo", "sit", seat=1, seed=SEED).seats[1].name == "open"


def test_a_pile_of_accents_is_refused_before_it_is_composed():
    sitting = Sitting("ludo", "ana open")
    # Composing these would take an hour.
    name = "a" + "\u0301\u0316" * 1_000_000
    assert sitting.refused("bo", "sit", seat=1, name=name, seed=SEED) == "too-long"


@pytest.mark.parametrize(
    ("name", "code"), [("x" * 31, "too-long"), ("a\x1b[2J", "not-text"), ("\u202eana", "not-text")]
)
def test_a_name_is_short_plain_text(name, code):
    assert Sitting("ludo", "ana open").refused("bo", "sit", seat=1, name=name, seed=SEED) == code


def test_only_a_seats_owner_acts_for_it():
    sitting = Sitting("octiles", "ana bo")
    assert sitting.refused("bo", "move", move="pass") == "not-your-turn"
    assert sitting.refused("", "move", move="pass") == "not-seated"
    assert sitting.refused("cy", "move", move="pass", seat=0, name="ana") == "not-seated"
    for kind in ("resign", "leave", "return"):
        assert sitting.refused("bo", kind, seat=0) == "not-your-seat"
    for kind in ("undo", "draw", "abandon"):
        assert sitting.refused("cy", kind) == "not-seated"


def test_nobody_says_what_their_die_shows():
    sitting = Sitting("ludo", "ana bo")
    assert sitting.refused("ana", "move", move="d6") == "roll-first"
    due = sitting.table.fair.roll(1)
    assert str(sitting.ask("ana", "roll", move=f"d{due % 6 + 1}").line.move) == f"d{due}"


def test_a_player_cannot_roll_again_instead_of_moving():
    sitting = Sitting("ludo", "ana ana")
    sitting.play_until(lambda: not sitting.state.is_chance)
    assert sitting.refused("ana", "roll") == "must-move"


def test_an_action_on_an_old_position_is_stale_but_other_news_does_not_make_it_so():
    sitting = Sitting("octiles", "ana bo")
    seen = sitting.table.index
    sitting.ask("bo", "draw")
    sitting.ask("ana", "move", move="pass", index=seen)
    assert sitting.refused("bo", "move", move="pass", index=seen) == "stale"
    assert sitting.refused("bo", "move", move="pass", index=99) == "stale"
    assert sitting.refused("bo", "move", move="pass", index=None) == "bad-action"


def test_an_index_may_not_be_even_one_behind_or_ahead():
    sitting = Sitting("octiles", "ana bo")
    index = sitting.ask("ana", "move", move="pass").index
    for wrong in (index - 1, index + 1):
        assert sitting.refused("bo", "move", move="pass", index=wrong) == "stale"
    assert sitting.refused("ana", "undo", index=index - 1) == "stale"


def test_a_hint_is_for_the_player_who_has_a_move_to_choose_at_a_table_with_hints():
    alone = Sitting("ludo", "ana easy", order="seated")
    assert alone.refused("ana", "hint") == "roll-first"
    alone.play_until(lambda: alone.table.turn == 0 and not alone.state.is_chance)
    assert alone.refused("cy", "hint") == "not-seated"
    assert alone.ask("ana", "hint").hinted == {0}
    assert Sitting("octiles", "ana bo").refused("ana", "hint") == "no-hints"


def test_a_refused_move_speaks_of_the_colours_that_the_players_picked():
    sitting = Sitting("octiles", "ana open")
    sitting.ask("ana", "sit", seat=0, colour="blue", seed=SEED)
    sitting.ask("ana", "start")
    with pytest.raises(HomestretchError, match="blue has no runner on C3"):
        sitting.ask("ana", "move", move="c3/0:C3-D4")


def test_a_link_moves_a_seat_once_and_the_table_with_its_maker():
    sitting = Sitting("octiles", "ana bo")
    assert KEY not in sitting.ask("ana", "link", seat=0, key=KEY).seats[0].key
    assert sitting.refused("phone", "claim", key="j" * 32) == "bad-link"
    table = sitting.ask("phone", "claim", key=KEY)
    assert (table.seats[0].owner, table.seats[0].name, table.maker) == ("phone", "ana", "phone")
    assert sitting.refused("ana", "move", move="pass") == "not-seated"
    assert sitting.refused("cy", "claim", key=KEY) == "bad-link"


def test_only_the_maker_makes_a_link_for_another_and_only_for_one_who_is_absent():
    sitting = Sitting("octiles", "ana bo cy")
    assert sitting.refused("ana", "link", seat=1, key=KEY) == "not-absent"
    sitting.connected.remove("bo")
    assert sitting.refused("cy", "link", seat=1, key=KEY) == "not-the-maker"
    sitting.ask("ana", "link", seat=1, key=KEY)
    assert sitting.ask("new", "claim", key=KEY).maker == "ana"


def test_the_makers_link_cannot_take_the_seat_of_a_player_who_is_back():
    sitting = Sitting("octiles", "bo ana")
    sitting.connected.remove("bo")
    sitting.ask("ana", "link", seat=0, key=KEY)
    sitting.connected.add("bo")
    assert sitting.refused("ana", "claim", key=KEY) == "not-absent"
    sitting.step()
    sitting.connected.remove("bo")
    assert sitting.refused("ana", "claim", key=KEY) == "bad-link"


def test_a_players_own_link_outlasts_their_moves_but_not_the_game():
    sitting = Sitting("octiles", "ana bo")
    assert sitting.refused("ana", "link", seat=0, key="k" * 31) == "bad-key"
    sitting.ask("ana", "link", seat=0, key=KEY)
    sitting.step()
    assert sitting.ask("phone", "claim", key=KEY).seats[0].owner == "phone"
    sitting.ask("phone", "link", seat=0, key=KEY)
    sitting.ask("bo", "resign", seat=1)
    assert sitting.refused("ana", "claim", key=KEY) == "game-over"


def test_there_is_no_link_to_a_seat_that_was_given_up():
    waiting = Sitting("ludo", "ana bo open")
    waiting.ask("bo", "link", seat=1, key=KEY)
    waiting.ask("bo", "stand", seat=1)
    waiting.ask("cy", "sit", seat=1, seed=SEED)
    assert waiting.refused("bo", "claim", key=KEY) == "bad-link"
    playing = Sitting("ludo", "ana bo cy")
    playing.ask("bo", "resign", seat=1)
    assert playing.refused("bo", "link", seat=1, key=KEY) == "no-link"


def test_a_maker_who_hands_on_one_of_two_seats_keeps_the_table():
    sitting = Sitting("octiles", "ana ana")
    sitting.ask("ana", "link", seat=1, key=KEY)
    assert sitting.ask("bo", "claim", key=KEY).maker == "ana"


def test_a_rematch_is_for_those_who_played_and_once_the_game_is_over():
    sitting = Sitting("octiles", "ana bo")
    assert sitting.refused("bo", "rematch") == "under-way"
    sitting.ask("ana", "resign", seat=0)
    assert sitting.refused("cy", "rematch") == "not-the-maker"


def test_a_rematch_keeps_its_maker_and_whoever_asks_second_gets_the_same_one():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", "resign", seat=0)
    first = sitting.ask("bo", "rematch")
    assert (sitting.change.rematch.table.id, sitting.change.rematch.table.maker) == (
        first.rematch,
        "ana",
    )
    assert sitting.ask("ana", "rematch") is first


def test_starting_a_rematch_early_evicts_nobody():
    sitting = Sitting("octiles", "ana bo")
    sitting.table = making.rematch(sitting.table, 0)
    assert sitting.ask("ana", "start").owners == ["bo", "ana"]


def test_a_late_joiner_takes_over_from_a_bot_and_adds_no_seed():
    sitting = Sitting("ludo", "ana easy")
    sitting.ask("ana", "link", seat=1, key=KEY)
    table = sitting.ask("bo", "claim", key=KEY, seed=SEED)
    assert (table.seats[1].bot, table.fair.seeds) == (None, (seed_of("ana"),))


def test_a_rematch_has_a_new_secret_and_another_player_first():
    table = Sitting("octiles", "ana bo easy easy", teams="teams").table
    again = making.rematch(table, 0)
    assert [seat.owner for seat in again.seats] == [None, None, "ana", "bo"]
    assert (again.status, again.setup.options) == ("waiting", table.setup.options)
    assert again.commitment != table.commitment


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (Plan("octiles", {"stack": list(range(1, 19))}), "a table shuffles its own stack"),
        (Plan("octiles", seats=[SeatPlan(), SeatPlan(bot="distance:40")]), "There is no bot"),
        (Plan("ludo", {"players": 3}, [SeatPlan()] * 2), "3 players need 3 seats, not 2"),
        (Plan("ludo", seats=[SeatPlan(colour="red")] * 2), "a colour of its own"),
        (Plan("ludo", seats=[SeatPlan(colour="pink"), SeatPlan()]), "There is no colour 'pink'"),
        (Plan("ludo", clock=1), "A clock gives from 5 seconds"),
        (Plan("octiles", record='[Game "ludo"]'), "keeps its record's game"),
    ],
)
def test_a_table_that_cannot_be_is_refused(plan, message):
    with pytest.raises(HomestretchError, match=message):
        making.make(plan, "ana", 0)


def test_a_table_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules);"
        " from homestretch.table import commands, record, view;"
        " print(*{name.partition('.')[0] for name in sys.modules.keys() - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"homestretch"}
