"""How the time to read and write records grows with their length, for usual and hostile texts.

python -m benchmarks.records [LENGTH]
"""

import sys
from collections.abc import Callable
from random import Random
from time import process_time

import homestretch as hs
from homestretch import games
from homestretch.core.state import Move
from homestretch.records.record import compose
from homestretch.records.variations import DEEPEST

_TAGS = '[Game "ludo"]\n[Rules "order=seated"]\n'

Shape = Callable[[int], str]


def _repeated(before: str, unit: str, after: str = "") -> Shape:
    return lambda length: before + unit * ((length - len(before + after)) // len(unit)) + after


def _played(name: str) -> str:
    game, rng = games.find(name), Random(1)
    options = game.deal(rng.random)
    state, moves = game.new(options), list[Move]()
    while state.places is None and len(moves) < 300:
        moves.append(rng.choice(state.legal_moves()))
        state = state.play(moves[-1])
    return str(compose(game, options, moves, None, {}))


def _shapes() -> dict[str, Shape]:
    return {f"{name} games": _repeated("", _played(name)) for name in games.GAMES} | {
        "one endless game": _repeated(_TAGS, "d1 "),
        "tiny games": _repeated("", '[Game "ludo"]\n\n'),
        "tags": lambda length: _TAGS + "".join(f'[T{at} ""]' for at in range(length // 13)),
        "comments": _repeated(_TAGS + "d1", "{}"),
        "title lines": _repeated(_TAGS + "d1\n", "ab\n", _TAGS),
        "open braces": _repeated(_TAGS, "{"),
        "open tags": _repeated("", "\\[a “", _TAGS),
        "closing quotes": _repeated("[a “", "” "),
        "spaces in a tag": _repeated(_TAGS + '[a "', " ", 'b\n"]'),
        "one huge number": _repeated(_TAGS, "9", ". d1"),
        "variations": _repeated(_TAGS + "d1", "(d2?)"),
        "deep variations": _repeated(_TAGS + "d1" + "(d2" * DEEPEST, " d1", ")" * DEEPEST),
        "bracket lines": _repeated(_TAGS + "d1\n", "(d2)\n", _TAGS),
        "spaced dashes": _repeated(_TAGS, "- "),
    }


def _seconds(text: str) -> tuple[float, float]:
    start = process_time()
    try:
        records = hs.Record.parse_all(text, longest=len(text))
    except hs.RecordError:
        records = []
    read = process_time()
    for record in records:
        str(record)
    return read - start, process_time() - read


def main() -> None:
    length = int(sys.argv[1]) if sys.argv[1:] else 400_000
    print(f"CPU seconds a million characters, at {length // 8:,} and {length:,} characters")
    print(f"{'':18}{'read':>14}{'write':>14}")
    for name, shape in _shapes().items():
        texts = shape(length // 8), shape(length)
        rates = [[each * 1e6 / len(text) for each in _seconds(text)] for text in texts]
        cells = (f"{short:7.2f}{long:7.2f}" for short, long in zip(*rates, strict=True))
        print(f"{name:18}{''.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
