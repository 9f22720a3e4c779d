import json
from random import Random

import pytest

import homestretch as hs
from homestretch import games
from homestretch.client import messages
from homestretch.ludo.positions import ludo
from homestretch.octiles.board import SPOTS
from homestretch.octiles.paths import paths_from
from homestretch.octiles.positions import octiles
from homestretch.octiles.tiles import PATTERNS
from homestretch.terminal.board import Scene, board_for
from homestretch.terminal.boards.octiles.wiring import PORTS, wires
from homestretch.terminal.canvas import PAINTS, Canvas, Ink
from homestretch.terminal.choosing import Choosing

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
BENDS = {"╭": {RIGHT, DOWN}, "╮": {LEFT, DOWN}, "╰": {UP, RIGHT}, "╯": {UP, LEFT}}
BENDS |= dict(zip("╔╗╚╝", BENDS.values(), strict=True))


def follow(picture, at, heading):
    """The cells of a line as the eye follows it, round bends and straight over crossings."""
    rows = picture.splitlines()
    while True:
        x, y = at = at[0] + heading[0], at[1] + heading[1]
        yield at
        char = rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else " "
        if char in BENDS:
            (heading,) = BENDS[char] - {(-heading[0], -heading[1])}
        elif char not in "│─║═":
            return


def shown(state, **options):
    """The board, and the scene with its moves as a server would send them."""
    game = games.find(state.game)
    board, _ = board_for(game, game.settle({"players": state.players, **options}))
    position = json.loads(json.dumps(game.view.position(state)))
    moves = [
        messages.Move(notation=str(move), detail=game.view.move(state, move))
        for move in (() if state.is_chance else state.legal_moves())
    ]
    choosing = Choosing(board, moves, Scene(position, state.colours, state.turn))

    def scene():
        offered = choosing.options, choosing.numbers, choosing.chosen
        return Scene(position, state.colours, state.turn, *offered)

    return board, choosing, scene


def after_random_moves(game, count, **options):
    state, rng = hs.new(game, **options), Random(3)
    for _ in range(count):
        state = state.play(rng.choice(state.legal_moves()))
    return state


def test_on_every_tile_the_eye_follows_each_path_to_its_other_end():
    for pattern in (pattern for patterns in PATTERNS.values() for pattern in patterns):
        canvas, laid = Canvas(12, 5), wires(pattern)
        for wire in laid.values():
            canvas.line([(x + 1, y) for x, y in wire], Ink())
        for way, ((x, y), (next_x, next_y), *_) in laid.items():
            seen = follow(str(canvas), (x + 1, y), (next_x - x, next_y - y))
            end = next((x - 1, y) for x, y in seen if y in (0, 4) or x in (0, 11))
            assert end in PORTS[pattern[way]]


@pytest.mark.parametrize(("seed", "size"), list(enumerate([0, 0, 0, 1, 2, 3, 7, 12, -1])))
def test_the_lines_on_a_full_board_join_the_spots_that_the_rules_join(seed, size):
    state = after_random_moves("octiles", 70, seed=seed, players=4)
    board, _, scene = shown(state)
    canvas = board.draw(scene(), board.sizes[size])
    picture, rows = str(canvas), str(canvas).splitlines()
    touching = {UP: "│╭╮", DOWN: "│╰╯", LEFT: "─╭╰", RIGHT: "─╮╯"}
    for spot in SPOTS:
        ends = []
        for x, y in (cell for cell, target in canvas.targets.items() if target == spot):
            for (east, south), chars in touching.items():
                beside = rows[y + south][x + east :][:1] if 0 <= y + south < len(rows) else ""
                # A line that is crossed in its first cell starts under the other.
                if beside and beside in chars + "│" * bool(east) and x + east >= 0:
                    *_, last = follow(picture, (x, y), (east, south))
                    ends.append(canvas.targets.get(last))
        expected = [path.end for path in paths_from(state.board, spot) if path.end in SPOTS]
        assert sorted(expected) == sorted(end for end in ends if end in SPOTS), spot
    assert sum(map(bool, state.board)) > 12


def test_a_chosen_run_is_a_double_line_from_its_runner_to_its_goal():
    state = octiles("B3", "F4", top=12, board="b4=5/0 c4=16/6")
    board, choosing, scene = shown(state)
    assert "═" not in str(board.draw(scene(), board.sizes[0]))
    choosing.point_at("B3")
    choosing.point_at("D5")
    canvas = board.draw(scene(), board.sizes[0])
    rows = str(canvas).splitlines()
    x, y = next(
        (x, y) for (x, y), at in canvas.targets.items() if at == "B3" and rows[y - 1][x] in "║╔╗"
    )
    *_, end = follow(str(canvas), (x, y), UP)
    assert (canvas.targets[end], "[D5]" in rows[end[1]]) == ("D5", True)


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seating_fits_80_by_24_and_shows_each_colour_by_its_shape(game, players):
    state = after_random_moves(game, 30, players=players, **{"seed": 1} if game != "ludo" else {})
    board, _, scene = shown(state)
    columns, rows = board.sizes[0]
    assert (columns <= 56, rows <= 21) == (True, True)
    for size in (board.sizes[0], board.sizes[1], board.sizes[-1]):
        picture = str(board.draw(scene(), size))
        pieces = [picture.count(PAINTS[colour].emblem) for colour in state.colours]
        assert pieces == [4 if game == "ludo" else 5] * players


def test_every_move_can_be_reached_with_the_keys():
    state = after_random_moves("octiles", 20, seed=2)
    _, choosing, _ = shown(state)
    reached = set()
    for _ in choosing.rows:
        choosing.next_goal(1)
        for _ in choosing.row:
            choosing.next_way(1)
            reached.add(choosing.chosen.notation)
    assert reached == set(map(str, state.legal_moves()))


def test_ludo_tokens_that_share_a_square_can_be_counted():
    state = ludo([5, 5, 5, 5], [9, 9], stacking="allowed").play("d2")
    board, _, scene = shown(state, stacking="allowed")
    picture = str(board.draw(scene(), board.sizes[0]))
    assert ("●1" in picture, "■■" in picture, "[1]" in picture) == (True, True, True)
    assert board.in_words(scene().position, ["Ana", "Ben"]) == [
        "Ana: on 5, 5, 5 and 5.",
        "Ben: 2 in the yard; on 9 and 9.",
    ]


def test_a_pass_is_chosen_at_once_only_when_there_is_nothing_else():
    state, rng = hs.new("octiles", runners=2, seed=3), Random(3)
    while len(moves := state.legal_moves()) > 1 or str(moves[0]) != "pass":
        assert shown(state, runners=2)[1].chosen is None
        state = state.play(rng.choice(moves))
    assert shown(state, runners=2)[1].chosen.notation == "pass"
