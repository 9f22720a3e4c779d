"""The kinds of refusal. Each has a code for programs and a reason for people."""

from homestretch.core.errors import Refusal


class NotFound(Refusal):
    """There is no such thing."""


class Forbidden(Refusal):
    """It is not this player's to do."""


class Untimely(Refusal):
    """It cannot be done as the table now stands."""


class Invalid(Refusal):
    """It could not be done at any time."""


class OverLimit(Refusal):
    """This client has had its share for now."""
