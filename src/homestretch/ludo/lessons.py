"""Ludo in a few positions."""

from homestretch.core.game import Lesson
from homestretch.ludo.board import GATE, HOME, YARD
from homestretch.ludo.positions import ludo

LESSONS = (
    Lesson(
        title="Coming out",
        rule="A six brings a token out of its yard, onto its entry square, and earns another roll.",
        task="Roll the die, then bring a new token out.",
        start=ludo([5], [12]),
        roll="d6",
        solves=lambda move: move.start == YARD,
    ),
    Lesson(
        title="Capturing",
        rule="Land exactly on an opponent to send them back to their yard.",
        task="Roll, then capture the yellow token.",
        start=ludo([3, 15], [45]),
        roll="d4",
        solves=lambda move: move.end == 19,
    ),
    Lesson(
        title="Stars",
        rule="No token is captured on a star. Whoever arrives shares the square.",
        task="Yellow is close behind you. Roll, then get to safety.",
        start=ludo([6, 24], [30]),
        roll="d3",
        solves=lambda move: move.end == 9,
        only_with={"stars": ("eight", "four")},
    ),
    Lesson(
        title="Blockades",
        rule="With blockades, no opponent may land on or pass two tokens of one colour.",
        task="Roll, then make a blockade in front of yellow.",
        start=ludo([14, 16], [38], stacking="blockade"),
        roll="d2",
        solves=lambda move: move.end == 16,
        only_with={"stacking": ("blockade",)},
    ),
    Lesson(
        title="The gate",
        rule="With a gate, a token enters its home stretch only by landing exactly on the gate.",
        task="Roll, then take a token through the gate. Tap the other to see why it must wait.",
        start=ludo([20, 48, 50], [10]),
        roll="d4",
        solves=lambda move: move.end == GATE,
        only_with={"gate": ("exact",)},
    ),
    Lesson(
        title="Getting home",
        rule=(
            "Home takes an exact roll. The first player, or pair of partners, with every token"
            " home wins."
        ),
        task="Roll, then bring a token home.",
        start=ludo([52, 54, 57, 57], [20, 40]),
        roll="d3",
        solves=lambda move: move.end == HOME,
    ),
)
