"""Best-first tree search (PUCT), with the network at the leaves, which also proves what it can.

Every side picks the lines that are best for its own team, so team-mates help each other and rivals
are not assumed to gang up. A `Style` can expect rivals to be rash. A draw is worth nothing.
"""

import math
from typing import Annotated, NamedTuple

import numpy as np

from homestretch.core.kernels import lean, lean_inlined
from homestretch.core.native import Floats, bit_count
from homestretch.octiles.engine.distance import COLUMN, REAL_GAIN, gain
from homestretch.octiles.engine.network import (
    OUTCOMES,
    Layers,
    hidden_layer,
    judge,
    promise,
    to_odds,
)
from homestretch.octiles.engine.position import MOST_MOVES, PASS, TEAM_OF, Position
from homestretch.octiles.engine.records import WIDTH, Cells, Struct, blank, copy, load, stir, store
from homestretch.octiles.engine.rules import (
    list_moves,
    play,
    rival_is_nearly_home,
    still_out,
    winning_move,
)
from homestretch.octiles.engine.tables import SIDES

ROOT = 0
LONGEST_LINE = 64

_TIE_BREAK = 1e-6
_KEPT = 1024
_LOTS = 1024
_SUREST = 0.99
_RECENCY = 1.25
"""Over 1, so that later visits count for more in a mean, as they know more."""
_COST_OF_A_TURN = 1e-4
"""Makes a sooner win the better one."""


class Node(Struct):
    worth: Annotated[float, np.float32]
    """The mean over its visits, for the side that made its move."""
    outlook: Annotated[float, np.float32]
    """The same for the side that moves next."""
    prior: Annotated[float, np.float32]
    visits: Annotated[int, np.int32]
    move: Annotated[int, np.int32]
    first_child: Annotated[int, np.int32]
    children: Annotated[int, np.uint16]
    tried: Annotated[int, np.uint16]
    """The children that have had a visit. They come first, and then the likeliest of the rest."""
    has_all: bool
    """Whether every legal move is among the children."""
    winners: Annotated[int, np.uint8]
    """The set of sides that are proved to win from here, if any are."""
    turns: Annotated[int, np.uint8]
    """The length of that proof."""
    mover: Annotated[int, np.uint8]
    """The side that moves next, once there are children."""


class Style(NamedTuple):
    """How a tree is grown."""

    curiosity: float
    """How much a move's promise counts against what its visits have shown."""
    trust: float
    """Scales the promise. Under 1, priors are flatter, and more moves get a look."""
    least_prior: float
    """A move less likely than this is left out, except at the root and near the finish."""
    haste: float = 0.0
    """The chance of winning that the side at the root would give for a column of ground."""
    rivals_haste: float = 0.0
    """The same for its rivals."""
    rivals_rashness: float = 0.0
    """How often a rival runs on, when it should hold back to stop someone from finishing."""
    sight: int = LONGEST_LINE
    """The most turns in a line."""
    evenly: bool = False
    """Value each of the root's moves, and not just find the best."""


class Tree(Struct):
    kept: Annotated[Floats, np.float32, _KEPT, WIDTH]
    """The hidden layers of recent leaves, as a leaf's second visit needs it for its moves."""
    layers: Layers
    keepers: Annotated[Cells[int], np.int32, _KEPT]
    root: Position
    curiosity: float
    trust: float
    least_prior: float
    haste: float
    rivals_haste: float
    rivals_rashness: float
    sight: int
    evenly: bool
    salt: int
    """Breaks ties."""
    used: int
    """How many nodes follow the root."""
    means: Annotated[Cells[float], np.float64, MOST_MOVES, OUTCOMES]
    """For each of the root's moves, the chances averaged over its visits."""

    position: Position
    line: Annotated[Cells[int], np.int64, LONGEST_LINE + 1]
    movers: Annotated[Cells[int], np.int64, LONGEST_LINE + 1]
    moves: Annotated[Cells[int], np.int64, MOST_MOVES]
    odds: Annotated[Cells[float], np.float64, MOST_MOVES]
    chances: Annotated[Cells[float], np.float64, OUTCOMES]


def new_tree(style: Style) -> Tree:
    tree = blank(Tree)
    for name, value in style._asdict().items():
        setattr(tree, name, value)
    return tree


@lean_inlined
def _is_near_the_finish(position: Position) -> bool:
    near = False
    for side in range(SIDES):
        near |= bit_count(still_out(position, side)) == 1
    return near


@lean_inlined
def _is_a_rivals_turn(tree: Tree) -> bool:
    return not TEAM_OF[tree.root.seating, tree.root.turn] >> tree.position.turn & 1


