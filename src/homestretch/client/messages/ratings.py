"""The API's messages about ratings."""

from pydantic import BaseModel, Field

_SKILL = (
    "Wins less luck, less an even share of the wins: an average for a game, in which a win is 1."
    " Null without dice, and until a game has been reviewed."
)
_LUCK = "What the dice added to the chance of winning, in the same way."


class RatedGame(BaseModel):
    """What one game did to one player's rating."""

    table: str
    seat: int
    at: float
    won: bool
    rating: int = Field(description="After it.")
    deviation: int = Field(description="The true rating is very likely within twice this.")
    uncertain: bool
    change: int
    skill: float | None = Field(description=_SKILL)
    luck: float | None = Field(description=_LUCK)


class SeatRating(BaseModel):
    """That of a seat's player, as it is now."""

    seat: int
    rating: int
    uncertain: bool


class Rating(BaseModel):
    """A player's in one game, over all their rated games or those of a season."""

    game: str
    rating: int = Field(description="After the last of those games.")
    uncertain: bool
    change: int
    games: int
    won: int
    skill: float | None = Field(description=_SKILL)
    luck: float | None = Field(description=_LUCK)


class OwnRating(Rating):
    latest: list[RatedGame] = Field(description="Up to 200, the oldest first.")


class Leader(Rating):
    rank: int | None = Field(description="An uncertain rating has none.")
    name: str
    colour: str
    face: str
    mine: bool


class Leaderboard(BaseModel):
    game: str
    season: str = Field(description="A year and its quarter, in UTC, such as 2027-1.")
    earlier: str | None = Field(description="The season before it that had a rated game.")
    later: str | None
    players: int
    leaders: list[Leader] = Field(description="The first 50, and you.")
