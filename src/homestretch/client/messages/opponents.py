"""The API's messages about finding someone to play: resident bots, and searches for a game."""

from pydantic import BaseModel, Field

from homestretch.client.messages import Listing, Sent


class BotReport(Sent):
    name: str = Field(description="The server adds [bot] to it.")
    games: list[str] = Field(max_length=20, description="Those for which it can be picked.")


class ResidentBot(BaseModel):
    id: str = Field(description="For a new seat's `resident`.")
    name: str
    face: str
    games: list[str]


class BotTables(BaseModel):
    bot: ResidentBot
    tables: list[Listing] = Field(description="Its unfinished ones.")


class NewSearch(Sent):
    game: str
    players: int = Field(default=2, ge=2, le=4)
    name: str = ""
    face: str | None = None


class Search(BaseModel):
    id: str
    seconds: float = Field(description="How long you have waited.")
    table: str | None = Field(description="Where a seat is held for you. Add your seed there.")
    started: bool = Field(description="Whether its game has begun, which ends the search.")
    bots: list[ResidentBot] | None = Field(description="Null until it is time to offer bots.")


class Level(BaseModel):
    number: int
    bot: str = Field(description="What to give as a seat's `bot`.")
    alias: str | None = Field(description="easy, medium, hard or expert, for the same bot.")
    name: str
    face: str


class Levels(BaseModel):
    levels: list[Level] = Field(description="The weakest first.")
    suggested: int | None = Field(description="A `number`, once you have played a level alone.")
