"""Set up on first use, then run the checks and tests. --all adds the long trials."""

import sys

from scripts import environment

if __name__ == "__main__":
    environment.prepare("check")
    environment.hand_over("-m", "scripts.checks", *sys.argv[1:], in_checkout=True)
