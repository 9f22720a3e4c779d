"""The pages that show this device's games. The templates are the server's."""

from collections.abc import Sequence
from typing import Any

from homestretch import games
from homestretch.app.runtime.host import ME
from homestretch.core.game import Game
from homestretch.table import view
from homestretch.table.listing import Listing
from homestretch.table.replays import Replay
from homestretch.table.state import Status, Table
from homestretch.table.uploads import Upload
from homestretch.table.view import Json
from homestretch.web.languages import Translator
from homestretch.web.views import defaults, levels, replays
from homestretch.web.views.templates import environment_for

_FINISHED_ON_HOME = 20


class Pages:
    def __init__(self, voice: Translator, *, has_engines: bool) -> None:
        self._voice = voice
        self._has_engines = has_engines

    def render(self, template: str, **context: object) -> str:
        shared = {"has_engines": self._has_engines}
        environment = environment_for(self._voice, served=False)
        return environment.get_template(template).render(context | shared)

    def home(self, listed: Sequence[Listing] = (), damaged: Sequence[str] = ()) -> str:
        cards = [
            (game, defaults.quick_game(game, _of(game, listed), ME), self._suggested(game, listed))
            for game in games.GAMES.values()
        ]
        latest = sorted(listed, key=lambda each: -each.updated_at)
        mine = [each for each in latest if each.status != Status.OVER]
        mine += [each for each in latest if each.status == Status.OVER][:_FINISHED_ON_HOME]
        return self.render("home.html", cards=cards, mine=self._shown(mine), damaged=damaged)

    def new(self, game: Game[Any], listed: Sequence[Listing]) -> str:
        return self.render(
            "new.html",
            game=game,
            last=defaults.set_up(game, _of(game, listed), ME),
            usual=defaults.usual(game),
        )

    def table(self, table: Table) -> str:
        return self.render(
            "table.html",
            table=table,
            game=table.game,
            options=table.game.settle(table.setup.options),
            link=None,
        )

    def replay(self, replay: Replay) -> str:
        return self.render("replay.html", **replays.page(replay))

    def records(
        self, listed: Sequence[Listing], uploads: Sequence[Upload], most: int, progress: Json
    ) -> str:
        finished = self._shown([each for each in listed if each.places])
        return self.render(
            "records.html", uploads=uploads, finished=finished, most_bytes=most, **progress
        )

    def error(self, reason: str, status: int, damaged: str | None) -> str:
        return self.render("error.html", reason=reason, missing=status == 404, damaged=damaged)

    def levels(self, game: Game[Any], listed: Sequence[Listing]) -> view.Json:
        offered = levels.offered(game, self._has_engines)
        return {"levels": offered, "suggested": self._suggested(game, listed)}

    def _suggested(self, game: Game[Any], listed: Sequence[Listing]) -> int | None:
        return levels.suggested(game, listed, ME, self._has_engines)

    def _shown(self, listed: Sequence[Listing]) -> list[Json]:
        return [view.listing(each, ME, self._voice) for each in listed]


def _of(game: Game[Any], listed: Sequence[Listing]) -> list[Listing]:
    """Those that were set up afresh, as only they say what the player likes."""
    fresh = [each for each in listed if not each.origin and each.earlier_moves is None]
    return [each for each in fresh if each.game == game.name]
