"""The server's API and pages."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
