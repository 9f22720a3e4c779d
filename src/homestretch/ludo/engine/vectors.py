"""Rows of the network, as kernels hold them."""

from homestretch.core.kernels import lean_inlined
from homestretch.core.native import Vector, of_width, total

WIDTH = 32

load, store, spread = of_width(WIDTH)


@lean_inlined
def dot(left: Vector, right: Vector) -> float:
    return total(left * right)
