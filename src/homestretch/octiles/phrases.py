"""Everything that the rules of Octiles say to a player."""

from homestretch.core.remarks import Phrasebook

say = Phrasebook(
    {
        # The rules that no lesson or switch shows.
        "rule-run": (
            "a run may not reach an empty space, or end on any circle but your finish circles"
        ),
        "rule-finished": "a runner that has finished never moves again",
        "rule-pass": (
            "you may pass, and the tile stays for the next player; but not while you must open a"
            " circle, or if everyone has just passed and you have a run"
        ),
        # Those that the published rules leave open.
        "rule-first": "ruling: the player in the first seat starts",
        "rule-dead-tile": (
            "ruling: if everyone has passed and nobody can use the tile, it goes to the bottom of"
            " the stack"
        ),
        "rule-draw": (
            "ruling: the game is a draw if no tile gives anyone a run, or if no runner changes"
            " place for 100 turns"
        ),
        "rule-turn-limit": "ruling: a game that is still going after 1,000 turns is a draw",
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
        # Why a position is impossible.
        "position-shared": "two runners stand on {spot}",
        "position-circle": "the circle {spot} is neither a start nor a finish of {colour}",
        "position-tile": "the space {space} needs a tile and its rotation, as in {space}.13.5",
        "position-tile-twice": "tile {tile} is there more than once",
        "position-tile-missing": "tile {tile} is neither on the board nor in the stack",
        # What a move did.
        "runs": "{player} lays a tile on {space} and runs from {start} to {end}",
        "loops": "{player} lays a tile on {space} and loops back to {start}",
        "runner-home": "that runner has finished",
        "passes": "{player} passes",
        "dead-tile": "nobody can use that tile, so it goes to the bottom of the stack",
        "no-tile": "no tile gives anyone a run, so the game is a draw",
        "standstill": "no runner has changed place for {turns} turns, so the game is a draw",
        # Why another move was better.
        "why-wins": "the better move wins the game at once",
        "why-lets-win": "the move played lets {other_colour} win by running from {start} to {end}",
        "why-lets-finish": (
            "the move played lets {other_colour} finish a runner, from {start} to {end}"
        ),
        "why-finishes": "the better move finishes a runner, from {start} to {end}",
        "why-prepares": (
            "the better move sets up a finish from {start} to {end} next turn, if the others each"
            " lay a tile and leave that way open"
        ),
        "why-lets-run": (
            "the move played lets {other_colour} gain {rows} rows, and the better move {instead}"
        ),
        "why-passes": "the pass gives up a turn",
        "why-retreats": "the move played takes the runner on {start} away from its finish",
        "why-further": (
            "the better move gains more ground: {rows} against {instead}, counted in rows"
        ),
        "why-hindmost": "the better move brings up a runner that is furthest behind, on {start}",
        "why-their-choice": (
            "the move played leaves {other_colour} {runs} runs to choose from, and the better move"
            " {instead}"
        ),
        "why-own-choice": (
            "as the board then stands, the better move leaves {runs} runs for next turn's tile,"
            " and the move played {instead}"
        ),
        "why-deep": "the difference shows only in the turns that follow",
    }
)
