"""`size` is the length. By default the list holds only two or three different digits.

Shapes: `short-runs` and `long-runs`, of all ten digits.
"""

from __future__ import annotations

import random

MAX_LENGTH = 1_000_000
LONGEST_RUN = {"short-runs": 3, "long-runs": 100}


def solution(seed: int, size: int, shape: str) -> list[list[int]]:
    rng = random.Random(seed)
    length = min(size, MAX_LENGTH)
    if not shape:
        return [rng.choices(rng.sample(range(10), rng.randint(2, 3)), k=length)]
    arr: list[int] = []
    while len(arr) < length:
        arr += [rng.randrange(10)] * rng.randint(1, LONGEST_RUN[shape])
    return [arr[:length]]
