"""Reading a release's files, and holding today's answers to them."""

import gzip
import json
from pathlib import Path

import homestretch as hs

DATA = Path(__file__).parents[1] / "data"
RELEASE = DATA / "format-3"


def read(file):
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


def load(file):
    return json.loads(read(file))


def assert_kept(old, new, where=""):
    """Fields and sentences may have been added, and nothing else may differ."""
    if isinstance(old, dict):
        assert isinstance(new, dict), where
        for key, value in old.items():
            assert key in new, f"{where}.{key} is lost"
            assert_kept(value, new[key], f"{where}.{key}")
    elif where.endswith(".sentences"):
        assert [each for each in new if each in old] == old, where
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for number, (one, other) in enumerate(zip(old, new, strict=True)):
            assert_kept(one, other, f"{where}[{number}]")
    else:
        assert new == old, where


def assert_record_kept(old, new, where=""):
    """Tags may have been added."""
    before, after = hs.Record.parse(old), hs.Record.parse(new)
    assert_kept(dict(before.tags), dict(after.tags), where)
    for part in ("start", "moves", "comments", "outcome"):
        assert getattr(after, part) == getattr(before, part), f"{where}.{part}"
