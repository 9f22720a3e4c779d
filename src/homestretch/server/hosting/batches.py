"""Many small requests of the database, made as one."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from sqlalchemy.exc import OperationalError

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batches(Generic[Item, Result]):
    """An item that comes alone is dealt with at once. In a crowd, each waits for a few more.

    The work has a thread of its own, so that it never queues behind anything else.
    """

    def __init__(
        self, work: Callable[[Sequence[Item]], Sequence[Result]], *, most: int, linger: float = 0
    ) -> None:
        self._work = work
        self._most = most
        self._linger = linger
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._running: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return answer

    async def finish(self) -> None:
        if self._running:
            await self._running

    async def _run(self) -> None:
        while self._waiting:
            taken, self._waiting = self._waiting[: self._most], self._waiting[self._most :]
            await self._answer(taken)
            if (len(taken) > 1 or self._waiting) and len(self._waiting) < self._most:
                await asyncio.sleep(self._linger)

    async def _answer(self, taken: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        loop, items = asyncio.get_running_loop(), [item for item, _ in taken]
        try:
            results = await loop.run_in_executor(self._thread, self._work, items)
        except Exception as error:
            # Unless the database is out, the fault may be one item's, and must fail no other.
            is_everyones = len(taken) == 1 or isinstance(error, OperationalError)
            for item, answer in taken:
                if not is_everyones:
                    await self._answer([(item, answer)])
                elif not answer.done():
                    answer.set_exception(error)
            return
        for (_, answer), result in zip(taken, results, strict=True):
            if not answer.done():
                answer.set_result(result)
