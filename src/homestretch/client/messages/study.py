"""The API's messages about replays, reviews and uploaded records.

Rolls and moves are numbered together, from 1. Chances run from 0 to 1.
"""

from pydantic import BaseModel, Field

from homestretch.client.messages import Board, Detail, Holder, Move, Outcome, Value


class Step(BaseModel):
    kind: str = Field(description="roll or move.")
    seat: int
    move: str
    sentences: list[str]


class Replay(BaseModel):
    id: str
    game: str
    options: dict[str, Value]
    line: str = Field(description="Names these moves. Send it back, as a table may play on.")
    at_table: bool = Field(description="Whether the id is a table's, and not an upload's.")
    sealed: bool = Field(description="Whether review and export must wait for the game to end.")
    seats: list[Holder]
    teams: list[int]
    hinted: list[int] = Field(description="The seats that had a hint.")
    board: Board
    steps: list[Step]
    comments: dict[int, str] = Field(description="The record's, by the number of moves before.")
    outcome: Outcome | None
    ending: list[str] = Field(default=[], description="Sentences on resignations and the like.")


class Scene(BaseModel):
    """A position, with how the last move led to it."""

    number: int
    detail: Detail
    position: Detail
    over: bool = Field(description="Whether the rules have ended the game.")
    turn: int
    text: str = Field(default="", description="The position as one line, unless it is sealed.")
    finished: list[int] = Field(default=[], description="The seats that take no more turns.")


class Choice(BaseModel):
    grade: str = Field(description="best, good, slip, mistake or blunder.")
    place: int = Field(description="The best place still open to the mover.")
    chance: float = Field(description="Of that place, after the move played.")
    best: Move
    best_chance: float
    reasons: list[str]
    line: list[str] = Field([], description="For a slip or worse: the move, and what follows it.")
    best_line: list[str] = Field([], description="Likewise, from the best move.")


class Verdict(BaseModel):
    wins: list[float] = Field(description="Each seat's chance of winning afterwards.")
    luck: float | None = Field(description="A roll's value to its roller, less the mean of all.")
    choice: Choice | None = Field(description="Null for a roll or a forced move.")
    by: str | None = Field(
        None,
        description="hint for a top hint that was played. earlier, other or stand-in for what the"
        " seat's holder did not play, which has neither luck nor a choice.",
    )


class Skill(BaseModel):
    grade: str = Field(description="beginner, casual, intermediate, advanced or expert.")
    bot: str = Field(description="The bot that plays most like that.")
    level: float = Field(description="The grade as a number, from 0 to 4.")
    share: float = Field(description="What was given away, over what random moves would have.")


class Account(BaseModel):
    """In a seat's chance of winning, until first place was settled."""

    luck: float = Field(description="From its own rolls.")
    others_luck: float = Field(description="What the others' rolls did for it.")
    choices: int
    best_choices: int
    loss: float = Field(description="What its choices gave away in all.")
    skill: Skill | None = Field(None, description="Null where there is too little to go by.")


class Luckiest(BaseModel):
    seat: int
    luck: float = Field(description="From its own rolls.")


class BestPlay(BaseModel):
    seat: int
    best_choices: int
    choices: int


class Swing(BaseModel):
    """The move, with its roll, that did most for the winner's chance, or in a draw for anyone's."""

    seat: int
    number: int
    before: float
    after: float


class Highlights(BaseModel):
    """Each is null where the game gave too little to go by."""

    luckiest: Luckiest | None
    best_play: BestPlay | None
    swing: Swing | None


class Review(BaseModel):
    verdicts: list[Verdict] = Field(description="One for each step.")
    accounts: list[Account] = Field(description="One for each seat.")
    turning_points: list[int] = Field(description="Each seat's costliest moves, the worst first.")
    big_rolls: list[int]
    highlights: Highlights | None = None


class Reviewing(BaseModel):
    progress: float
    warming_up: bool = Field(description="Whether the engine is still being compiled.")
    review: Review | None = Field(description="Null until it is done: ask again in a moment.")


class Alternative(Move):
    merit: str = Field(description="best, good, better (but still an error), played or error.")


class LineStep(Step):
    detail: Detail
    position: Detail


class Mistake(BaseModel):
    moves: list[Alternative] = Field(description="Every move that could have been played.")
    stuck: dict[str, str]
    played: list[LineStep] = Field(description="The move played, and what is expected to follow.")
    best: list[LineStep]


class Attempt(BaseModel):
    number: int = Field(ge=1, le=10**9)
    solved: bool = Field(description="At the first try. Otherwise it is dealt again later.")


class Exercise(BaseModel):
    table: str
    number: int
    left: int = Field(description="How many there are, with this one.")


class Upload(BaseModel):
    id: str
    game: str
    title: str
    created_at: float
    warnings: list[str] = Field(description="What looked odd in the file. Given only on upload.")
