"""The CPU time of `hs.analyse` with the engine warm, under random rules and numbers of players.

python -m benchmarks.analysis
"""

from statistics import median
from time import process_time

import homestretch as hs
from benchmarks.engine_tasks import positions
from homestretch import games

_POSITIONS = 40


def _seconds(state: hs.State) -> float:
    began = process_time()
    hs.analyse(state)
    return process_time() - began


def main() -> None:
    for name, game in games.GAMES.items():
        game.engine().warm_up()
        choices = positions(name, _POSITIONS)
        later = (state.play(state.legal_moves()[0]) for state in choices)
        for kind, states in (("move", choices), ("roll", [x for x in later if x.is_chance])):
            if seconds := list(map(_seconds, states)):
                print(f"{name}, to {kind}: median {median(seconds):.3f} s, most {max(seconds):.3f}")


if __name__ == "__main__":
    main()
