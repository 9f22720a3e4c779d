"""Who meets whom in a round, and in which seats. Entrants are numbers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, permutations
from random import Random

Group = tuple[int, ...]
"""The entrants at a table, in the order of its seats. One alone has a bye."""

# What is to be avoided, the worst first. `_POINT` is for the square of a difference in points.
_SECOND_BYE = 10**12
_REPEAT = 10**8
_SHORT_TABLE = 10**4
_POINT = 256
_SAME_SIDE = 400
"""For two who are both owed a whole first move. Owed half each, they cost a sixteenth."""

_SWAPS_TRIED = 100_000
"""A fixed amount of work, so that a seed always gives the same tables."""


class Past:
    """The rounds so far, counted up."""

    def __init__(self, groups: Iterable[Group], seats: int) -> None:
        self.met = defaultdict[int, Counter[int]](Counter)
        self.byes, self.short_tables = Counter[int](), Counter[int]()
        self.seats = defaultdict[int, list[int]](list)
        self.firsts = defaultdict[int, float](float)
        """How much more often than their share each has had the first seat."""
        for group in groups:
            if len(group) == 1:
                self.byes[group[0]] += 1
                continue
            for seat, entrant in enumerate(group):
                self.met[entrant].update(other for other in group if other != entrant)
                self.short_tables[entrant] += len(group) < seats
                self.seats[entrant].append(seat)
                self.firsts[entrant] += (seat == 0) - 1 / len(group)

    def unmet(self, entrants: Iterable[int]) -> list[tuple[int, int]]:
        return [(a, b) for a, b in combinations(entrants, 2) if b not in self.met[a]]


def by_points(
    points: Mapping[int, float], past: Past, seats: int, random: Random, *, full: bool = False
) -> list[Group]:
    """A round among the entrants in `points`, with the leaders' table first and byes last.

    Uneven numbers make smaller tables, unless every table must be `full`.
    """
    order = random.sample(sorted(points), len(points))
    order.sort(key=lambda each: -points[each])
    most_games = max((len(past.seats[each]) + past.byes[each] for each in order), default=0)

    def bye_cost(entrant: int) -> int:
        # Someone who has come late, or come back, has come to play.
        has_missed = len(past.seats[entrant]) + past.byes[entrant] < most_games
        cost = _SECOND_BYE * past.byes[entrant] + _REPEAT // 2 * has_missed
        return cost + round(_SHORT_TABLE * 10 * points[entrant])

    def cost(a: int, b: int) -> int:
        times = past.met[a][b]
        repeat = times and _REPEAT + _REPEAT // 16 * (times - 1) * times
        return repeat + round(_POINT * (points[a] - points[b]) ** 2)

    if seats == 2:
        groups = _pairs(order, past, cost, bye_cost)
    else:
        resting = len(order) % seats if full else int(len(order) == 1)
        byes = sorted(order, key=bye_cost)[:resting]
        playing = [each for each in order if each not in byes]
        groups = [*_tables(playing, past, seats, cost, random), *((each,) for each in byes)]
    groups.sort(key=lambda group: (len(group) == 1, min(map(order.index, group))))
    return [seated(group, past, random) for group in groups]


def all_play_all(entrants: Sequence[int], free: Sequence[int], past: Past) -> list[Group]:
    """Pairs of the `free` entrants who have yet to meet, and byes for the rest.

    These are Berger's tables, for as long as nobody comes late and no pairing is changed.
    """
    place, unmet = {entrant: n for n, entrant in enumerate(entrants)}, past.unmet(entrants)
    rounds = len(entrants) - 1 + len(entrants) % 2
    left = Counter(entrant for pair in unmet for entrant in pair)
    played = max(len(past.seats[each]) + past.byes[each] for each in entrants)

    def weight(a: int, b: int) -> int:
        i, j = place[a], place[b]
        is_due = (i + (i if j == rounds else j) - played) % rounds == 0
        return 1000 * (left[a] + left[b]) + is_due

    def in_order(a: int, b: int) -> Group:
        i, j = sorted((place[a], place[b]))
        lower_first = 2 * i < rounds if j == rounds else (i + j) % 2
        return (entrants[i], entrants[j]) if lower_first else (entrants[j], entrants[i])

    wanted = set(free)
    edges = {pair: weight(*pair) for pair in unmet if wanted.issuperset(pair)}
    pairs = [in_order(*pair) for pair in _matching(edges)]
    return [*pairs, *((each,) for each in sorted(wanted.difference(*pairs)))]


def seated(group: Group, past: Past, random: Random) -> Group:
    """The first seat goes to whoever is owed it, and the others to who has had them least."""

    def cost(order: Group) -> float:
        had = [(past.seats[entrant], seat) for seat, entrant in enumerate(order)]
        again = sum(seats.count(seat) + (seats[-1:] == [seat]) / 8 for seats, seat in had)
        return 12 * round(past.firsts[order[0]], 6) + again

    return min(permutations(random.sample(group, len(group))), key=cost)


def _pairs(
    order: Sequence[int],
    past: Past,
    cost: Callable[[int, int], int],
    bye_cost: Callable[[int], int],
) -> list[Group]:
    nobody = -1
    costs = {
        (a, b): cost(a, b) + round(_SAME_SIDE * max(0, past.firsts[a] * past.firsts[b]) ** 2)
        for a, b in combinations(order, 2)
    }
    if len(order) % 2:
        costs |= {(entrant, nobody): bye_cost(entrant) for entrant in order}
    dearest = max(costs.values(), default=0)
    pairs = _matching({pair: 1 + dearest - each for pair, each in costs.items()})
    return [tuple(each for each in pair if each != nobody) for pair in pairs]


def _matching(weights: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """The heaviest of the largest sets of pairs that share nobody."""
    # Only now, as it brings NumPy into a server's memory for good.
    import rustworkx

    graph = rustworkx.PyGraph[int, int]()
    node = {each: graph.add_node(each) for each in dict.fromkeys(n for p in weights for n in p)}
    graph.add_edges_from([(node[a], node[b], weight) for (a, b), weight in weights.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(graph[a], graph[b]), max(graph[a], graph[b])) for a, b in found)


def _tables(
    order: Sequence[int], past: Past, seats: int, cost: Callable[[int, int], int], random: Random
) -> list[Group]:
    """No matching makes threes or fours, so this swaps entrants for as long as that helps."""
    size = len(order)
    if (count := -(-size // seats)) <= 1:
        return [tuple(order)] * count
    sizes = [size // count + (n < size % count) for n in range(count)]
    costs = [[cost(a, b) if a != b else 0 for b in order] for a in order]
    short = [_SHORT_TABLE * past.short_tables[each] for each in order]
    at = [table for table, each in enumerate(sizes) for _ in range(each)]
    # What each entrant would cost at each table, with all who are there now.
    costs_at = [[short[a] * (each < seats) for a in range(size)] for each in sizes]
    for a, table in enumerate(at):
        costs_at[table] = [old + new for old, new in zip(costs_at[table], costs[a], strict=True)]

    def change(a: int, b: int) -> int:
        here, there = costs_at[at[a]], costs_at[at[b]]
        return there[a] + here[b] - here[a] - there[b] - 2 * costs[a][b]

    def swap(a: int, b: int) -> int:
        made = change(a, b)
        for leaves, comes in ((a, b), (b, a)):
            parts = zip(costs_at[at[leaves]], costs[leaves], costs[comes], strict=True)
            costs_at[at[leaves]] = [total - old + new for total, old, new in parts]
        at[a], at[b] = at[b], at[a]
        return made

    swaps = list(combinations(range(size), 2))
    # Each meeting is counted from both sides.
    total = sum(costs_at[t][a] + short[a] * (sizes[t] < seats) for a, t in enumerate(at)) // 2
    best = total, at.copy()
    for _ in range(min(400, _SWAPS_TRIED // len(swaps))):
        if best[0] == 0:
            break
        random.shuffle(swaps)
        # A swap that changes nothing can lead to one that helps, but is as slow to make.
        before, sideways = total, size // 2
        for a, b in swaps:
            if at[a] != at[b] and (made := change(a, b)) < (sideways > 0):
                total, sideways = total + swap(a, b), sideways - (made == 0)
        if total < best[0]:
            best = total, at.copy()
        # Stuck, so a few are moved whatever it costs.
        for a, b in swaps[:2] if total == before else ():
            total += swap(a, b) if at[a] != at[b] else 0
    return [tuple(e for e, t in zip(order, best[1], strict=True) if t == n) for n in range(count)]
