"""Replays and reviews as the API shows them to one player."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict

from homestretch.analysis.review.judge import Choice
from homestretch.analysis.review.report import Review
from homestretch.client import messages, study
from homestretch.core.remarks import Remark
from homestretch.records.record import options_of
from homestretch.server.storage.uploads import Upload
from homestretch.server.study.replays import Replay
from homestretch.web.context import Viewer

_SCENES = 100


def replay(replay: Replay, reader: Viewer) -> study.Replay:
    game, record, states, outcome = replay.game, replay.record, replay.states, replay.record.outcome
    comments = defaultdict(list)
    for at, comment in record.comments:
        comments[at].append(comment)
    hinted = record.tags.get("Hints", "").split()
    return study.Replay(
        id=replay.id,
        game=game.name,
        options=game.settle(options_of(record)),
        line=replay.line,
        at_table=replay.at_table,
        sealed=replay.sealed,
        seats=[
            messages.Holder(
                name=reader.voice.name(seat.name, seat.colour),
                colour=seat.colour,
                bot=seat.bot,
                open=False,
                mine=seat.owner == reader.player,
            )
            for seat in replay.seats
        ],
        teams=list(record.start.teams),
        hinted=[seat for seat in range(len(replay.seats)) if str(seat) in hinted],
        board=messages.Board(
            picture=game.view.picture(record.start, replay.colours),
            geometry=game.view.geometry(record.start),
        ),
        steps=[
            study.Step(
                kind="roll" if before.is_chance else "move",
                seat=before.turn,
                move=str(move),
                sentences=_sentences(replay, reader, game.view.story(before, move, after).remarks),
            )
            for before, move, after in zip(states, record.moves, states[1:], strict=False)
        ],
        comments={at: " ".join(said) for at, said in comments.items()},
        outcome=messages.Outcome.model_validate(outcome, from_attributes=True) if outcome else None,
    )


def scenes(replay: Replay, first: int) -> list[study.Scene]:
    view, states, moves = replay.game.view, replay.states, replay.record.moves
    return [
        study.Scene(
            number=at,
            detail=view.story(states[at - 1], moves[at - 1], states[at]).detail if at else {},
            position=view.position(states[at]),
            over=states[at].places is not None,
            turn=states[at].turn,
        )
        for at in range(first, min(first + _SCENES, len(states)))
    ]


def review(replay: Replay, review: Review, reader: Viewer) -> study.Review:
    def told(at: int, choice: Choice) -> study.Choice:
        game, state = replay.game, replay.states[at]
        detail = game.view.move(state, game.read_move(state, choice.best))
        return study.Choice(
            grade=review.grade(choice),
            place=choice.place,
            chance=choice.chance,
            best=messages.Move(notation=choice.best, detail=detail),
            best_chance=choice.best_chance,
            reasons=_sentences(replay, reader, review.reasons(choice)),
        )

    return study.Review(
        verdicts=[
            study.Verdict(
                wins=list(verdict.wins),
                luck=verdict.luck[verdict.seat] if verdict.luck else None,
                choice=told(at, verdict.choice) if verdict.choice else None,
            )
            for at, verdict in enumerate(review.verdicts)
        ],
        accounts=[study.Account(**asdict(review.account(seat))) for seat in range(review.players)],
        turning_points=review.turning_points(),
        big_rolls=review.big_rolls(),
    )


def upload(upload: Upload, warnings: Iterable[str] = ()) -> study.Upload:
    return study.Upload(
        id=upload.id,
        game=upload.game,
        title=upload.title,
        created_at=upload.created_at,
        warnings=list(warnings),
    )


def _sentences(replay: Replay, reader: Viewer, remarks: Iterable[Remark]) -> list[str]:
    names = [reader.voice.name(seat.name, seat.colour) for seat in replay.seats]
    return [reader.voice.sentence(remark, replay.colours, names) for remark in remarks]
