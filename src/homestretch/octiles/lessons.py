"""Octiles in a few positions."""

from collections.abc import Callable

from homestretch.core.game import Lesson
from homestretch.octiles.notation import Pass, Run
from homestretch.octiles.positions import octiles


def _any_run(move: Run | Pass) -> bool:
    return isinstance(move, Run)


def _ending_on(*spots: str) -> Callable[[Run | Pass], bool]:
    return lambda move: isinstance(move, Run) and move.end in spots


LESSONS = (
    Lesson(
        title="Lay and run",
        rule="Each turn, lay the top tile any way round and move one runner across it, or pass.",
        task="Drag the tile onto a space marked +, or tap one. Then press Play.",
        start=octiles("A2 A4", "F3 F5", top=13),
        solves=_any_run,
    ),
    Lesson(
        title="Long paths",
        rule="A runner follows its path over any number of tiles, to the first stop or circle.",
        task="Lay the tile in the gap. Tap it to turn it, until you reach the gold ring (E4).",
        start=octiles("A4", "F4", top=9, board="b3=15/0 c3=10/2 d3=13/5"),
        solves=_ending_on("E4"),
    ),
    Lesson(
        title="Detours",
        rule="The curves printed round the rim of the board are paths too.",
        task="This time tap your runner, then the gold ring (D5). The tile finds its place.",
        start=octiles("B3", "F4", top=12, board="b4=5/0 c4=16/6"),
        solves=_ending_on("D5"),
    ),
    Lesson(
        title="Replacing a tile",
        rule="You may lay your tile in place of another, which goes to the bottom of the stack.",
        task="The middle tile (c3) leads the wrong way. Tap it, then the gold ring (E4).",
        start=octiles("C3", "F4", top=13, board="c3=17/0 d3=14/1 b3=11/0"),
        solves=_ending_on("E4"),
    ),
    Lesson(
        title="Loops",
        rule="A run may come back to where it began. That changes a tile and keeps your place.",
        task="Tap your runner, then tap it again to loop back.",
        start=octiles("C3", "F4", top=15, board="b3=18/0"),
        solves=_ending_on("C3"),
    ),
    Lesson(
        title="Blocked stops",
        rule="Nobody is ever captured. A run cannot end where another runner stands.",
        task="Yellow is in the way. Find a path to the gold ring (E3).",
        start=octiles("C3", "D3 D4", top=7, board="d3=16/3"),
        solves=_ending_on("E3"),
    ),
    Lesson(
        title="The open circle",
        rule="When all five of your starting circles are taken, you must move a runner off one.",
        task="Yellow needs room to finish. Try to pass, then move a runner off its circle.",
        start=octiles("A2 A4 C3 D5 E2", "A1 A3 A5 C4 D2", top=6),
        solves=_any_run,
    ),
    Lesson(
        title="Finishing",
        rule=(
            "Your finish circles are ringed in your colour. Bring all your runners there to win."
            " In a team, your team-mate must finish too."
        ),
        task="Bring your last runner to a finish circle.",
        start=octiles("D4 F2 F3", "A2 A4 B3", top=4, board="e4=13/5 d3=17/0"),
        solves=_ending_on("F4", "F5", "F6"),
    ),
)
