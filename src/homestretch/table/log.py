"""What each event does to a table. Old logs must always add up to the games that they were."""

from dataclasses import replace

from homestretch.core.dice import Dice
from homestretch.core.outcome import Outcome, Termination, draw
from homestretch.core.progress import GameProgress
from homestretch.table.line import By, Line
from homestretch.table.state import Event, Handover, Kind, Offer, Recalled, Status, Table

RECENT = 100
"""Events kept for clients to catch up on. One that is further behind jumps to the present."""

_SEEDS_KEPT = 32
_STEPS = (Kind.ROLL, Kind.MOVE)
_CHANGES_VOTERS = (Kind.LEAVE, Kind.REPLACE, Kind.RESIGN, Kind.CLAIM)


def apply(before: Table, event: Event) -> Table:
    table = object.__new__(Table)
    table.__dict__ = before.__dict__.copy()
    table.index = event.index + 1
    if event.player and event.player not in table.came:
        table.came = table.came | {event.player}
    if event.kind in _STEPS:
        phrases = _step(table, event)
    else:
        phrases = (_phrase(event), *_seating(table, event))
        _offers(table, event)
        _game(table, event)
        table.aside_index = table.index
    if table.line is not before.line or table.resigned is not before.resigned:
        _sum_up(table, before)
    if table.line and (event.kind not in _STEPS or _has_fewer_racing(table, before)):
        racing = (seat for seat in range(len(table.seats)) if seat not in table.finishers)
        table.voters = tuple(seat for seat in racing if not table.bot_for(seat))
    if table.outcome:
        table.status, table.turn, table.offer = Status.OVER, None, None
        table.aside_index = table.index
    elif _ends_offer(table, before, event):
        table.offer, table.aside_index, phrases = None, table.index, (*phrases, "lapse")
    table.due_at = _due_at(table, before, event)
    recalled = Recalled(event.kind, event.seat, table.line, phrases)
    table.recent = (*before.recent[1 - RECENT :], recalled)
    return table


def _has_fewer_racing(table: Table, before: Table) -> bool:
    return table.finishers != before.finishers or table.resigned is not before.resigned


def _phrase(event: Event) -> str:
    if event.kind is Kind.OFFER:
        return f"offer-{event.data['kind']}"
    if how := event.data.get("how"):
        return f"{event.kind}-{how}"
    return f"{event.kind}-own" if event.data.get("own") else event.kind.value


def _step(table: Table, event: Event) -> tuple[str, ...]:
    line, seat = table.line, event.seat
    assert line is not None
    assert seat is not None
    by = By.PERSON if event.player else By(event.data.get("by", By.BOT))
    if by is By.CLOCK and not table.is_timing_out:
        table.timeouts = (*table.timeouts, seat)
    # Someone who acts has seen all that came before, so fast play never banks time.
    begins = event.at if event.player else max(table.shown_at, event.at)
    table.shown_at = begins + table.game.seconds_to_show(line.state)
    table.line = line.play(event.data["move"], by)
    table.rolls_shown = max(table.rolls_shown, table.line.rolls)
    if by is By.CLOCK:
        table.missed = table.missed | {seat}
    elif by is By.PERSON and table.missed:
        table.missed = table.missed - set(table.seats_of(event.player or ""))
    if event.kind is Kind.MOVE and event.player and (table.spent_offers or table.offer):
        spent, offer = table.spent_offers, table.offer
        if offer and event.data.get("ends_offer"):
            spent += ((offer.player, offer.kind),) * 2
        table.spent_offers = tuple(each for each in spent if each[0] != event.player)
    if how := event.data.get("how"):
        if how == "forfeit":
            _resign(table, seat, is_forfeit=True)
        return (f"clock-{how}",)
    return (by.value,) if by in (By.CLOCK, By.STAND_IN) else ()


def _resign(table: Table, seat: int, *, is_forfeit: bool) -> None:
    table.resigned = (*table.resigned, seat)
    table.forfeited += (seat,) * is_forfeit
    table.aside_index = table.index


