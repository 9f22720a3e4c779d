from dataclasses import replace

import homestretch as hs


def ludo(*tokens, **options):
    """Seat 0 to roll. Each argument is a seat's progress, and any tokens left out are in the yard.

    With two players, yellow's progress is red's less 26. With more, green's is red's less 13.
    """
    state = hs.new("ludo", **{"players": max(2, len(tokens)), "order": "seated", **options})
    count = state.options.tokens
    padded = (*tokens, *[[]] * (state.players - len(tokens)))
    placed = tuple(tuple(sorted([*own, *[0] * (count - len(own))])) for own in padded)
    finished = tuple(seat for seat, own in enumerate(placed) if own[0] == 57)
    return replace(state, tokens=placed, finished=finished)
