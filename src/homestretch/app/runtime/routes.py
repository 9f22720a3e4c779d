"""The site's pages and the part of the API that their scripts use, answered on the device."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from homestretch import games
from homestretch.analysis.outlook import outlook
from homestretch.analysis.review.report import Review
from homestretch.app.runtime import reviewed_games, tables
from homestretch.app.runtime.device import under
from homestretch.app.runtime.host import ME, Host
from homestretch.app.runtime.library import UPLOAD_BYTES, Library
from homestretch.app.runtime.pages import Pages
from homestretch.core.errors import HomestretchError
from homestretch.table import fair_play, record, view
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.rulings import Command
from homestretch.table.state import Kind
from homestretch.web.views import analysis, editor, lessons, progress, puzzles, replays
from homestretch.web.views.refusals import explain, game_named, no_such_page, status_of

_JSON, _HTML, _SVG, _TEXT = "application/json", "text/html", "image/svg+xml", "text/plain"


class Answer(NamedTuple):
    body: str
    type: str = _HTML
    status: int = 200
    filename: str = ""
    notice: str = ""
    """To show beside a download."""


_DONE = Answer("{}", _JSON)


class Routes:
    def __init__(self, host: Host, library: Library, pages: Pages) -> None:
        self._host, self._library, self._pages = host, library, pages

    async def answer(self, method: str, address: str, body: bytes = b"") -> Answer:
        url = urlsplit(address)
        path, query = url.path.strip("/").split("/"), dict(parse_qsl(url.query))
        is_api = path[:2] == ["api", "v1"]
        try:
            if is_api:
                return await self._api(method, path[2:], query, body)
            if path[0] == "analysis":
                return await self._analysis(path[1:], query, body)
            if path[0] == "editor":
                return self._editor(path[1:], body)
            return await self._learning(method, path, body) or await self._page(path)
        except HomestretchError as error:
            refused, status = explain(error, self._host.voice), status_of(error)
            if is_api or method != "GET":
                return Answer(json.dumps(refused), _JSON, status)
            damaged = path[-1] if refused["code"] == "damaged" else None
            return Answer(self._pages.error(refused["reason"], status, damaged), _HTML, status)

    async def _page(self, path: Sequence[str]) -> Answer:
        device, pages, library = self._host.device, self._pages, self._library
        match path:
            case [""]:
                return Answer(pages.home(*await tables.listings(device)))
            case ["new", name]:
                return Answer(pages.new(game_named(name), (await tables.listings(device))[0]))
            case ["tables", table_id]:
                return Answer(pages.table(await self._host.table(table_id)))
            case ["replays", replay_id]:
                return Answer(pages.replay(await library.replay(replay_id)))
            case ["records"]:
                listed, _ = await tables.listings(device)
                own = {name: await reviewed_games.latest(device, name) for name in games.GAMES}
                uploads = await library.uploads()
                return Answer(pages.records(listed, uploads, UPLOAD_BYTES, progress.page(own)))
            case ["cookie"]:
                return Answer("kept", _TEXT)
        raise no_such_page()

    async def _learning(self, method: str, path: Sequence[str], body: bytes) -> Answer | None:
        voice, now, render = self._host.voice, self._host.now(), self._pages.render
        match path:
            case ["learn", name]:
                return Answer(render("learn.html", game=game_named(name)))
            case ["learn", name, file]:
                lesson = lessons.numbered(game := game_named(name), file.removesuffix(".json"))
                return _json(lessons.step(game, lesson, voice))
            case ["puzzles", name]:
                return Answer(render("puzzles.html", **puzzles.list_page(game_named(name), now)))
            case ["puzzles", name, file]:
                game, wanted = game_named(name), file.removesuffix(".svg")
                puzzle = puzzles.today(game, now) if file == "today" else puzzles.find(game, wanted)
                if method == "POST":
                    return _json(puzzles.step(game, puzzle, json.loads(body)["moves"], voice))
                if file != wanted:
                    return Answer(puzzles.picture(game, puzzle), _SVG)
                return Answer(render("puzzle.html", **puzzles.page(game, puzzle, now)))
        return None

    async def _analysis(self, path: Sequence[str], query: Mapping[str, str], body: bytes) -> Answer:
        host = self._host
        match path:
            case []:
                return Answer(self._pages.render("analysis.html", **analysis.page()))
            case ["tree"] if "replay" in query:
                replay = await self._library.replay(query["replay"])
                return _json(analysis.opened(replay.unsealed().record, host.voice))
            case ["tree"]:
                return _json(analysis.opened(analysis.asked_for(query, body), host.voice))
            case ["scenes"] if body:
                return _json(analysis.scenes(**json.loads(body), voice=host.voice))
            case ["outlook"] if body:
                sent = json.loads(body)
                state = analysis.to_analyse(sent["position"])
                fair_play.check(state, ME, await host.tables_without_hints(state.game))
                return _json(await host.device.think(outlook, state, sent["depth"]))
        raise no_such_page()

    def _editor(self, path: Sequence[str], body: bytes) -> Answer:
        match path, json.loads(body or "{}"):
            case [], _:
                return Answer(self._pages.render("editor.html", **editor.page()))
            case ["board"], {"game": game, "switches": switches}:
                return _json(editor.board(game, switches))
            case ["check"], {"position": position}:
                return _json(editor.check(position, self._host.voice))
        raise no_such_page()

    async def _api(
        self, method: str, path: Sequence[str], query: Mapping[str, str], body: bytes
    ) -> Answer:
        host, library = self._host, self._library
        match method, path:
            case "POST", ["tables"]:
                plan = json.loads(body)
                seats = [SeatPlan(**seat) for seat in plan.pop("seats")]
                return _json(host.shown(await host.create(Plan(**plan, seats=seats))))
            case _, ["tables", table_id, part]:
                return await self._of_table(table_id, part, json.loads(body or "{}"))
            case "POST", ["replays", replay_id, "exercise"]:
                replay, sent = await library.replay(replay_id), json.loads(body)
                dealt = await reviewed_games.note_try(host.device, replay, now=host.now(), **sent)
                return _json(dealt and asdict(dealt))
            case _, ["replays", replay_id, *parts]:
                return await self._of_replay(replay_id, "/".join(parts), query)
            case "GET", ["levels", name]:
                listed, _ = await tables.listings(host.device)
                return _json(self._pages.levels(game_named(name), listed))
            case "POST", ["records"]:
                return _json(await library.add(body))
            case "GET", ["records", "all"]:
                text, damaged = await library.every_game()
                notice = host.voice("Damaged games left out: {count}").format(count=damaged)
                return Answer(text, _TEXT, 200, "homestretch-games.txt", notice * bool(damaged))
            case "DELETE", ["records", replay_id]:
                await library.delete(replay_id)
                return _DONE
            case "DELETE", ["me"]:
                await host.device.write({}, delete=[under("")])
                await host.device.announce(is_listed_anew=True)
                return _DONE
        raise no_such_page()

    async def _of_table(self, table_id: str, part: str, sent: dict[str, Any]) -> Answer:
        host = self._host
        match part:
            case "actions":
                await host.act(table_id, Command(Kind(sent.pop("kind")), ME, **sent))
                return _DONE
            case "messages":
                await host.say(table_id, sent["text"])
                return _DONE
            case "hints":
                return _json(await host.hints(table_id))
            case "board":
                return _json(view.board(await host.table(table_id)))
            case "dice":
                return _json(view.dice(await host.table(table_id)))
            case "figures":
                return _json(view.figures(await host.table(table_id), host.voice))
            case "record":
                table = await host.table(table_id)
                name = f"{table.setup.game}-{table.id}.txt"
                return Answer(str(record.record_of(table)), _TEXT, filename=name)
        raise no_such_page()

    async def _of_replay(self, replay_id: str, part: str, query: Mapping[str, str]) -> Answer:
        voice, replay = self._host.voice, await self._library.replay(replay_id, query.get("line"))
        moves = int(query["moves"]) if "moves" in query else None
        match part:
            case "":
                return _json(replays.shown(replay, ME, voice))
            case "positions":
                return _json(replays.scenes(replay, int(query.get("first", 0))))
            case "review":
                found = await self._library.review(replay)
                told = replays.told(replay, found, voice) if isinstance(found, Review) else None
                is_warming_up = not (told or self._host.device.is_engine_ready)
                progress = 1 if told else found
                return _json({"progress": progress, "warming_up": is_warming_up, "review": told})
            case "mistake":
                found = await self._library.review(replay)
                return _json(replays.mistake(replay, found, int(query["number"]), voice))
            case "record":
                name, text = replays.record_file(replay, moves)
                return Answer(text, _TEXT, filename=name)
            case "picture":
                name, text = replays.picture_file(replay, moves)
                return Answer(text, _SVG, filename=name)
        raise no_such_page()


def _json(content: object) -> Answer:
    return Answer(json.dumps(content), _JSON)