@lean_inlined
def _swap(untried: Node, other: Node) -> None:
    untried.move, other.move = other.move, untried.move
    untried.prior, other.prior = other.prior, untried.prior


@lean_inlined
def _bring_on_likeliest(nodes: Cells[Node], node: Node) -> None:
    """Put the likeliest of the untried children first among them."""
    first = best = node.first_child + node.tried
    end = node.first_child + node.children
    if first < end:
        highest = nodes[first].prior
        for index in range(first + 1, end):
            if nodes[index].prior > highest:
                best, highest = index, nodes[index].prior
        _swap(nodes[first], nodes[best])


@lean_inlined
def _clear(node: Node) -> None:
    node.visits = node.children = node.tried = node.winners = node.turns = 0
    node.worth = node.outlook = 0.0


@lean
def _expand(tree: Tree, nodes: Cells[Node], weights: Floats, number: int) -> None:
    position, node, at_root = tree.position, nodes[number], number == ROOT
    count = list_moves(position, tree.moves)
    winner = winning_move(position, tree.moves, count)
    if winner != PASS and not (at_root and tree.evenly):
        tree.moves[0], count = winner, 1
    if tree.keepers[number % _KEPT] == number:
        hidden = load(tree.kept, number % _KEPT)
    else:
        hidden = hidden_layer(weights, position, tree.layers)
    for index in range(count):
        tree.odds[index] = tree.trust * promise(weights, hidden, position, tree.moves[index])
    whole = to_odds(tree.odds, count)
    least = 0.0 if at_root or _is_near_the_finish(position) else min(tree.least_prior * whole, 1.0)
    node.first_child = last = tree.used + 1
    for index in range(count):
        move, child = tree.moves[index], nodes[last]
        _clear(child)
        child.move = move
        child.prior = tree.odds[index] / whole + _TIE_BREAK * (stir(tree.salt, move) & 0xFF)
        last += tree.odds[index] >= least
    tree.used, node.children = last - 1, last - node.first_child
    node.has_all, node.mover = node.children == count, position.turn
    _bring_on_likeliest(nodes, node)


@lean_inlined
def _most_urgent(tree: Tree, nodes: Cells[Node], node: Node, at_root: bool) -> int:
    # Chances differ less from move to move near 0 and 1, so exploring is scaled to match.
    chance = min(max(node.outlook, 1 - _SUREST), _SUREST)
    curiosity = tree.curiosity * math.sqrt(chance * (1 - chance) * node.visits)
    haste = (tree.haste if at_root else tree.rivals_haste * _is_a_rivals_turn(tree)) / COLUMN
    best, chosen = -math.inf, 0
    for index in range(node.first_child, node.first_child + min(node.tried + 1, node.children)):
        child = nodes[index]
        urge = child.worth if child.visits else node.outlook
        urge += curiosity * child.prior / (1 + child.visits)
        urge = child.prior - 2.0 if child.winners else urge
        if haste:
            urge += haste * gain(tree.position, child.move)
        if urge > best:
            best, chosen = urge, index
    return chosen


@lean_inlined
def _or_rashly(tree: Tree, nodes: Cells[Node], node: Node, chosen: int) -> int:
    """The chosen child, or now and then, if a rival holds back by it, the run that gains most."""
    position = tree.position
    if (
        stir(tree.salt, node.first_child + node.visits) % _LOTS >= tree.rivals_rashness * _LOTS
        or not _is_a_rivals_turn(tree)
        or gain(position, nodes[chosen].move) > 0
        or not rival_is_nearly_home(position)
    ):
        return chosen
    most = REAL_GAIN
    for index in range(node.first_child, node.first_child + node.children):
        gained = gain(position, nodes[index].move)
        if gained > most:
            most, chosen = gained, index
    untried = node.first_child + node.tried
    if chosen > untried:
        _swap(nodes[chosen], nodes[untried])
    return min(chosen, untried)


@lean_inlined
def _least_known(nodes: Cells[Node], root: Node) -> int:
    """Half of the visits go to the root's moves in turn, and half to those that may be the best."""
    if root.tried < root.children:
        return root.first_child + root.tried
    chosen = root.first_child + root.visits // 2 % root.children
    if root.visits % 2 or nodes[chosen].winners:
        chance = min(max(root.outlook, 1 - _SUREST), _SUREST)
        best, doubt = -math.inf, 3.0 * math.sqrt(chance * (1 - chance))
        for index in range(root.first_child, root.first_child + root.children):
            hope = nodes[index].worth + doubt / math.sqrt(math.sqrt(nodes[index].visits))
            if hope > best and not nodes[index].winners:
                best, chosen = hope, index
    return chosen


