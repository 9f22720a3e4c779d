"""The API's messages about a player's profile, and signing in to it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from homestretch.client.messages import Sent

_Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,30}$")]
Settings = dict[_Word, bool | _Word]
Puzzles = Annotated[
    dict[_Word, dict[_Word, Literal["tried", "helped", "solved"]]],
    Field(description="By game and puzzle. Only the first solving of each counts."),
]


class Profile(BaseModel):
    name: str
    face: str
    settings: Settings
    puzzles: Puzzles
    stored: bool = Field(description="False for a guest who has chosen nothing.")
    at: float = Field(description="It has every change that was answered before this time.")


class ProfileChange(Sent):
    """What is left out stays as it is."""

    name: str | None = None
    face: str | None = None
    settings: Settings = {}
    puzzles: Puzzles = {}


class Code(BaseModel):
    code: str = Field(max_length=100, description="A sign-in code or a recovery code.")


class SignIn(Code):
    model_config = ConfigDict(extra="forbid")

    join: bool = Field(default=False, description="The answer, where `joining` is `if-asked`.")


class Prospect(BaseModel):
    """What signing in with a code would do."""

    name: str
    face: str
    already: bool = Field(description="Whether this device is that player already.")
    joining: Literal["yes", "if-asked", "no"] = Field(description="Whether your games come along.")
    games: int = Field(description="How many tables and uploads you have now.")


class Device(BaseModel):
    id: str
    label: str
    this: bool
    signed_in_at: float
    used_at: float
