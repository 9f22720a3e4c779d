"""Seat a bot of your own at a table: python examples/seat_a_bot.py LINK [module:name]"""

import pkgutil
import random
import sys

from homestretch.client import Client

if len(sys.argv) < 2 or "/tables/" not in sys.argv[1]:
    sys.exit(__doc__)
sys.path.insert(0, "")
bot = pkgutil.resolve_name(sys.argv[2]) if sys.argv[2:] else None
choose = getattr(bot, "choose", bot)

with Client(sys.argv[1]) as client:
    for table in client.join(sys.argv[1], name="My bot [bot]").series():
        for state in table.turns():
            # With no bot named, your ideas go here.
            table.play(choose(state) if choose else random.choice(state.legal_moves()))
        print(table.view.outcome, flush=True)
