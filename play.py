"""Set up on first use, then run Homestretch. Any arguments go to the `homestretch` command."""

import sys

from scripts import environment

if __name__ == "__main__":
    environment.prepare("play")
    if sys.argv[1:2] == ["export"]:
        environment.prepare("export")
    environment.hand_over("-m", "homestretch", *sys.argv[1:])
