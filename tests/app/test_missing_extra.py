import sys

import pytest

from homestretch.app import engines
from homestretch.core.extras import MissingExtra


def test_building_the_engines_names_the_extra_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with pytest.raises(MissingExtra, match=r'pip install "\.\[app\]"'):
        engines.build(tmp_path)
