"""Best-first tree search for three and four players (PUCT, with the network at the leaves).

Alpha-beta would have to assume that all the others gang up on the mover. Here every side picks the
lines that are best for its own team, so team-mates help each other and rivals need not.
"""

import math
from typing import Annotated

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats
from homestretch.octiles.engine.distance import COLUMN, haste, side_score
from homestretch.octiles.engine.features import Features
from homestretch.octiles.engine.network import OUTCOMES, hidden_layer, judge, promise, to_odds
from homestretch.octiles.engine.position import MOST_MOVES, PASS, TEAM_OF, Position
from homestretch.octiles.engine.records import Cells, Struct, copy, stir
from homestretch.octiles.engine.rules import list_moves, play, winning_move
from homestretch.octiles.engine.tables import SIDES

ROOT = 0

_LONGEST_LINE = 64
_CURIOSITY = 2.0
_TRUST_IN_PROMISE = 0.7
"""Under 1, so that priors are flatter than the network's, and more moves get a look."""
_LEAST_PRIOR = 0.004
"""Below the root, a move less likely than this is left out."""
_TIE_BREAK = 1e-6

_SUREST = 0.99
_COST_OF_A_TURN = 1e-4
"""Makes a sooner win the better one."""
_CHANCE_A_LOGIT = 0.1
"""Turns haste from log odds into a chance of winning."""


class Node(Struct):
    worth: float
    """The mean over its visits, for the side that made its move."""
    visits: int
    move: Annotated[int, np.int32]
    prior: Annotated[float, np.float32]
    first_child: Annotated[int, np.int32]
    children: Annotated[int, np.int32]
    outlook: Annotated[float, np.float32]
    """The same mean for the side that moves next."""


class Tree(Struct):
    root: Position
    evenly: bool
    """Visit all the root's moves alike, to value each of them."""
    salt: int
    """Breaks ties, and sets the haste."""
    size: int
    """How many nodes follow the root."""
    tallies: Annotated[Cells[float], np.float64, MOST_MOVES, OUTCOMES]
    """For each of the root's moves, the chances summed over its visits."""

    position: Position
    line: Annotated[Cells[int], np.int64, _LONGEST_LINE + 1]
    turns: Annotated[Cells[int], np.int64, _LONGEST_LINE + 1]
    features: Features
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    odds: Annotated[Cells[float], np.float64, MOST_MOVES]
    chances: Annotated[Cells[float], np.float64, OUTCOMES]
    worths: Annotated[Cells[float], np.float64, SIDES]


@lean_inlined
def _expand(tree: Tree, nodes: Cells[Node], weights: Floats, node: Node, at_root: bool) -> None:
    position = tree.position
    count = list_moves(position, tree.moves)
    winner = winning_move(position, tree.moves, count)
    if winner != PASS and not (at_root and tree.evenly):
        tree.moves[0], count = winner, 1
    hidden = hidden_layer(weights, position, tree.features)
    for index in range(count):
        tree.odds[index] = _TRUST_IN_PROMISE * promise(weights, hidden, position, tree.moves[index])
    whole = to_odds(tree.odds, count)
    node.first_child = tree.size + 1
    for index in range(count):
        move, prior = tree.moves[index], tree.odds[index] / whole
        if at_root or prior >= min(_LEAST_PRIOR, 1 / whole):
            tree.size += 1
            child = nodes[tree.size]
            child.move, child.prior = move, prior + _TIE_BREAK * (stir(tree.salt, move) & 0xFF)
            node.children += 1


@lean_inlined
def _choose_child(nodes: Cells[Node], node: Node) -> int:
    # Chances differ less from move to move near 0 and 1, so exploring is scaled to match.
    chance = min(max(node.outlook, 1 - _SUREST), _SUREST)
    curiosity = _CURIOSITY * math.sqrt(chance * (1 - chance) * node.visits)
    best, chosen = -math.inf, 0
    for index in range(node.first_child, node.first_child + node.children):
        child = nodes[index]
        worth = child.worth if child.visits else node.outlook
        urge = worth + curiosity * child.prior / (1 + child.visits)
        if urge > best:
            best, chosen = urge, index
    return chosen


@lean_inlined
def _go_down(tree: Tree, nodes: Cells[Node], weights: Floats) -> int:
    """Play down the tree to a position not yet judged, and return the length of the line."""
    copy(tree.position, tree.root)
    length, index = 0, ROOT
    while True:
        node = nodes[index]
        tree.line[length], tree.turns[length] = index, tree.position.turn
        if tree.position.over or length == _LONGEST_LINE or (length and not node.visits):
            return length
        if not node.children:
            if tree.size + MOST_MOVES >= len(nodes):
                return length
            _expand(tree, nodes, weights, node, length == 0)
        if length == 0 and tree.evenly:
            index = node.first_child + node.visits % node.children
        else:
            index = _choose_child(nodes, node)
        play(tree.position, nodes[index].move, tree.moves)
        length += 1


@lean_inlined
def _weigh_leaf(tree: Tree, weights: Floats, length: int) -> None:
    position = tree.position
    judge(weights, position, tree.features, tree.chances)
    for side in range(SIDES):
        tree.worths[side] = tree.chances[side] * (1 - _COST_OF_A_TURN * length)
    for side in range(SIDES):
        gained = side_score(side, position.runners[side])
        gained -= side_score(side, tree.root.runners[side])
        for mate in range(SIDES):
            if TEAM_OF[position.seating, side] >> mate & 1:
                tree.worths[mate] += _CHANCE_A_LOGIT * haste(tree.salt) * gained / COLUMN


@lean_inlined
def _go_up(tree: Tree, nodes: Cells[Node], length: int) -> None:
    for step in range(length + 1):
        node = nodes[tree.line[step]]
        node.visits += 1
        node.outlook += (tree.worths[tree.turns[step]] - node.outlook) / node.visits
        if step:
            node.worth += (tree.worths[tree.turns[step - 1]] - node.worth) / node.visits
    for outcome in range(OUTCOMES):
        tree.tallies[tree.line[1] - nodes[ROOT].first_child, outcome] += tree.chances[outcome]


@lean
def plant(tree: Tree, nodes: Cells[Node], weights: Floats, position: Position) -> None:
    """Start a blank tree from a game that is not over, with over `MOST_MOVES` + 1 blank nodes."""
    copy(tree.root, position)
    judge(weights, position, tree.features, tree.chances)
    nodes[ROOT].visits, nodes[ROOT].outlook = 1, tree.chances[position.turn]


@lean
def grow(tree: Tree, nodes: Cells[Node], weights: Floats, work: int) -> None:
    """Judge `work` more positions. Once `nodes` is full, the lines grow no longer."""
    for _ in range(work):
        length = _go_down(tree, nodes, weights)
        _weigh_leaf(tree, weights, length)
        _go_up(tree, nodes, length)


@lean
def favourite(nodes: Cells[Node]) -> int:
    """The root's most visited move, and of those the best."""
    root = nodes[ROOT]
    best = nodes[root.first_child]
    for index in range(root.first_child, root.first_child + root.children):
        if (nodes[index].visits, nodes[index].worth) > (best.visits, best.worth):
            best = nodes[index]
    return best.move
