import re
from pathlib import Path

from homestretch import web
from homestretch.web.languages import voice

MARKED = re.compile(r'\b_\(\s*"([^"]+)"')


def test_every_string_that_a_script_marks_is_sent_to_it():
    """The extractor does not look inside a template literal, so one marked there stays English."""
    scripts = Path(web.__file__).with_name("static").rglob("*.js")
    marked = {text for each in scripts for text in MARKED.findall(each.read_text("utf-8"))}
    assert "Press Play." in marked
    assert marked - voice("es").for_scripts.keys() == set()
