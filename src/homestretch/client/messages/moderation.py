"""The API's messages for muting, blocking and joining a server that is for members only."""

from pydantic import BaseModel, Field

from homestretch.client.messages import Sent


class NewBlock(Sent):
    """Whoever holds a seat, or else whoever wrote a message."""

    seat: int | None = None
    message: int | None = Field(default=None, description="Its `number`.")
    mute_only: bool = Field(default=False, description="Only hide their chat.")


class Blocked(BaseModel):
    key: str
    name: str = Field(description="As you saw it at the time.")
    mute_only: bool
    at: float


class Invitation(Sent):
    key: str = Field(max_length=200, description="What follows the # in the invitation's link.")
    name: str = Field(default="", description="For your profile, unless it has one.")
