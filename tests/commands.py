"""The `homestretch` command, in the test's own process."""

import io
import sys
from unittest.mock import patch

import pytest

from homestretch import cli


def status_of(*arguments, typed=b""):
    """The status that it exits with, or its message."""
    keyboard = io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
    with (
        patch.object(sys, "argv", ["homestretch", *map(str, arguments)]),
        patch.object(sys, "stdin", keyboard),
        pytest.raises(SystemExit) as exited,
    ):
        cli.main()
    return exited.value.code
