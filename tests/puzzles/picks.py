"""Shipped puzzles, picked by what they show."""

from homestretch.analysis.puzzles import sets

SHIPPED = list(sets.shipped("octiles").values())
RETIRED = list(sets.retired("octiles").values())
LUDO = list(sets.shipped("ludo").values())


def of_length(turns):
    """Every win in one is retired."""
    return [puzzle for puzzle in (RETIRED if turns == 1 else SHIPPED) if puzzle.turns == turns]


def sequel(turn):
    """The first winning move, the defence, and the next turn."""
    move, (reply, following) = next(iter(turn.wins.items()))
    return move, reply, following


def with_a_second_way():
    """A puzzle in three whose second turn has more than one move that wins."""
    return next(puzzle for puzzle in of_length(3) if len(sequel(puzzle.play)[2].wins) > 1)


def blunder(puzzle, *, loses):
    """A wrong first move whose refutation wins at once, or does not. None if there is none."""
    for move, reply in puzzle.play.refuted.items():
        if (puzzle.position.play(move).play(reply).places is not None) == loses:
            return move
    return None
