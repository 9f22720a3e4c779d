"""A replay and its review as plain JSON. `client.messages.study` describes every field."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from homestretch.analysis.review.highlights import highlights
from homestretch.analysis.review.judge import Choice
from homestretch.analysis.review.report import Review
from homestretch.core.errors import Invalid, Untimely
from homestretch.core.outcome import Termination
from homestretch.core.remarks import Remark
from homestretch.core.state import State
from homestretch.records.record import Record, handovers, options_of
from homestretch.table.event_text import Language, say
from homestretch.table.replays import Replay
from homestretch.table.view import Json, board_of, holder, outcome

_SCENES = 100
_ENDINGS = {Termination.AGREED_DRAW: "draw", Termination.TURN_LIMIT: "turn-limit"}


def page(replay: Replay) -> Json:
    changes = handovers(replay.record)
    return {"replay": replay, "game": replay.game, "handovers": changes}


def shown(replay: Replay, player: str, voice: Language) -> Json:
    game, record, states = replay.game, replay.record, replay.states
    comments = defaultdict(list)
    for at, comment in record.comments:
        comments[at].append(comment)
    hinted = record.tags.get("Hints", "").split()
    return {
        "id": replay.id,
        "game": game.name,
        "options": game.settle(options_of(record)),
        "line": replay.line,
        "at_table": replay.at_table,
        "sealed": replay.sealed,
        "seats": [holder(seat, player, voice) for seat in replay.seats],
        "teams": list(record.start.teams),
        "hinted": [seat for seat in range(len(replay.seats)) if str(seat) in hinted],
        "board": board_of(game, record.start, replay.colours),
        "steps": [
            {
                "kind": "roll" if before.is_chance else "move",
                "seat": before.turn,
                "move": str(move),
                "sentences": _sentences(
                    replay, voice, game.view.story(before, move, after).remarks
                ),
            }
            for before, move, after in zip(states, record.moves, states[1:], strict=False)
        ],
        "comments": {at: " ".join(said) for at, said in comments.items()},
        "outcome": outcome(record.outcome),
        "ending": _sentences(replay, voice, _ending(record)),
    }


def scenes(replay: Replay, first: int) -> list[Json]:
    view, states, moves = replay.game.view, replay.states, replay.record.moves
    return [
        {
            "number": at,
            "detail": view.story(states[at - 1], moves[at - 1], states[at]).detail if at else {},
            "position": view.position(states[at]),
            "over": states[at].places is not None,
            "turn": states[at].turn,
            "text": "" if replay.sealed else states[at].text(),
            "finished": list(replay.game.finishers(states[at])),
        }
        for at in range(first, min(first + _SCENES, len(states)))
    ]


def told(replay: Replay, review: Review, voice: Language) -> Json:
    def choice(at: int, made: Choice) -> Json:
        game, state = replay.game, replay.states[at]
        detail = game.view.move(state, game.read_move(state, made.best))
        return {
            "grade": review.grade(made),
            "place": made.place,
            "chance": made.chance,
            "best": {"notation": made.best, "detail": detail},
            "best_chance": made.best_chance,
            "reasons": _sentences(replay, voice, review.reasons(made)),
            **dict(zip(("line", "best_line"), map(list, made.lines or ((), ())), strict=True)),
        }

    return {
        "verdicts": [
            {
                "wins": list(verdict.wins),
                "luck": verdict.luck[verdict.seat] if verdict.luck else None,
                "choice": choice(at, verdict.choice) if verdict.choice else None,
                "by": verdict.by,
            }
            for at, verdict in enumerate(review.verdicts)
        ],
        "accounts": [asdict(review.account(seat)) for seat in range(review.players)],
        "turning_points": review.turning_points(),
        "big_rolls": review.big_rolls(),
        "highlights": asdict(highlights(replay.record, review)),
    }


def mistake(replay: Replay, review: Review | float, number: int, voice: Language) -> Json:
    """All that it takes to try a move again, and to play out its two lines."""
    if not isinstance(review, Review):
        raise Untimely("not-reviewed", "The review is not ready yet.")
    made = review.verdicts[number - 1].choice if 0 < number <= len(review.verdicts) else None
    if made is None or not made.lines:
        raise Invalid("no-such-mistake", "The review found no mistake there.")
    game, state = replay.game, replay.states[number - 1]
    merits = dict.fromkeys(made.halfway, "better") | dict.fromkeys(made.as_good, "good")
    merits |= {made.best: "best", made.lines[0][0]: "played"}
    stuck = game.view.stuck(state)
    return {
        "moves": [
            {"notation": str(move), "detail": game.view.move(state, move)}
            | {"merit": merits.get(str(move), "error")}
            for move in state.legal_moves()
        ],
        "stuck": dict(zip(stuck, _sentences(replay, voice, stuck.values()), strict=True)),
        "played": list(_played_out(replay, state, made.lines[0], voice)),
        "best": list(_played_out(replay, state, made.lines[1], voice)),
    }


def _played_out(
    replay: Replay, state: State, line: Iterable[str], voice: Language
) -> Iterator[Json]:
    game = replay.game
    for notation in line:
        move = game.read_move(state, notation)
        before, state = state, state.play(move)
        story = game.view.story(before, move, state)
        yield {
            "kind": "roll" if before.is_chance else "move",
            "seat": before.turn,
            "move": notation,
            "sentences": _sentences(replay, voice, story.remarks),
            "detail": story.detail,
            "position": game.view.position(state),
        }


def record_file(replay: Replay, moves: int | None) -> tuple[str, str]:
    """Its name and its text."""
    return f"{replay.game.name}-{replay.id}.txt", str(replay.unsealed().cut_to(moves).record)


def picture_file(replay: Replay, moves: int | None) -> tuple[str, str]:
    cut = replay.unsealed().cut_to(moves)
    name = f"{cut.game.name}-{cut.id}-{len(cut.record.moves)}.svg"
    return name, cut.game.view.picture(cut.record.final, cut.colours)


def _ending(record: Record) -> Iterator[Remark]:
    """What ended the game, or a seat's part in it, other than the rules."""
    if record.outcome is None:
        return
    absent, forfeited = (record.tags.get(name, "").split() for name in ("Absent", "Forfeited"))
    for seat in record.outcome.resigned:
        how = "-absent" if str(seat) in absent else "-forfeit" if str(seat) in forfeited else ""
        yield say(f"resign{how}", seat=seat)
    if code := _ENDINGS.get(record.outcome.termination):
        yield say(code)


def _sentences(replay: Replay, voice: Language, remarks: Iterable[Remark]) -> list[str]:
    names = [voice.name(seat.name, seat.colour) for seat in replay.seats]
    return [voice.sentence(remark, replay.colours, names) for remark in remarks]
