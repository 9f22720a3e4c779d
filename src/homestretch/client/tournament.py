"""Running a tournament, or playing in one, over the API."""

from collections.abc import Sequence

from homestretch.client.messages.tournaments import Pairing, Standing, Tournament
from homestretch.client.session import Session


class RemoteTournament:
    """A tournament on a server. `view` is its latest `Tournament` message."""

    def __init__(self, client: Session, answer: str) -> None:
        self._request = client._request
        self.view = Tournament.model_validate_json(answer)
        self.link = f"{client.url}/tournaments/{self.view.id}"
        self._path = f"tournaments/{self.view.id}"

    def refresh(self) -> Tournament:
        self.view = Tournament.model_validate_json(self._request("GET", self._path))
        return self.view

    def standings(self) -> list[Standing]:
        """As they are now, the leader first."""
        return self.refresh().standings

    def pairings(self, number: int) -> list[Pairing]:
        """Of the round with this number, with their results."""
        answer = self._request("GET", f"{self._path}?round={number}")
        return Tournament.model_validate_json(answer).pairings

    def next_round(self) -> None:
        """For the organiser, once every game has a result. Entrants find theirs in `games()`."""
        self.act("start", round=self.refresh().round + 1)

    def rule(self, pairing: Pairing, places: Sequence[int] | None) -> None:
        """For the organiser: places by seat, an empty list for no result, or None to lift it."""
        ruling = None if places is None else list(places)
        self.act("rule", round=pairing.round, number=pairing.number, places=ruling)

    def act(self, kind: str, **fields: object) -> None:
        """Any `TournamentAction`. Raises `Refusal`."""
        action = {"kind": kind, **fields}
        answer = self._request("POST", f"{self._path}/actions", action, retry=kind != "swap")
        self.view = Tournament.model_validate_json(answer)

    def csv(self) -> str:
        """The standings, with each entrant's points in each round."""
        return self._request("GET", f"{self._path}/standings.csv").removeprefix("\ufeff")

    def records(self) -> str:
        """Every game that is over, as `Record.parse_all` reads them."""
        return self._request("GET", f"{self._path}/records")
