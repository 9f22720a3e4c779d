"""The rolls that settle the order of play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RollOff:
    ranks: tuple[tuple[int, ...], ...]
    """The seats from the best roll to the worst, with tied seats together in seat order."""
    rolls: tuple[int, ...] = ()
    """What the highest tie has rolled so far."""

    @property
    def tie(self) -> tuple[int, ...]:
        """The seats now rolling; none once the order is settled."""
        return next((seats for seats in self.ranks if len(seats) > 1), ())

    @property
    def turn(self) -> int:
        return self.tie[len(self.rolls)]

    def after(self, pips: int, *, only_the_first: bool) -> "RollOff":
        tie, rolls = self.tie, (*self.rolls, pips)
        if len(rolls) < len(tie):
            return RollOff(self.ranks, rolls)
        split = tuple(
            tuple(seat for seat, rolled in zip(tie, rolls, strict=True) if rolled == number)
            for number in sorted(set(rolls), reverse=True)
        )
        if only_the_first:
            return RollOff(split[:1])
        at = self.ranks.index(tie)
        return RollOff(self.ranks[:at] + split + self.ranks[at + 1 :])
