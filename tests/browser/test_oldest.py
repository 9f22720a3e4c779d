"""What tsc cannot hold to the oldest browsers: the styles, and some of the scripts' syntax."""

import json
import re
from pathlib import Path

import pytest

from homestretch import web
from tests.conftest import missing

STATIC = Path(web.__file__).with_name("static")
MDN = Path(__file__).parents[2] / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
OLDEST = {"safari": 15.4, "safari_ios": 15.4, "chrome": 108, "firefox": 101}
HARMLESS = {"forced-colors", "forced-color-adjust", "resize", "user-select"}
"""The pages work without the first three, and the last is also given with WebKit's prefix."""


@pytest.fixture(scope="module")
def known():
    if not MDN.exists():
        missing("compatibility data from MDN, which comes with the script checkers")
    return json.loads(MDN.read_bytes())["css"]


def is_too_new(feature):
    def first(entries):
        entries = entries if isinstance(entries, list) else [entries]
        plain = [each for each in entries if not {"prefix", "flags"} & each.keys()]
        added = [
            float(each["version_added"].lstrip("≤"))
            for each in plain
            if re.search(r"\d", str(each["version_added"]))
        ]
        return min(added, default=float("inf"))

    support = feature["__compat"]["support"]
    return any(first(support[browser]) > version for browser, version in OLDEST.items())


def too_new(css, known):
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    types, rules = known["types"], known["at-rules"]
    lengths = types["length"]
    kinds = {
        r"(?<![\w-])([a-z][a-z-]*):\s[^{};]*;": known["properties"],
        r":([a-z][a-z-]*)": known["selectors"],
        r"@([a-z-]+)": rules,
        r"\(([a-z-]+):\s": rules["media"],
        r"[\s(,]([a-z-]+)\(": types | types["color"] | types["basic-shape"] | types["gradient"],
        r"\d([a-z]+)\b": lengths,
    }
    used = {
        name: features[name]
        for pattern, features in kinds.items()
        for name in re.findall(pattern, css)
        if name in features
    }
    unnamed = {
        r"\dcq[a-z]+": lengths["container_query_length_units"],
        r"@media[^{]*[<>]": rules["media"]["range_syntax"],
        r"&": known["selectors"]["nesting"],
    }
    used |= {found[0]: each for mark, each in unnamed.items() if (found := re.search(mark, css))}
    return {name for name, feature in used.items() if is_too_new(feature)}


@pytest.mark.everyday
def test_the_styles_use_nothing_that_the_oldest_browsers_lack(known):
    sample = "a:has(b) { color: color-mix(in srgb, red, blue); text-wrap: balance; top: 1cqh; }"
    assert too_new(sample, known) == {"has", "color-mix", "text-wrap", "1cqh"}
    styles = "".join(file.read_text("utf-8") for file in STATIC.rglob("*.css"))
    assert too_new(styles, known) - HARMLESS == set()
    assert styles.count(" user-select:") == styles.count(" -webkit-user-select:")


@pytest.mark.everyday
def test_the_scripts_avoid_what_tsc_allows_and_the_oldest_browsers_lack():
    """Lookbehind and static blocks came with Safari 16.4, and ARIA properties with Firefox 119."""
    scripts = "".join(file.read_text("utf-8") for file in STATIC.rglob("*.js"))
    assert re.findall(r"\(\?<[=!]|\bstatic \{|\.aria[A-Z]\w+", scripts) == []
