import homestretch as hs
from homestretch.records.verify import verify
from homestretch.table import record as export
from tests.table.sitting import KEY, Sitting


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


def test_a_declined_offer_waits_until_its_maker_has_moved_again():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", "draw")
    assert sitting.refused("bo", "abandon") == "offer-stands"
    assert sitting.ask("bo", "decline").offer is None
    assert sitting.refused("ana", "draw") == "asked-already"
    sitting.step()
    for _ in range(2):
        sitting.ask("ana", "draw")
        sitting.ask("ana", "decline")
    assert sitting.refused("ana", "draw") == "asked-already"


def test_playing_on_says_no_and_the_log_says_so():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("bo", "draw")
    sitting.step()
    assert sitting.said().endswith("The offer has lapsed.")
    assert sitting.refused("ana", "agree") == "no-offer"
    assert sitting.refused("bo", "draw") == "asked-already"


def test_a_roll_alone_does_not_let_a_declined_offer_come_again():
    sitting = Sitting("ludo", "ana bo", order="seated")
    sitting.ask("ana", "abandon")
    sitting.ask("bo", "decline")
    sitting.step()
    assert sitting.refused("ana", "abandon") == "asked-already"


def test_an_offer_outlasts_its_makers_move_and_one_that_crossed_with_it():
    sitting = Sitting("octiles", "ana bo")
    sitting.ask("ana", "draw")
    sitting.step()
    assert sitting.ask("ana", "decline").offer is None
    seen = sitting.table.index
    sitting.ask("ana", "abandon")
    assert sitting.ask("bo", "move", move="pass", index=seen).offer.kind == "abandon"


def test_an_offer_outlasts_a_forced_move():
    sitting = Sitting("ludo", "ana bo")
    sitting.play_until(lambda: len(sitting.state.legal_moves()) == 1)
    sitting.ask(sitting.holders[1 - sitting.table.turn], "abandon")
    sitting.step()
    assert sitting.table.offer


def test_an_offer_to_undo_does_not_outlive_a_move_by_the_clock():
    sitting = Sitting("octiles", "ana bo", clock=30)
    sitting.step()
    sitting.ask("ana", "undo")
    sitting.step(by="clock")
    assert (sitting.table.offer, sitting.said()[-21:]) == (None, "The offer has lapsed.")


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


def test_only_those_still_playing_have_a_vote_and_the_table_says_who_is_awaited():
    sitting = Sitting("octiles", "bo ana cy di")
    sitting.ask("di", "leave", seat=3)
    sitting.now += 300
    sitting.ask("ana", "replace", seat=0)
    sitting.ask("ana", "abandon")
    assert sitting.view("ana")["offer"]["awaited"] == [2]
    assert sitting.refused("bo", "decline") == "no-vote"
    assert sitting.ask("cy", "agree").outcome.termination == "abandoned"


def test_someone_who_has_finished_is_not_waited_for():
    sitting = Sitting("ludo", "ana bo cy", preset="quick", tokens=1)
    (first,) = sitting.play_until(lambda: sitting.state.finished).state.finished
    one, other = (name for name in sitting.holders if name != sitting.holders[first])
    sitting.ask(one, "abandon")
    assert sitting.ask(other, "agree").outcome.termination == "abandoned"


def test_nobody_agrees_a_draw_with_the_bot_that_keeps_a_seat():
    sitting = Sitting("octiles", "bo ana")
    sitting.now += 300
    sitting.ask("ana", "replace", seat=0)
    assert sitting.refused("ana", "draw") == "no-draw"


def test_the_table_and_the_record_say_when_rolls_could_be_foreseen():
    sitting = Sitting("ludo", "ana easy", preset="quick")
    sitting.play_until(lambda: sitting.table.line.length > 30 and sitting.table.turn == 0)
    sitting.play_until(lambda: sitting.state.is_chance)
    sitting.step()
    assert sitting.ask("ana", "undo").foreseeable is None
    sitting.ask("ana", "link", seat=1, key=KEY)
    sitting.ask("bo", "claim", key=KEY)
    assert "someone may know the next rolls" in sitting.said()
    assert sitting.view("bo")["foreseeable"] == "undo"
    assert export.record_of(sitting.play_out()).tags["Foreseeable"] == "undo"


def test_taking_a_seat_back_after_an_undo_says_so_too():
    sitting = Sitting("ludo", "ana bo", preset="quick")
    sitting.connected.remove("bo")
    sitting.ask("ana", "link", seat=1, key=KEY)
    sitting.ask("ana", "claim", key=KEY)
    sitting.now += 300
    sitting.play_until(lambda: sitting.table.line.length > 30 and sitting.state.is_chance)
    sitting.step()
    assert sitting.ask("ana", "undo").foreseeable is None
    assert sitting.ask("bo", "return", seat=1).foreseeable == "undo"


def test_a_draw_is_nobodys_win_even_with_a_resigner_below_it():
    sitting = Sitting("octiles", "ana bo cy")
    sitting.ask("cy", "resign", seat=2)
    sitting.ask("ana", "draw")
    outcome = sitting.ask("bo", "agree").outcome
    assert (outcome.places, outcome.winners) == ((1, 1, 2), ())
    assert hs.Record.parse(str(export.record_of(sitting.table))).outcome == outcome
