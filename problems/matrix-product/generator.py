"""`size` is the longest side. By default each of the three sides is drawn on its own.

Shapes: `square`; `largest`, squares of the largest element; `inner`, where only the shared side
is long; `outer`, where only the shared side is short.
"""

from __future__ import annotations

import random

MIN_SIDE, MAX_SIDE = 2, 100
MIN_ELEMENT, MAX_ELEMENT = -10, 20


def solution(seed: int, size: int, shape: str) -> list[list[list[int]]]:
    rng = random.Random(seed)
    side = max(MIN_SIDE, min(size, MAX_SIDE))
    rows, shared, columns = {
        "": [rng.randint(MIN_SIDE, side) for _ in range(3)],
        "square": [side, side, side],
        "largest": [side, side, side],
        "inner": [MIN_SIDE, side, MIN_SIDE],
        "outer": [side, MIN_SIDE, side],
    }[shape]
    lowest = MAX_ELEMENT if shape == "largest" else MIN_ELEMENT

    def matrix(height: int, width: int) -> list[list[int]]:
        return [[rng.randint(lowest, MAX_ELEMENT) for _ in range(width)] for _ in range(height)]

    return [matrix(rows, shared), matrix(shared, columns)]
