"""Ladder in the offline app's Python. It runs by itself, on the copy that has the game."""

import asyncio
import json

from tests.app.device import BOT, ME, Device, Tab


async def main():
    tab = Tab(device := Device())
    device.engine_failure = None
    table = await tab.make("ladder", ME, BOT, top=8)
    await tab.play_out()
    pages = ("/", "/new/ladder", f"/tables/{table}", f"/replays/{table}", "/records", "/analysis")
    for path in pages:
        assert "Ladder" in await tab.page(path), path
    async with asyncio.timeout(60):
        while not (review := (await tab.call(f"replays/{table}/review", {}))["review"]):
            await asyncio.sleep(0)
    assert review["verdicts"]
    assert (await tab.call("levels/ladder"))["suggested"]
    asked = {"position": "ladder_red.3_green.4_die.2", "depth": 0}
    outlook = json.loads((await tab.ask("POST", "/analysis/outlook", asked))["body"])
    assert outlook["lines"][0]["move"]["notation"] == "climb"


if __name__ == "__main__":
    asyncio.run(main())
