import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_games(tmp_path, monkeypatch):
    monkeypatch.setenv("HOMESTRETCH_DATA", str(tmp_path / "data"))
    for name in ("HOMESTRETCH_PORT", "HOMESTRETCH_HOST", "HOMESTRETCH_DATABASE"):
        monkeypatch.delenv(name, raising=False)


def missing(what):
    """Something that the machine lacks: a loud skip, and under CI a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: there is no {what}")
