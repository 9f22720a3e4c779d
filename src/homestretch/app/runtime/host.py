"""The tables on this device, and the moves that they make for bots and clocks."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from homestretch import games
from homestretch.analysis.review.judge import best_moves
from homestretch.app.runtime import tables
from homestretch.app.runtime.device import Device
from homestretch.app.runtime.tables import Saved
from homestretch.core.errors import HomestretchError, Invalid, Refusal, Untimely
from homestretch.core.state import Move
from homestretch.games.bots import choose_move
from homestretch.table import automatic, chat, commands, fair_play, making, residents, view
from homestretch.table.rulings import Change, Command
from homestretch.table.state import STAND_IN, Kind, Presence, Table
from homestretch.table.view import Json
from homestretch.web.languages import Translator
from homestretch.web.views.refusals import explain

ME = "me"
"""The one player, who holds the seats of all the people at the screen."""

_HERE = Presence(here=(ME,))
_RETRY_SECONDS = 3
_SLEPT_SECONDS = 5
"""A clock that ran out longer ago than this, unnoticed, did so while the device slept."""


class Host:
    """Each tab has its own. They meet only in the storage, where the first to write wins."""

    def __init__(
        self, device: Device, voice: Translator, now: Callable[[], float], entropy: making.Entropy
    ) -> None:
        self.device, self.voice, self.now = device, voice, now
        self._entropy = entropy
        self._known: dict[str, Saved] = {}
        self._lock = asyncio.Lock()
        self._watched: str | None = None
        self._told: int | None = None
        """How many events the page has seen."""
        self._needs_snapshot = True
        self._chat: list[Json] = []
        self._visible_since: float | None = None
        self._woken = asyncio.Event()
        self._playing: asyncio.Task[None] | None = None

    async def table(self, table_id: str) -> Table:
        async with self._lock:
            return (await self._load(table_id)).table

    async def tables_without_hints(self, game: str) -> list[Table]:
        """Those under way. On one device, that is only ever by choice."""
        found = []
        for each in (await tables.listings(self.device))[0]:
            if each.hints is False and fair_play.may_be_sealed(each, game):
                with suppress(Untimely):  # It is damaged.
                    found.append(await self.table(each.id))
        return found

    async def create(self, plan: making.Plan) -> Table:
        if any(seat.open for seat in plan.seats or ()):
            raise Invalid("needs-server", "Friends on other devices need a server.")
        if plan.seats:
            named = [replace(seat, name=residents.unmarked(seat.name)) for seat in plan.seats]
            plan = replace(plan, seats=named)
        made = automatic.start_if_ready(
            making.make(plan, ME, self.now(), self._entropy), self.now()
        )
        if fair_play.gives_help(made.table):
            others = await self.tables_without_hints(made.table.setup.game)
            fair_play.check_start(made.table, others)
        await tables.store(self.device, made, None, self.now())
        await self.device.announce(is_listed_anew=True)
        return made.table

    async def act(self, table_id: str, command: Command) -> None:
        """Returns once it is stored and the page has been told."""
        command = replace(command, name=command.name and residents.unmarked(command.name))
        await self._change(
            table_id, lambda it: commands.handle(it, command, self.now(), _HERE, self._entropy)
        )
        self._woken.set()

    async def hints(self, table_id: str) -> list[Json]:
        """None is shown before the log says that it was taken."""
        table = await self.table(table_id)
        command = Command(Kind.HINT, ME, index=table.index)
        commands.check(table, command, self.now())
        values = await self.device.think(best_moves, table.state)
        if table.hint_index <= table.line_index:
            await self.act(table_id, replace(command, move=str(values[0].move)))
        return view.hints(table.game, table.state, values)

    async def say(self, table_id: str, text: str) -> None:
        """Everyone who could read it is at this screen, so it is not stored."""
        text = chat.checked(text)
        async with self._lock:
            table = (await self._load(table_id)).table
            seat = chat.speaking_seat(table, ME)
            name = "" if seat is None else view.holder(table.seats[seat], ME, self.voice)["name"]
            said = {"number": len(self._chat), "seat": seat, "name": name, "text": text}
            self._chat.append(said | {"mine": True})
            await self._tell(table, self._chat[-1:])

    def watch(self, table_id: str, since: int | None = None) -> None:
        """Send the page a snapshot and then the news, and play for the bots while it is open."""
        self._watched, self._told, self._needs_snapshot = table_id, since, True
        self._playing = self._playing or asyncio.create_task(self._keep_playing(table_id))
        self._woken.set()

    def look_again(self, is_visible: bool) -> None:
        """A clock runs only while the page is on show, and starts afresh when it comes back."""
        if is_visible != (self._visible_since is not None):
            self._visible_since, self._needs_snapshot = self.now() if is_visible else None, True
        self._woken.set()

    def shown(self, table: Table) -> Json:
        shown = view.whole(self._with_clock(table), ME, self.voice, self.now(), _HERE)
        # There is no other device to move a seat to.
        shown["can"] = [each for each in shown["can"] if each["kind"] != Kind.LINK]
        is_searching = games.is_compiled(table.bot_in_turn or "", table.game)
        return shown | {"warming_up": is_searching and not self.device.is_engine_ready}

    async def _keep_playing(self, table_id: str) -> None:
        while True:
            self._woken.clear()
            try:
                wait = await self._play_if_due(table_id)
            except HomestretchError as error:
                self._needs_snapshot, wait = True, _RETRY_SECONDS
                await self.device.tell_page({"type": "refused", **explain(error, self.voice)})
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def _play_if_due(self, table_id: str) -> float | None:
        """Returns the seconds until there may be more to do."""
        table = self._with_clock(await self.table(table_id))
        if self._has_slept(table):
            self._visible_since, self._needs_snapshot = self.now(), True
            table = self._with_clock(await self.table(table_id))
        if not automatic.is_due(table, self.now()):
            return table.due_at and table.due_at - self.now()
        move, stood_in = await self._choose(table)

        def play(latest: Table) -> Change:
            # The player may have moved, undone or come back while the bot thought.
            if latest.line is table.line and automatic.is_due(self._with_clock(latest), self.now()):
                return automatic.autoplay(latest, move, self.now(), stood_in)
            return Change(latest)

        await self._change(table_id, play)
        return 0

    async def _choose(self, table: Table) -> tuple[Move | None, bool]:
        """Also whether the medium bot stood in, as it does when the engine cannot be had."""
        state, bot, seed = table.state, table.bot_in_turn or STAND_IN, automatic.bot_seed(table)
        if state.is_chance:
            return None, False
        if not games.is_compiled(bot, table.game) or len(state.legal_moves()) == 1:
            return choose_move(bot, state, seed), False
        try:
            return await self.device.think(choose_move, bot, state, seed), False
        except Refusal as error:
            await self.device.tell_page({"type": "notice", **explain(error, self.voice)})
            return choose_move(STAND_IN, state, seed), True

    def _has_slept(self, table: Table) -> bool:
        """A page is not always told that it is hidden, as when a laptop's lid is closed."""
        is_running = self._visible_since is not None and not table.bot_in_turn
        return is_running and automatic.is_due(table, self.now() - _SLEPT_SECONDS)

    def _with_clock(self, table: Table) -> Table:
        if table.bot_in_turn or table.due_at is None or table.setup.clock is None:
            return table
        afresh = (self._visible_since or self.now()) + table.setup.clock
        # Once the clock has run out, the rest of that turn does not wait for it again.
        has_run_out = table.due_at <= table.shown_at and self._visible_since is not None
        return table if has_run_out else replace(table, due_at=max(table.due_at, afresh))

    async def _change(self, table_id: str, rule: Callable[[Table], Change]) -> None:
        async with self._lock:
            saved = None
            while saved is None:
                known = await self._load(table_id)
                if not (change := rule(known.table)).events:
                    return
                saved = await tables.store(self.device, change, known, self.now())
            self._known[table_id] = saved
            is_listed_anew = saved.table.status != known.table.status or bool(change.rematch)
            await self.device.announce(is_listed_anew=is_listed_anew)
            await self._tell(saved.table)

    async def _load(self, table_id: str) -> Saved:
        saved = await tables.load(self.device, table_id, self._known.get(table_id))
        self._known = {table_id: saved}
        if self._needs_snapshot or saved.table.index != self._told:
            await self._tell(saved.table)
        return saved

    async def _tell(self, table: Table, said: list[Json] | None = None) -> None:
        if table.id != self._watched:
            return
        since, shown = self._told, self.shown(table)
        events = view.events(table, self.voice, since or 0, positions=since is not None)
        if self._needs_snapshot:
            news = shown | {"events": events, "messages": self._chat}
        else:
            news = {"type": "update", "events": events, "messages": said or [], "changes": shown}
        self._told, self._needs_snapshot = table.index, False
        await self.device.tell_page(news)
