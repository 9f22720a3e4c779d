"""Bots of every shape, and with every fault, for the arena to find by name."""

import os
import random
import time
from pathlib import Path


def first(state):
    return state.legal_moves()[0]


def chatty(state):
    print("thinking hard")
    return str(first(state))


class First:
    def choose(self, state):
        return first(state)


an_object = First()


def factory(seed, work):
    assert (seed >= 0, work) == (True, 7)
    return first


def dicey(state):
    return random.choice(state.legal_moves())


def _in_seat_0(fault):
    return lambda state: first(state) if state.turn else fault()


def _loop():
    while True:
        pass


loops = _in_seat_0(_loop)
raises = _in_seat_0(lambda: 1 / 0)
dies = _in_seat_0(lambda: os._exit(3))
forgets = _in_seat_0(lambda: None)


def waits_to_be_killed(state):
    """Plays as `first` does. The first process to see the file `armed` reports its parent."""
    try:
        Path("armed").rename("sprung")
    except OSError:
        return first(state)
    Path("parent").write_text(f"{os.getppid()}\n")
    return time.sleep(60)
