"""Who was lucky, who played well and where the game turned, from verdicts made up for the case."""

from dataclasses import replace

import homestretch as hs
from homestretch import games
from homestretch.analysis.review.highlights import BestPlay, Luckiest, Swing, highlights
from homestretch.analysis.review.judge import Assessment, Choice
from homestretch.analysis.review.report import Review
from homestretch.core.outcome import Outcome


def roll(seat, wins, luck=0.0):
    return Assessment(seat, (wins, 1 - wins), (luck, -luck) if seat == 0 else (-luck, luck))


def move(seat, wins=0.5, loss=0.0):
    return Assessment(seat, (wins, 1 - wins), choice=Choice(1, 0.5 - loss, "", 0.5, ()))


def found(*verdicts, places=(1, 2), **tags):
    record = hs.Record.parse('[Game "ludo"][Players "2"]')
    record = replace(record, tags=tags, outcome=Outcome(places))
    return highlights(record, Review(games.find("ludo"), 2, verdicts))


def test_a_game_with_nothing_in_it_has_no_highlights():
    for nothing in (found(), found(roll(0, 0.5, -0.1), move(0), move(1, 0.52))):
        assert (nothing.luckiest, nothing.best_play, nothing.swing) == (None, None, None)


def test_the_luckiest_goes_by_their_own_rolls_and_may_have_lost():
    rolls = roll(0, 0.5, 0.125), roll(1, 0.5, 0.5), roll(1, 0.5, -0.25)
    assert found(*rolls).luckiest == Luckiest(1, 0.25)


def test_the_best_play_is_the_greatest_share_of_best_moves_made_by_the_player_themselves():
    moves = [move(0)] * 6 + [move(0, loss=0.001)] * 4 + [move(1)] * 4 + [move(1, loss=0.2)]
    assert found(*moves).best_play == BestPlay(1, 4, 5)
    assert found(*moves[:-1]).best_play == BestPlay(0, 6, 10)
    assert found(*moves, Handovers="1:bot@0").best_play == BestPlay(0, 6, 10)
    assert found(*moves, Handovers="1:moved@3").best_play == BestPlay(1, 4, 5)


def test_the_turning_point_is_the_winners_greatest_gain_by_a_roll_and_its_move():
    game = roll(0, 0.5), roll(1, 0.125), move(1, 0.125), roll(0, 0.5), move(0, 0.375), roll(1, 0.5)
    assert found(*game).swing == Swing(0, 5, 0.125, 0.375)
    assert found(*game, places=(2, 1)).swing == Swing(1, 3, 0.5, 0.875)
    assert found(*game[:3], places=(1, 1)).swing == Swing(1, 3, 0.5, 0.875)


def test_coming_from_behind_turns_a_game_more_than_finishing_it_off():
    game = roll(0, 0.375), roll(0, 0.625), roll(0, 1.0)
    assert found(*game).swing == Swing(0, 2, 0.375, 0.625)
    assert found(*game[1:]).swing == Swing(0, 2, 0.625, 1.0)


def test_the_moves_before_a_game_was_continued_count_for_nobody():
    game = roll(0, 0.25), roll(0, 0.75, 0.5), roll(1, 0.5, 0.25), roll(0, 0.625, 0.125)
    continued = found(*game, Continued="2")
    assert (continued.luckiest, continued.swing) == (Luckiest(1, 0.25), Swing(0, 4, 0.5, 0.625))
    assert found(*game, Continued="9" * 5000) == found(*game)
