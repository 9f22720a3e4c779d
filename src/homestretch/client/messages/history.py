"""The API's messages about a player's finished games."""

from pydantic import BaseModel, Field

from homestretch.client.messages import Listing


class History(BaseModel):
    """One page of it."""

    games: list[Listing] = Field(description="The last to end first.")
    next: int | None = Field(description="The `before` that gives the next page, if there is one.")


class Totals(BaseModel):
    game: str
    played: int
    won: int
    drawn: int
    lost: int
    unscored: int = Field(description="Those in which you played on several sides, or on none.")
    places: list[int] = Field(
        description="How often you came first, second and so on, but for draws."
    )


class Opponent(BaseModel):
    key: str = Field(
        description="A table's id, a dash and their seat there. Old keys keep working."
    )
    name: str
    colour: str
    face: str
    games: int
    ahead: int = Field(description="How often you finished ahead of them.")
    behind: int
    level: int
    partners: int = Field(description="How often you were on the same side.")
    blocked: bool = Field(description="Whether you have blocked them.")


class Figures(BaseModel):
    games: list[Totals]
    opponents: list[Opponent] = Field(description="The 30 that you have played most.")
