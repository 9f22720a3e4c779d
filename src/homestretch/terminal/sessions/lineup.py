"""Who sits where in a game played here: from the command line, or from a record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from homestretch import games
from homestretch.core.errors import OptionError, Refusal, listing, quoted
from homestretch.core.game import Game
from homestretch.core.remarks import COLOURS
from homestretch.core.text import clean
from homestretch.games.bots import plays
from homestretch.records.record import Record, colours
from homestretch.table.making import NAME_LENGTH
from homestretch.table.state import Seat

USUAL_BOT = "medium"
ME = "me"


def read_seat(game: Game[Any], text: str) -> Seat:
    """`hard`, `me`, `Ana` or `Ana,colour=blue`. The colour is empty if none is asked for."""
    who, asks, colour = text.partition(",colour=")
    colour = checked_colour(colour) if asks else ""
    if plays(who.lower(), game):
        return Seat(colour, bot=who.lower())
    if who.lower() == ME:
        return Seat(colour)
    if not who.strip() or who[0].islower() or "=" in who:
        try:
            games.check_plays(who, game)
        except OptionError as error:
            raise OptionError(f"{error}; a person is {ME}, or a name with a capital") from None
    return Seat(colour, checked_name(who))


def checked_colour(colour: str) -> str:
    if colour.lower() not in COLOURS:
        raise OptionError(f"there is no colour {quoted(colour)}: choose {listing(COLOURS)}")
    return colour.lower()


def checked_name(name: str) -> str:
    try:
        return clean(name, NAME_LENGTH)
    except Refusal as refusal:
        raise OptionError(f"{quoted(name)} will not do for a name. {refusal}") from None


def with_a_person(seats: Sequence[Seat]) -> list[Seat]:
    """Whoever names only bots means to play against them."""
    return [Seat("")] * all(seat.bot for seat in seats) + list(seats)


def fill(seats: Sequence[Seat], usual_colours: Sequence[str]) -> tuple[Seat, ...]:
    """One for each player, the last bot taking those that are left, and each with a colour."""
    if (missing := len(usual_colours) - len(seats)) < 0:
        raise OptionError(f"that is {len(seats)} seats for {len(usual_colours)} players")
    picked = [seat.colour for seat in seats if seat.colour]
    if len(set(picked)) < len(picked):
        raise OptionError("each seat needs a colour of its own")
    bot = next((seat.bot for seat in reversed(seats) if seat.bot), USUAL_BOT)
    filled = []
    for seat, usual in zip([*seats, *[Seat("", bot=bot)] * missing], usual_colours, strict=True):
        picked.append(seat.colour or next(each for each in (usual, *COLOURS) if each not in picked))
        filled.append(replace(seat, colour=picked[-1]))
    return tuple(filled)


def of_record(game: Game[Any], record: Record) -> list[Seat]:
    """As its tags have them. With no `Bots` tag, every seat is a person's."""
    players = record.final.players
    bots = record.tags.get("Bots", "").lower().split()
    if bots and len(bots) != players:
        raise OptionError(f"the Bots tag must have a bot or a - for each of {players} seats")
    seats = []
    for number, (colour, bot) in enumerate(
        zip(colours(record), bots or "-" * players, strict=True)
    ):
        if bot != "-":
            games.check_plays(bot, game)
        name = record.tags.get(f"Seat{number}", "")
        seats.append(Seat(colour, name, None if bot == "-" else bot))
    return seats


def tags(seats: Sequence[Seat]) -> Mapping[str, str]:
    written = {f"Seat{number}": seat.title for number, seat in enumerate(seats)}
    written["Colours"] = " ".join(seat.colour for seat in seats)
    if any(seat.bot for seat in seats):
        written["Bots"] = " ".join(seat.bot or "-" for seat in seats)
    return written
