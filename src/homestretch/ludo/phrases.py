"""Everything that the rules of Ludo say to a player."""

from homestretch.core.remarks import Phrasebook

say = Phrasebook(
    {
        # Why a move is barred.
        "roll-first": "{colour} must roll the die first",
        "must-move": "{colour} has rolled a {pips} and must move before rolling again",
        "no-token": "{colour} has no token at {start}",
        "already-home": "this token is already home",
        "wrong-distance": "a {pips} takes this token from {start} to {end}",
        "needs-six": "this token needs a 6 to leave the yard",
        "needs-one-or-six": "this token needs a 1 or a 6 to leave the yard",
        "gate": "this token needs a {needs} to enter the home stretch",
        "overshoot": "this token needs a {needs} to get home",
        "own-token": "two {colour} tokens may not share a square",
        "blockade": "a {colour} blockade is in the way",
    }
)
