"""A match's result in words, for the command and for a notebook."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape

from homestretch.core.text import printable
from homestretch.lab.arena.results import Result, Standing

_REASONS_SHOWN = 10


@dataclass(frozen=True, slots=True, repr=False)
class Report(Result):
    """A result that shows as a table."""

    round_robin: bool

    def __repr__(self) -> str:
        rows = table(self, self.round_robin)
        first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [
            "   ".join([bot.ljust(first), *map(str.rjust, cells, others)]) for bot, *cells in rows
        ]
        return "\n".join([*lines, *notes(self)])

    def _repr_html_(self) -> str:
        def tagged(tag: str, texts: Iterable[str]) -> str:
            return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

        headings, *rows = table(self, self.round_robin)
        head = f"<thead><tr>{tagged('th', headings)}</tr></thead>"
        body = "".join(f"<tr>{tagged('td', row)}</tr>" for row in rows)
        return f"<table>{head}<tbody>{body}</tbody></table>{tagged('p', notes(self))}"


def table(result: Result, rated: bool) -> list[list[str]]:
    """The headings, and then a row for each bot."""
    rows = [_row(standing, rated) for standing in result.standings]
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def notes(result: Result) -> Iterator[str]:
    """The lines under the table."""
    yield (
        f"{result.games:,} games in {result.groups:,} group{'s' * (result.groups > 1)},"
        f" seed {result.seed}. Draws: {result.draws}"
        + f", of which {result.at_turn_limit} at the turn limit" * bool(result.draws)
        + "."
    )
    yield from _forfeits(result)
    if test := result.test:
        one, other = (printable(each.bot) for each in result.standings)
        led = f"the lead of {one} over {other} is"
        sentences = {
            "stronger": f"Stronger: {led} over {test.low:g} Elo (alpha {test.alpha:g}).",
            "not stronger": f"Not stronger: {led} under {test.high:g} Elo (beta {test.beta:g}).",
            "undecided": f"Undecided: it takes more games to tell if {led}"
            f" {test.low:g} or {test.high:g} Elo.",
        }
        yield sentences[test.answer]


def _row(each: Standing, rated: bool) -> dict[str, str]:
    wins, place, rating = each.wins, each.place, each.rating
    row = {"bot": printable(each.bot) + (f" ×{each.seats}" if each.seats > 1 else "")}
    if rated:
        row["Elo (95 %)"] = f"{round(rating.value):+} ±{rating.high - rating.value:.0f}"
    row["wins a seat (95 %)"] = f"{wins.value:.1%} ({wins.low * 100:.1f}–{wins.high * 100:.1f})"
    row["mean place (95 %)"] = f"{place.value:.2f} ({place.low:.2f}–{place.high:.2f})"
    row["ms a move"] = f"{each.mean_seconds * 1000:.2f}"
    if not rated:
        row["longest"] = f"{each.longest_seconds * 1000:.1f}"
    return row


def _forfeits(result: Result) -> Iterator[str]:
    counts = Counter((each.bot, each.reason) for each in result.forfeits)
    first = {(each.bot, each.reason): each.game for each in reversed(result.forfeits)}
    shown = counts.most_common(_REASONS_SHOWN)
    for (bot, reason), count in shown:
        which = f"game {first[bot, reason]}" + (f" and {count - 1:,} more" if count > 1 else "")
        yield printable(f"{bot} forfeited {which}: {reason}")
    if others := counts.total() - sum(count for _, count in shown):
        yield f"Forfeits for other reasons: {others:,}."
