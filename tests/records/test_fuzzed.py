"""What the fuzzer checks, on seeded inputs."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scripts import fuzz
from tests.records.samples import LUDO, OCTILES

PIECES = st.sampled_from([LUDO, OCTILES, "Title\n", " ", *fuzz.WORDS]) | st.text(max_size=2)
ENCODED = st.builds(
    str.encode,
    st.lists(PIECES, max_size=6).map("".join),
    st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]),
    st.just("ignore"),
)


@settings(max_examples=300)
@given(st.sampled_from(["", LUDO]), st.lists(ENCODED | st.binary(max_size=3), max_size=3))
def test_any_file_is_refused_clearly_or_read_and_written_faithfully(start, parts):
    fuzz.records(b"".join((start.encode(), *parts)))


@given(ENCODED | st.from_regex(r"[a-gA-G]?[0-9]{1,2}([-/:][a-gA-G]?[0-9]){0,3}").map(str.encode))
def test_any_text_is_no_move_or_one_that_reads_back(data):
    fuzz.moves(data)
