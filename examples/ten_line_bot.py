"""A bot in ten lines, measured at Ludo: python examples/ten_line_bot.py [arena options]"""

import subprocess
import sys

import homestretch as hs


def choose(state: hs.State) -> hs.Move:
    """Capture if we can, and like to land safe. In Octiles, only the gain differs."""

    def worth(move: hs.Move) -> int:
        facts = state.facts(move)
        taken = sum(10 + capture.progress for capture in facts.captures)
        return taken + 6 * facts.safe + facts.gain

    # In Ludo the leading token comes last, and should win a tie.
    return max(reversed(state.legal_moves()), key=worth)


if __name__ == "__main__":
    arena = [sys.executable, "-m", "homestretch", "arena", "ludo", "--preset", "modern"]
    bots = [f"{__file__}:choose,name=mine", "random"]
    sys.exit(subprocess.call([*arena, *bots, "--games", "400", *sys.argv[1:]]))
