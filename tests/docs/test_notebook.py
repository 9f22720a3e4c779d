"""The student's notebook, run from top to bottom in a real kernel."""

import nbclient
import nbformat
import pytest

from tests.docs.pages import NOTEBOOK

pytestmark = pytest.mark.slow

AFTERWARDS = """
ratings = {each.bot: each.rating for each in result.standings}
assert min(ratings["trained"].low, ratings["greedy"].low) > ratings["random"].high
assert (table.view.status, table.view.seats[0].name) == ("over", "Trained [bot]")
assert server.poll() is not None

here, on_workers = (match("ludo", trained, greedy, games=20, workers=n) for n in (1, 2))
assert here.standings[0].wins == on_workers.standings[0].wins
"""


def test_the_notebook_trains_measures_and_seats_a_bot(tmp_path, monkeypatch):
    # None of the reader's own kernels or settings.
    for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(AFTERWARDS))
    nbclient.execute(notebook)
    shown = [
        output.data
        for cell in notebook.cells
        for output in cell.get("outputs", ())
        if output.output_type == "execute_result"
    ]
    position, first_match, round_robin, record = shown
    assert "<td>greedy</td>" in first_match["text/html"]
    assert "<td>trained</td>" in round_robin["text/html"]
    assert all("<svg" in each["image/svg+xml"] for each in (position, record))
