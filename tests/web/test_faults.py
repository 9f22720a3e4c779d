"""A short version of the fault run in benchmarks/fault.py."""

import asyncio

import pytest

from benchmarks import fault
from benchmarks.fault_audit import WRONGS

pytestmark = pytest.mark.slow


def test_nothing_is_lost_doubled_or_stuck_whatever_fails(database, request):
    postgres = None
    if database.startswith("postgres"):
        postgres = request.getfixturevalue("postgres")
    url = database.removeprefix("sqlite:///")
    counts = asyncio.run(fault.run(url, postgres, tables=6, rounds=1, actions=30, pause=0.05))
    assert {wrong: counts[wrong] for wrong in (*WRONGS, fault.STUCK) if counts[wrong]} == {}
    assert counts["actions acknowledged"] >= 90
    assert counts["kill -9"] == 1
    for seen in ("refused as unavailable", "clients cut off", "bots' rolls and moves"):
        assert counts[seen], seen