@lean_inlined
def _go_down(tree: Tree, nodes: Cells[Node], weights: Floats) -> int:
    """Play down the tree to a position that is new or proved, and return the length of the line."""
    copy(tree.position, tree.root)
    length, index = 0, ROOT
    while True:
        node = nodes[index]
        tree.line[length], tree.movers[length] = index, tree.position.turn
        if length and (tree.position.over or length == tree.sight or node.winners):
            return length
        if not node.children:
            if not node.visits or tree.used + MOST_MOVES >= len(nodes):
                return length
            _expand(tree, nodes, weights, index)
        if length == 0 and tree.evenly:
            index = _least_known(nodes, node)
        else:
            index = _or_rashly(tree, nodes, node, _most_urgent(tree, nodes, node, length == 0))
        if index == node.first_child + node.tried:
            node.tried += 1
            _bring_on_likeliest(nodes, node)
        play(tree.position, nodes[index].move, tree.moves)
        length += 1


@lean_inlined
def _prove(nodes: Cells[Node], node: Node, child: Node) -> None:
    """The child is proved. So is the node, if the mover wins by it, or loses alike by all."""
    turns = child.turns
    if not child.winners >> node.mover & 1:
        if not node.has_all or node.tried < node.children:
            return
        for index in range(node.first_child, node.first_child + node.children):
            if nodes[index].winners != child.winners:
                return
            turns = max(turns, nodes[index].turns)
    node.winners, node.turns = child.winners, turns + 1


@lean_inlined
def _judge(tree: Tree, weights: Floats, number: int) -> None:
    judge(weights, tree.position, tree.layers, tree.chances)
    store(tree.kept, number % _KEPT, load(tree.layers.second, 0))
    tree.keepers[number % _KEPT] = number


@lean_inlined
def _go_up(tree: Tree, nodes: Cells[Node], weights: Floats, length: int) -> None:
    leaf = nodes[tree.line[length]]
    if tree.position.over:
        leaf.winners = tree.position.winners
    if leaf.winners:
        for outcome in range(OUTCOMES):
            tree.chances[outcome] = leaf.winners >> outcome & 1
    else:
        _judge(tree, weights, tree.line[length])
    discount = 1 - _COST_OF_A_TURN * (length + leaf.turns)
    for step in range(length, -1, -1):
        node = nodes[tree.line[step]]
        if step < length and nodes[tree.line[step + 1]].winners and not node.winners:
            _prove(nodes, node, nodes[tree.line[step + 1]])
        node.visits += 1
        share = 1.0 if node.winners else _RECENCY / (node.visits + _RECENCY - 1)
        node.outlook += share * (discount * tree.chances[tree.movers[step]] - node.outlook)
        if step:
            node.worth += share * (discount * tree.chances[tree.movers[step - 1]] - node.worth)
        if step == 1:
            at = tree.line[step] - nodes[ROOT].first_child
            for outcome in range(OUTCOMES):
                tree.means[at, outcome] += share * (tree.chances[outcome] - tree.means[at, outcome])


@lean
def plant(tree: Tree, nodes: Cells[Node], weights: Floats, position: Position) -> None:
    """Start from a game that is not over, with room for over `MOST_MOVES` + 1 nodes."""
    copy(tree.root, position)
    copy(tree.position, position)
    _judge(tree, weights, ROOT)
    tree.used = 0
    _clear(nodes[ROOT])
    nodes[ROOT].visits, nodes[ROOT].outlook = 1, tree.chances[position.turn]


@lean
def grow(tree: Tree, nodes: Cells[Node], weights: Floats, work: int) -> None:
    """Judge `work` more positions. Once `nodes` is full, the lines grow no longer."""
    for _ in range(work):
        if nodes[ROOT].winners and not tree.evenly:
            return
        _go_up(tree, nodes, weights, _go_down(tree, nodes, weights))


@lean
def favourite(nodes: Cells[Node], node: Node) -> int:
    """A node's best child: the soonest win, or else the most visited, or else the latest loss."""
    chosen, best = 0, (-2, 0, 0.0)
    for index in range(node.first_child, node.first_child + node.children):
        child = nodes[index]
        rank = 0, int(child.visits), float(child.worth)
        if child.winners:
            sign = 1 if child.winners >> node.mover & 1 else -1
            rank = sign, -sign * int(child.turns), float(child.prior)
        if rank > best:
            chosen, best = index, rank
    return chosen
