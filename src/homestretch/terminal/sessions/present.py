"""A game at this computer, in the messages that a server would send about it."""

from homestretch.client import messages
from homestretch.core.dice import commitment
from homestretch.core.outcome import Outcome
from homestretch.core.remarks import Remark
from homestretch.core.state import State
from homestretch.core.view import Story
from homestretch.terminal.sessions.game import LocalGame


def table(
    local: LocalGame, id_: str, index: int, events: list[messages.Event], warming_up: bool
) -> messages.Table:
    view = local.game.view
    state, outcome = local.state, local.outcome
    my_turn = not outcome and not local.bot_in_turn
    choosing = my_turn and not state.is_chance
    finishers = local.game.finishers(state)
    seats = [
        messages.Seat(
            name=seat.title,
            colour=seat.colour,
            bot=seat.bot,
            open=False,
            mine=not seat.bot,
            team=state.teams[number],
            connected=True,
            ready=True,
            away=False,
            resigned=number in local.resigned,
        )
        for number, seat in enumerate(local.seats)
    ]
    return messages.Table(
        id=id_,
        game=local.game.name,
        options=local.game.settle(local.options),
        status="over" if outcome else "playing",
        index=index,
        maker=True,
        listed=False,
        continued="Continued" in local.tags,
        hints=True,
        seats=seats,
        spectators=0,
        turn=None if outcome else state.turn,
        my_turn=my_turn,
        is_chance=not outcome and state.is_chance,
        only_bots_left=all(local.bot_for(n) or n in finishers for n in range(len(seats))),
        position=view.position(state),
        moves=[
            messages.Move(notation=str(move), detail=view.move(state, move))
            for move in (state.legal_moves() if choosing else ())
        ],
        stuck={
            piece: sentence(local, why)
            for piece, why in (view.stuck(state) if choosing else {}).items()
        },
        can=possible(local),
        offer=None,
        clock=None,
        seconds_left=None,
        warming_up=warming_up,
        commitment=commitment(local.dice.secret),
        outcome=_outcome(outcome) if outcome else None,
        rematch=None,
        events=events,
        messages=[],
    )


def event(
    local: LocalGame,
    index: int,
    kind: str,
    seat: int | None,
    story: Story,
    after: State,
    move: str | None,
) -> messages.Event:
    return messages.Event(
        index=index,
        kind=kind,
        seat=seat,
        move=move,
        detail=story.detail,
        sentences=[sentence(local, remark) for remark in story.remarks],
        position=local.game.view.position(after),
    )


def possible(local: LocalGame) -> list[messages.Possible]:
    if local.outcome:
        return [messages.Possible(kind="rematch", seat=None)]
    people = [seat for seat in range(len(local.seats)) if not local.bot_for(seat)]
    kinds = ["roll"] * (local.state.is_chance and not local.bot_in_turn)
    kinds += ["undo"] * bool(local.before_last_choice())
    kinds += ["draw"] * (local.game.has_draws and not any(seat.bot for seat in local.seats))
    return [messages.Possible(kind=kind, seat=None) for kind in kinds] + [
        messages.Possible(kind="resign", seat=seat)
        for seat in people
        if seat not in local.game.finishers(local.state)
    ]


def sentence(local: LocalGame, remark: Remark) -> str:
    text = remark.clause(
        [seat.colour for seat in local.seats], [seat.title for seat in local.seats]
    )
    # A name stays as its owner wrote it.
    return f"{text if remark.template.startswith('{player}') else text[0].upper() + text[1:]}."


def _outcome(outcome: Outcome) -> messages.Outcome:
    return messages.Outcome(
        places=list(outcome.places) if outcome.places else None,
        winners=list(outcome.winners),
        termination=outcome.termination,
    )
