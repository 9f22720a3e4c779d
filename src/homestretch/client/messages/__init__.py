"""What goes to and from the server, in version 1 of the API.

Later releases may add fields and kinds, so a client ignores what it does not know.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

COOKIE = "homestretch_player"

Detail = Annotated[dict[str, Any], Field(description="In a shape of the game's own.")]
Value = bool | int | str
Id = Annotated[
    str,
    Field(pattern=r"^[A-Za-z0-9_-]{8,64}$", description="Random, and the same in a retry."),
]

ActionKind = Literal[
    "sit", "stand", "seed", "start", "roll", "move", "resign", "leave", "return", "replace",
    "link", "claim", "undo", "draw", "abandon", "agree", "decline", "rematch", "rename",
    "remove",
]  # fmt: skip


class Sent(BaseModel):
    # What a client sends. A field that the server does not know is refused.
    model_config = ConfigDict(extra="forbid")


class NewSeat(Sent):
    """The maker's own seat, unless it is a bot's or left open."""

    name: str = ""
    colour: str | None = None
    bot: str | None = None
    open: bool = False
    face: str | None = None
    resident: str | None = Field(default=None, description="The `id` of a bot that is online.")


class NewTable(Sent):
    game: str
    options: dict[str, Value] = {}
    seats: list[NewSeat] | None = Field(default=None, description="By default, you against bots.")
    clock: int | None = Field(default=None, description="Seconds for each roll or move.")
    listed: bool = Field(default=False, description="Whether the lobby shows the table.")
    record: str | None = Field(default=None, description="An unfinished game to go on from.")
    hints: bool | None = Field(default=None, description="By default, if all are on one device.")
    rated: bool = Field(default=False, description="Whether the result changes players' ratings.")


class Action(Sent):
    id: Id
    kind: ActionKind
    index: int | None = Field(default=None, description="The table's `index` as you last saw it.")
    seat: int | None = None
    move: str | None = None
    name: str | None = None
    colour: str | None = None
    seed: str | None = None
    key: str | None = None
    face: str | None = None


class NewMessage(Sent):
    id: Id
    text: str


class TypedRoomCode(Sent):
    code: str = Field(description="Spaces and dashes are ignored.")


class RoomCode(BaseModel):
    table: str
    code: str | None = Field(description="Eight digits, or null once the game has started.")


class Holder(BaseModel):
    name: str
    colour: str
    bot: str | None
    open: bool
    mine: bool
    face: str = Field(default="open", description="A symbol in /static/art/faces.svg.")


class Seat(Holder):
    team: int
    connected: bool
    ready: bool = Field(description="Whether the game can start as far as this seat goes.")
    invited: bool = Field(default=False, description="Whether its holder has yet to say yes.")
    away: bool = Field(description="Whether a bot is playing until its owner comes back.")
    resigned: bool
    forfeited: bool = Field(default=False, description="Whether it was resigned for being late.")
    absent: bool = Field(default=False, description="Whether its entrant never came to the game.")


class Move(BaseModel):
    notation: str
    detail: Detail


class Event(BaseModel):
    index: int
    kind: str
    seat: int | None
    move: str | None
    rolls: int = Field(default=0, description="How many stand after it: a roll's own number.")
    detail: Detail
    sentences: list[str]
    position: Detail | None = Field(description="After the event; given only with `since`.")


class Message(BaseModel):
    number: int
    seat: int | None
    name: str
    text: str
    mine: bool


class Possible(BaseModel):
    kind: str
    seat: int | None


class Later(Possible):
    seconds: float = Field(description="Until it is open to you, if nothing happens meanwhile.")


class Offer(BaseModel):
    kind: str
    seat: int
    index: int = Field(default=0, description="Of its event. Answer with a greater `index`.")
    sentence: str
    agreed: list[int]
    awaited: list[int] = Field(default=[], description="The seats that have yet to answer.")


class Outcome(BaseModel):
    places: list[int] | None = Field(description="Null if the game was abandoned.")
    winners: list[int]
    termination: str


class Series(BaseModel):
    """The score of a table and the games of which it is a rematch."""

    games: int = Field(description="How many have a result.")
    wins: list[int] = Field(description="Of whoever has each seat now.")


class Table(BaseModel):
    """A table as the player who asked may see it."""

    type: Literal["table"] = "table"
    id: str
    game: str
    options: dict[str, Value]
    status: str = Field(description="waiting, playing or over.")
    index: int = Field(description="How many actions the log holds.")
    maker: bool = Field(description="Whether you made the table.")
    listed: bool
    continued: bool = Field(description="Whether it began from a record, which no dice vouch for.")
    hints: bool = Field(default=False, description="Whether players may ask for hints.")
    rated: bool = Field(default=False, description="Whether the result changes players' ratings.")
    tournament: str | None = Field(default=None, description="The id of the one that it is in.")
    seats: list[Seat]
    spectators: int
    turn: int | None
    my_turn: bool
    is_chance: bool
    only_bots_left: bool = Field(description="Whether no person has any more to play.")
    position: Detail | None
    moves: list[Move] = Field(description="Those that you can choose from now.")
    stuck: dict[str, str] = Field(description="Why each of your other pieces cannot move.")
    can: list[Possible] = Field(description="The other actions that are open to you now.")
    later: list[Later] = Field(default=[], description="Those that are only a matter of time.")
    offer: Offer | None
    clock: int | None
    seconds_left: float | None
    warming_up: bool = Field(description="Whether the bots' engine is still being compiled.")
    commitment: str
    foreseeable: str | None = Field(
        default=None, description="undo or restored, where someone may know rolls beforehand."
    )
    outcome: Outcome | None
    rematch: str | None
    series: Series | None = Field(default=None, description="Null unless it is a rematch.")
    events: list[Event]
    messages: list[Message]


class Update(BaseModel):
    """What has happened at a table since the last message about it."""

    type: Literal["update"] = "update"
    changes: dict[str, Any] = Field(description="Fields of the table, with their new values.")
    events: list[Event] = Field(description="The last one's position is the table's.")
    messages: list[Message]

    def apply(self, table: Table) -> Table:
        """The table afterwards, with just these events and messages."""
        moved = {"position": self.events[-1].position} if self.events else {}
        news = {"events": self.events, "messages": self.messages}
        return Table.model_validate({**vars(table), **self.changes, **moved, **news})


class Hint(Move):
    chance: float = Field(description="Of the best place still open to you; a draw may be a half.")
    place: int = Field(default=1, description="That place.")


class Receipt(BaseModel):
    type: Literal["ack"] = "ack"
    id: str
    index: int = Field(description="The action's place in the log.")
    repeated: bool = Field(description="Whether it had been taken already.")


class Ack(Receipt):
    table: Table


class Refused(BaseModel):
    type: Literal["refused"] = "refused"
    id: str | None = None
    code: str
    reason: str
    table: Table | None = Field(
        default=None, description="As it stands, when an action is refused."
    )


class News(BaseModel):
    """Any other message on a WebSocket. Today that is `ping`, which shows that it is alive."""

    type: str


NEWS: TypeAdapter[Table | Ack | Refused | News] = TypeAdapter(
    Annotated[Table | Ack | Refused | News, Field(union_mode="left_to_right")]
)
FRAME: TypeAdapter[list[Table | Update | Receipt | Refused | News]] = TypeAdapter(
    list[Annotated[Update | Table | Receipt | Refused | News, Field(union_mode="left_to_right")]]
)


class Listing(BaseModel):
    id: str
    game: str
    options: dict[str, Value]
    status: str
    seats: list[Holder]
    my_turn: bool
    clock: int | None
    places: list[int] | None
    winners: list[int]
    updated_at: float
    maker_gone: bool = Field(default=False, description="Whether its maker has left it waiting.")
    created_at: float = 0
    rated: bool = False
    tournament: str | None = None
    continued_after: int | None = Field(default=None, description="Moves taken from a record.")
    waits: list[str] = Field(
        default=[],
        description="What waits for you: invitation, rematch, tournament, offer, turn, chat.",
    )
    invited_by: int | None = Field(default=None, description="The seat of whoever invited you.")
    result: str | None = Field(
        default=None, description="Yours, once it is over: won, drawn, lost, unscored or closed."
    )
    place: int | None = Field(default=None, description="Yours, if you won or lost.")
    can_invite: bool = Field(default=False, description="Whether you played other people here.")


class Board(BaseModel):
    picture: str = Field(description="SVG, with every piece's artwork in its `defs`.")
    geometry: Detail


class Moves(BaseModel):
    """Enough to play the game out again with the rules."""

    options: dict[str, Value | list[int]]
    """With a `position`, as text, if the game began from one."""
    moves: list[str]


class Figure(BaseModel):
    """Something that a game counts, such as captures."""

    label: str
    values: list[int] = Field(description="One for each seat.")


class Tally(BaseModel):
    faces: list[int] = Field(description="How often the seat has rolled 1, 2 and so on.")
    usual: tuple[int, int] = Field(description="Where a fair die puts each, 99 times in 100.")


class Dice(BaseModel):
    commitment: str
    seeds: list[str] | None = Field(description="Null until the game starts.")
    secret: str | None = Field(description="Null until the game is over.")
    rolls: list[int]
    first_roll: int = Field(description="Rolls before this one came from an earlier game.")
    shuffles: dict[str, list[int]]
    tallies: list[Tally]
