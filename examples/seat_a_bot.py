"""Seat a bot of your own: python examples/seat_a_bot.py LINK [module:name or file.py:name]"""

import pkgutil
import runpy
import sys

from homestretch.client import Client

if len(sys.argv) < 2 or "/tables/" not in sys.argv[1]:
    sys.exit(__doc__)
sys.path.insert(0, "")
named = sys.argv[2] if sys.argv[2:] else "ten_line_bot:choose"
file, _, name = named.rpartition(":")
bot = runpy.run_path(file)[name] if file.endswith(".py") else pkgutil.resolve_name(named)

with Client(sys.argv[1]) as client:
    for table in client.join(sys.argv[1], name="My bot [bot]").series():
        for state in table.turns():
            table.play(getattr(bot, "choose", bot)(state))
        print(table.view.outcome, flush=True)
