"""What the arena's tests share."""

import os
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from homestretch.lab.arena import Match
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.external_bot import Limits

ROOT = Path(__file__).parents[2]
BOTS = Path(__file__).with_name("bots.py")
SHORT = {"preset": "quick", "tokens": 2}
PATIENT = Limits(600, 600)
"""So that no bot forfeits because the machine is busy."""

needs_sh = pytest.mark.skipif(os.name == "nt", reason="the bots are shell scripts")


def match(*bots, game="ludo", seed=1, round_robin=False, limits=None, **options):
    entrants = [Entrant.parse(str(bot)) for bot in bots]
    options = {**SHORT, **options} if game == "ludo" else options
    arranged = Match.arrange(game, entrants, options, seed, round_robin=round_robin)
    return replace(arranged, limits=limits or PATIENT)


def untimed(result):
    blank = {"mean_seconds": 0, "longest_seconds": 0}
    return replace(result, standings=[replace(each, **blank) for each in result.standings])


def numbers_in(file):
    return [int(word) for word in file.read_text().split()] if file.exists() else []


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
