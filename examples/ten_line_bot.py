"""A Ludo bot in ten lines, measured: python examples/ten_line_bot.py [arena options]"""

import subprocess
import sys
from typing import Any


def choose(state: Any) -> Any:
    """Play the move that leaves us furthest ahead of the others."""

    def lead(move: Any) -> int:
        # A token's progress runs from 0 in the yard to 57 at home. Being out is worth a lot.
        tokens = state.play(move).tokens
        scores = [sum(progress**2 + 800 for progress in own if progress) for own in tokens]
        return int(2 * scores[state.turn] - sum(scores))

    return max(state.legal_moves(), key=lead)


if __name__ == "__main__":
    arena = [sys.executable, "-m", "homestretch", "arena", "ludo", "--preset", "modern"]
    bots = [f"{__file__}:choose,name=mine", "random"]
    sys.exit(subprocess.call([*arena, *bots, "--games", "400", *sys.argv[1:]]))
