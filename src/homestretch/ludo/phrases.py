"""Everything that the rules of Ludo say to a player."""

from homestretch.core.remarks import Phrasebook

say = Phrasebook(
    {
        # The rules that no lesson or switch shows.
        "rule-places": "when a player has finished, the others play on for the places",
        # Those that rule sheets leave open.
        "rule-must-move": "ruling: if you can move, you must; if you cannot, the turn passes on",
        "rule-lap": "ruling: a lap is 51 squares, and then a token turns into its home stretch",
        "rule-exact-home": "ruling: home takes an exact roll",
        "rule-turn-limit": "ruling: a game that is still going after 10,000 rolls is a draw",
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
        # Why a position is impossible.
        "position-shared": "{colour} and {other_colour} can share a square only on a star",
        "position-no-move": "{colour} has no move with a {pips}, so that roll cannot be waiting",
        # What a roll or a move did.
        "rolls": "{player} rolls a {pips}",
        "rolls-off": "{player} rolls a {pips} in the roll-off",
        "tie": "the tied players roll again",
        "starts": "{player} goes first",
        "third-six": "a third six in a row ends the turn",
        "no-move-needs-six": "no move: a token needs a 6 to leave the yard",
        "no-move-needs-one-or-six": "no move: a token needs a 1 or a 6 to leave the yard",
        "no-move-gate": "no move: a token needs a {needs} to enter the home stretch",
        "no-move-overshoot": "no move: a token needs a {needs} to get home",
        "no-move-own-token": "no move: two {colour} tokens may not share a square",
        "no-move-blockade": "no move: a {colour} blockade is in the way",
        "waits": "a token waits at the gate for a {needs}",
        "comes-out": "{player} brings a token out",
        "advances": "{player} moves a token {squares} on",
        "gets-home": "{player} brings a token home",
        "captures": "a {other_colour} token goes back to its yard",
        "finishes": "{player} has every token home",
        "rolls-again": "{player} rolls again",
        # Why another move was better.
        "why-exposes": (
            "the move played leaves this token {squares} squares ahead of {other_colour}"
        ),
        "why-exposes-next": "the move played leaves this token just ahead of {other_colour}",
        "why-exposes-entry": "the move played leaves this token where {other_colour} comes out",
        "why-leaves": "another token is left standing {squares} squares ahead of {other_colour}",
        "why-leaves-next": "another token is left standing just ahead of {other_colour}",
        "why-leaves-entry": "another token is left standing where {other_colour} comes out",
        "why-already-safe": "the token that moved was already safe in the home stretch",
        "why-breaks-blockade": "the move played breaks up a blockade",
        "why-leaves-star": "the move played takes a token off a safe star",
        "why-captures": "the better move captures a {other_colour} token",
        "why-captures-more": "the better move captures a {other_colour} token that is further on",
        "why-comes-out": "the better move brings a token out",
        "why-home": "the better move brings a token home",
        "why-stretch": "the better move takes a token into the home stretch, where it is safe",
        "why-star": "the better move ends on a safe star",
        "why-extra-roll": "the better move earns another roll",
        "why-blockade": "the better move makes a blockade",
        "why-aims": "the better move brings a {other_colour} token within reach of one roll",
        "why-leader": "the better move uses the roll on a token that is further on",
        "why-laggard": "the better move uses the roll on a token that is further back",
    }
)