def _seating(table: Table, event: Event) -> tuple[str, ...]:
    for new in event.data.get("newcomers", ()):
        table.held_since = {**table.held_since, new: event.index}
        table.renamed = tuple(each for each in table.renamed if each != new)
    if (seat := event.seat) is None:
        return ()
    match event.kind:
        case Kind.SIT | Kind.SEED if event.player:
            table.seeds = {**table.seeds, event.player: event.data["seed"]}
            others = [seed for seed in table.other_seeds if seed != event.data["seed"]]
            table.other_seeds = (*others[1 - _SEEDS_KEPT :], event.data["seed"])
        case Kind.LEAVE | Kind.REPLACE:
            table.away = table.away | {seat}
            _hand_over(table, event, seat, "bot")
        case Kind.RETURN:
            _hand_over(table, event, seat, "back")
            return _foreseen(table) if "taken_back" in event.data else ()
        case Kind.CLAIM:
            _hand_over(table, event, seat, "given" if seat in table.lent else "moved")
            return ("given",) * (seat in table.lent) + _foreseen(table)
        case Kind.LINK:
            table.lent = table.lent - {seat} if event.data["own"] else table.lent | {seat}
        case Kind.STAND:
            table.held_since = {**table.held_since, seat: event.index}
        case Kind.RENAME:
            table.renamed = (*table.renamed, seat)
        case Kind.RESIGN:
            _resign(table, seat, is_forfeit=event.data.get("how") in ("forfeit", "absent"))
        case Kind.HINT:
            table.hinted, table.hint_index = table.hinted | {seat}, table.index
            # The first release's events name no move.
            table.top_hints |= {(table.state, event.data.get("best", ""))}
    return ()


def _foreseen(table: Table) -> tuple[str, ...]:
    """For when a seat goes to another device."""
    ahead = table.line is not None and table.rolls_shown > table.line.rolls
    table.foreseen |= ahead
    return ("foreseen",) * ahead


def _hand_over(table: Table, event: Event, seat: int, how: str) -> None:
    moves = table.line.length if table.line else 0
    table.handovers = (*table.handovers, Handover(seat, moves, how, event.at))
    if how == "bot":
        return
    # Moving one's seat about must not win more time, but whoever is new to it needs their own.
    if table.turn == seat and (how == "given" or seat in table.away):
        table.shown_at = max(table.shown_at, event.at)
    table.away, table.missed = table.away - {seat}, table.missed - {seat}


def _offers(table: Table, event: Event) -> None:
    offer, data = table.offer, event.data
    match event.kind:
        case Kind.OFFER if event.seat is not None:
            kind, agreed = Kind(data["kind"]), frozenset(data["seats"])
            table.offer = Offer(kind, event.seat, event.player, event.index, data["of"], agreed)
        case Kind.AGREE if offer:
            table.offer = replace(offer, agreed=offer.agreed | set(data["seats"]))
        case Kind.DECLINE if offer:
            table.spent_offers += ((offer.player, offer.kind),) * (1 if data.get("own") else 2)
            table.offer = None
        case Kind.UNDO:
            table.offer = None


def _ends_offer(table: Table, before: Table, event: Event) -> bool:
    if table.offer is None:
        return False
    if event.kind in _STEPS:
        usual = event.kind is Kind.MOVE and event.player is not None
        return event.data.get("ends_offer", usual) or _has_fewer_racing(table, before)
    return event.kind in _CHANGES_VOTERS or "taken_back" in event.data


def _game(table: Table, event: Event) -> None:
    data = event.data
    match event.kind:
        case Kind.START:
            start = table.game.begin({**table.setup.options, **data["shuffles"]})
            table.line = Line(GameProgress(table.game, start, data["turn_limit"]))
            for move in table.setup.earlier_moves or ():
                table.line = table.line.play(move, By.EARLIER)
            table.fair = Dice(table.setup.secret, table.id, tuple(data["seeds"]))
            table.status, table.shuffles = Status.PLAYING, data["shuffles"]
            table.shown_at, table.absent = event.at, tuple(data.get("absent", ()))
        case Kind.UNDO if table.line:
            table.line = table.line.cut_to(data["length"])
            table.undone, table.shown_at = True, event.at
        case Kind.DRAW:
            agreed = Outcome(draw(len(table.seats)), Termination.AGREED_DRAW)
            table.outcome = agreed.with_resigners(table.resigned)
        case Kind.ABANDON:
            table.outcome = Outcome(None, Termination.ABANDONED, table.resigned)
        case Kind.REMATCH:
            table.rematch = data["table"]
        case _ if table.line is None:
            table.shown_at = event.at


def _sum_up(table: Table, before: Table) -> None:
    assert table.line is not None
    progress = table.line.progress
    table.turn, table.finishers = progress.state.turn, progress.game.finishers(progress.state)
    if table.line is not before.line:
        table.line_index = table.index
    table.outcome = progress.outcome_with(table.resigned)


def _due_at(table: Table, before: Table, event: Event) -> float | None:
    if table.turn is None:
        return None
    # Once the clock has run out, the rest of that turn does not wait for it again.
    if table.bot_in_turn or (event.data.get("by") == By.CLOCK and table.turn == event.seat):
        return event.at
    if table.setup.clock is None:
        return None
    if table.line is before.line and not before.bot_in_turn:
        return before.due_at
    return max(table.shown_at, event.at) + table.setup.clock
