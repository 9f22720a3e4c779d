import homestretch as hs
from homestretch.records.verify import verify
from homestretch.server import export
from tests.server.sitting import Sitting


def test_undo_on_one_device_appends_to_the_log_and_never_buys_a_new_roll():
    sitting = Sitting("ludo", "ana easy", preset="quick")
    assert sitting.refused("ana", "undo") == "no-undo"
    sitting.play_until(lambda: sitting.table.turn == 0 and not sitting.state.is_chance)
    before = sitting.state

    def play_on():
        sitting.step()
        sitting.play_until(lambda: sitting.table.turn == 0 and not sitting.state.is_chance)
        return [move for state, move in sitting.table.line.steps() if state.is_chance]

    rolls, index = play_on(), sitting.table.index
    assert (sitting.ask("ana", "undo").index, sitting.state) == (index + 1, before)
    assert all(one == other for one, other in zip(rolls, play_on(), strict=False))
    record = export.record_of(sitting.play_out())
    assert (record.tags["Undo"], verify(record).rolls) == ("yes", sitting.table.line.rolls)


def test_there_is_no_undo_in_ludo_between_devices():
    sitting = Sitting("ludo", "ana bo", preset="quick")
    sitting.play_until(lambda: sitting.table.line.length > 40)
    assert sitting.refused("ana", "undo") == "no-undo"


def test_undo_in_octiles_takes_everyones_consent():
    sitting = Sitting("octiles", "ana bo cy")
    start = sitting.state
    sitting.step()
    sitting.step()
    sitting.ask("ana", "undo")
    assert sitting.refused("ana", "agree") == "agreed"
    assert sitting.refused("spectator", "agree") == "not-seated"
    assert sitting.ask("bo", "agree").line.length == 2
    assert sitting.ask("cy", "agree").line.state == start


def test_one_no_or_a_move_ends_an_offer():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", "draw")
    assert sitting.refused("bo", "abandon") == "offer-stands"
    assert sitting.ask("bo", "decline").offer is None
    sitting.ask("bo", "draw")
    sitting.step()
    assert sitting.refused("ana", "agree") == "no-offer"


def test_an_offer_outlasts_a_bots_move_but_not_a_resignation():
    sitting = Sitting("octiles", "easy ana bo cy")
    sitting.ask("ana", "abandon")
    sitting.step()
    assert sitting.table.offer
    assert sitting.ask("cy", "resign", seat=3).offer is None


def test_a_resigner_has_no_say_and_a_player_who_is_back_has_theirs_again():
    sitting = Sitting("octiles", "ana bo cy")
    sitting.ask("bo", "leave", seat=1)
    sitting.ask("bo", "return", seat=1)
    sitting.ask("cy", "resign", seat=2)
    assert sitting.ask("ana", "abandon").outcome is None
    assert sitting.refused("cy", "decline") == "resigned"


def test_only_its_maker_closes_a_table_that_is_waiting():
    sitting = Sitting("ludo", "ana bo open")
    assert sitting.refused("bo", "abandon") == "not-the-maker"
    assert sitting.ask("ana", "abandon").outcome.termination == "abandoned"


def test_nobody_agrees_to_an_offer_that_they_have_not_seen():
    sitting = Sitting("octiles", "ana bo")
    seen = sitting.ask("ana", "draw").index
    sitting.ask("ana", "decline")
    offered = sitting.ask("ana", "abandon").offer.index
    for index in (seen, offered):
        assert sitting.refused("bo", "agree", index=index) == "stale"


def test_people_can_agree_a_draw_in_octiles():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", "draw")
    outcome = sitting.ask("bo", "agree").outcome
    assert (outcome.places, outcome.winners, outcome.termination) == ((1, 1), (), "agreed draw")


def test_there_is_no_draw_in_ludo_or_against_a_bot():
    assert Sitting("ludo", "ana bo").refused("ana", "draw") == "no-draw"
    assert Sitting("octiles", "ana easy").refused("ana", "draw") == "no-draw"


def test_a_maker_cannot_close_a_game_against_the_others_will():
    sitting = Sitting("ludo", "ana bo")
    assert sitting.ask("ana", "abandon").outcome is None
    assert sitting.ask("bo", "agree").outcome.termination == "abandoned"


def test_a_table_whose_secret_is_out_is_closed_for_good():
    sitting = Sitting("octiles", "ana easy")
    sitting.step()
    assert sitting.ask("ana", "abandon").due_at is None
    for kind in ("move", "undo", "start", "return"):
        assert sitting.refused("ana", kind, seat=0, move="pass") == "game-over"


def test_a_player_who_has_left_has_no_veto_but_one_handed_to_a_bot_has():
    sitting = Sitting("octiles", "ana bo cy")
    sitting.ask("cy", "leave", seat=2)
    sitting.connected.remove("bo")
    sitting.ask("ana", "replace", seat=1)
    assert sitting.ask("ana", "abandon").outcome is None
    assert sitting.ask("bo", "agree").outcome.termination == "abandoned"


def test_a_draw_is_nobodys_win_even_with_a_resigner_below_it():
    sitting = Sitting("octiles", "ana bo cy")
    sitting.ask("cy", "resign", seat=2)
    sitting.ask("ana", "draw")
    outcome = sitting.ask("bo", "agree").outcome
    assert (outcome.places, outcome.winners) == ((1, 1, 2), ())
    assert hs.Record.parse(str(export.record_of(sitting.table))).outcome == outcome
