"""What happened at a table, in words."""

from collections.abc import Sequence

from homestretch.core.remarks import Phrasebook, Remark

FULL_STOP = "{sentence}."

say = Phrasebook(
    {
        "sit": "{player} takes a seat",
        "stand": "a seat is open again",
        "stand-removed": "the table's maker has removed someone",
        "start": "the game begins",
        "start-continued": "the game goes on from where its record ends",
        "start-set-up": "the game begins from a position that was set up",
        "rename-name": "{colour} is now called {player}",
        "rename-face": "{player} has a new face",
        "clock": "{player} is out of time, so a bot plays",
        "clock-warning": "{player} is out of time again, and the next time takes last place",
        "clock-forfeit": "{player} has run out of time too often, and takes last place",
        "resign-forfeit": "{player} has stopped playing, and takes last place",
        "stand-in": "{player} could not think, so the medium bot makes this move",
        "resign": "{player} resigns",
        "resign-absent": "{player} has not come, and takes last place",
        "abandon-absent": "nobody has come, so this table is closed",
        "abandon-ruling": "the organiser has ruled on this game",
        "leave": "{player} leaves, and a bot plays for them",
        "return": "{player} is back",
        "replace": "{player} is away, so their seat is handed to a bot until they come back",
        "link": "the table's maker has made a link to the seat of {player}",
        "link-own": "{player} has made a link to move to another device",
        "claim": "{player} is now played from another device",
        "given": "the seat changed hands by the maker's link",
        "foreseen": "moves have been taken back, so someone may know the next rolls",
        "offer-undo": "{player} asks to take back a move",
        "offer-draw": "{player} offers a draw",
        "offer-abandon": "{player} asks to end the game with no result",
        "agree": "{player} agrees",
        "decline": "{player} says no",
        "decline-own": "{player} withdraws the offer",
        "lapse": "the offer has lapsed",
        "undo": "{player} takes back a move",
        "draw": "the players agree to a draw",
        "turn-limit": "the game has reached the turn limit",
        "abandon": "the table is closed",
        "abandon-admin": "whoever runs the server has closed this table",
        "hint": "{player} takes a hint",
        "rematch": "a rematch is ready",
    }
)


class Language:
    """English. A subclass translates."""

    def __call__(self, text: str) -> str:
        return text

    def name(self, given: str, colour: str) -> str:
        """A player with no name goes by their colour."""
        return given or self(colour.title())

    def sentence(self, remark: Remark, colours: Sequence[str], names: Sequence[str] = ()) -> str:
        spoken = Remark(remark.code, self(remark.template), remark.particulars)
        called = names or [self.name("", colour) for colour in colours]
        text = spoken.clause([self(colour) for colour in colours], called)
        # A name stays as its owner wrote it.
        if not spoken.template.startswith("{player}"):
            text = text[0].upper() + text[1:]
        return self(FULL_STOP).format(sentence=text)


ENGLISH = Language()
