"""The API's messages about tournaments."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from homestretch.client.messages import Sent, Value

System = Literal["swiss", "round-robin"]
_Numbers = Annotated[list[int], Field(max_length=4)]


class NewTournament(Sent):
    game: str
    name: str = ""
    system: System = "swiss"
    rounds: int | None = Field(default=None, description="By default, as the entrants need.")
    seats: int | None = Field(default=None, description="At a table. By default, two.")
    options: dict[str, Value] = {}
    clock: int | None = Field(default=None, description="Seconds for each roll or move.")
    rated: bool = False
    automatic: bool = Field(default=False, description="Whether later rounds start themselves.")
    approval: bool = Field(default=False, description="Whether the organiser admits each entrant.")
    wait: int | None = Field(default=None, description="Seconds for coming to one's table.")


class TournamentAction(Sent):
    """Any of these is safe to send twice, but for `swap`, which swaps back."""

    kind: Literal[
        "enter", "leave", "ask",
        "pair", "swap", "start", "rule", "admit", "withdraw", "automatic", "manual", "finish",
    ]  # fmt: skip
    name: str = ""
    face: str | None = None
    round: int | None = Field(default=None, description="To pair, swap in, start or rule on.")
    number: int | None = Field(default=None, description="Of the pairing to rule on.")
    entrants: _Numbers = Field(default=[], description="Two to swap, or one to admit or withdraw.")
    places: _Numbers | None = Field(
        default=None, description="A ruling, by seat. Empty for no result, and null to lift one."
    )


class Entrant(BaseModel):
    number: int
    name: str
    face: str
    entry: str = Field(description="in, pending, out, removed (by the organiser) or gone.")
    mine: bool


class Standing(Entrant):
    rank: int = Field(description="Shared where the points and every tie-break are level.")
    points: float
    opponents: float = Field(description="The points of those that they played (Buchholz).")
    beaten: float = Field(description="The points of those that they beat (Sonneborn-Berger).")
    wins: int
    games: int


class PairedSeat(Entrant):
    place: int | None
    points: float | None
    awaited: bool = Field(description="Whether the game waits for them to come.")
    absent: bool = Field(description="Whether it went ahead without them.")


class Pairing(BaseModel):
    round: int
    number: int
    table: str | None
    status: str = Field(description="next, waiting, playing or over.")
    seats: list[PairedSeat] = Field(description="One alone has a bye.")
    ruled: bool


class TournamentListing(BaseModel):
    id: str
    name: str
    game: str
    system: str
    round: int = Field(description="How many have started.")
    is_over: bool


class Tournament(TournamentListing):
    code: str | None = Field(description="Nine digits that do for the link, until it is over.")
    options: dict[str, Value]
    seats: int
    clock: int | None
    rated: bool
    automatic: bool
    approval: bool
    wait: int
    rounds: int = Field(description="As far as can be told yet.")
    is_between_rounds: bool
    starts_in: float | None = Field(description="Seconds until the next round starts itself.")
    closes_in: float | None = Field(description="Seconds left for coming to one's table.")
    can: list[str] = Field(description="The kinds of action that are open to you.")
    asking: int = Field(description="How many want to go on without the organiser.")
    organiser: bool = Field(description="Whether that is you.")
    me: Entrant | None
    my_table: str | None = Field(description="While its game is not over.")
    entrants: list[Entrant]
    tie_breaks: list[str] = Field(description="Fields of a standing, in the order that they count.")
    standings: list[Standing]
    pairings: list[Pairing] = Field(description="Of one round: by default the last to be paired.")


class TournamentCode(BaseModel):
    tournament: str
