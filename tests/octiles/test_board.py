from homestretch.octiles.board import EXITS, LINKS, SPACES, SPOTS, STOPS, Edge, grid
from homestretch.octiles.tiles import PATTERNS


def test_the_board_has_17_spaces_16_stops_and_20_circles():
    assert (len(SPACES), len(STOPS), len(SPOTS)) == (17, 16, 36)
    assert all(len(EXITS[spot]) == 1 for spot in SPOTS if spot not in STOPS)


def test_all_136_edges_lead_somewhere_and_back():
    assert len(LINKS) == 136
    assert all(LINKS[to] == edge for edge, to in LINKS.items() if isinstance(to, Edge))


def test_the_board_is_the_same_after_a_quarter_turn():
    def turned(place):
        if isinstance(place, Edge):
            column, row = grid(place.space)
            return Edge(f"{'abcde'[row]}{5 - column}", (place.direction + 2) % 8)
        column, row = grid(place)
        return f"{'ABCDEF'[row]}{6 - column}"

    assert {turned(edge): turned(to) for edge, to in LINKS.items()} == LINKS


def test_the_tiles_hold_each_of_the_105_patterns_once():
    patterns = [pattern for rotations in PATTERNS.values() for pattern in rotations]
    assert len(set(patterns)) == len(patterns) == 105
    counts = [len(rotations) for rotations in PATTERNS.values()]
    assert counts == [1, 4, 2, 8, 4, 8, 8, 4, 8, 8, 4, 8, 8, 4, 8, 8, 8, 2]
