"""Everything that the rules of Octiles say to a player."""

from homestretch.core.remarks import Phrasebook

say = Phrasebook(
    {
        # Why a move is barred.
        "no-runner": "{colour} has no runner on {spot}",
        "runner-finished": "the runner on {spot} has finished and never moves again",
        "open-circle": (
            "all five of {colour}'s starting circles are taken, so a runner must leave one"
        ),
        "must-run": "everyone has passed, so {colour} must move",
        "no-path": "with the tile laid like that, no path leads from {start} to {end}",
        "empty-space": "the path from {start} runs into the empty space {space}",
        "misses-tile": "the run must cross the new tile on {space}",
        "taken": "{spot} is taken by a {colour} runner",
        "wrong-circle": "{spot} is not one of {colour}'s finish circles",
        "no-run": "no way of laying this tile gives the runner on {spot} a run",
        # What a move did.
        "runs": "{player} lays a tile on {space} and runs from {start} to {end}",
        "loops": "{player} lays a tile on {space} and loops back to {start}",
        "runner-home": "that runner has finished",
        "passes": "{player} passes",
        "dead-tile": "nobody can use that tile, so it goes to the bottom of the stack",
        "no-tile": "no tile gives anyone a run, so the game is a draw",
        "standstill": "no runner has changed place for {turns} turns, so the game is a draw",
    }
)
