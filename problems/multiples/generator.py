"""By default `size` is the number of bits that `x` and `n` may have.

Shapes: `largest`, `smallest` and `zero` fix `x`, and then `size` is `n`.
"""

from __future__ import annotations

import random

MAX_MAGNITUDE = 10_000_000
MAX_COUNT = 1000
FIXED_STEPS = {"largest": MAX_MAGNITUDE, "smallest": -MAX_MAGNITUDE, "zero": 0}


def solution(seed: int, size: int, shape: str) -> list[int]:
    if shape:
        return [FIXED_STEPS[shape], min(size, MAX_COUNT)]
    rng = random.Random(seed)
    reach = 1 << min(size, 32)
    limit = min(reach, MAX_MAGNITUDE)
    x = 0 if rng.random() < 0.1 else rng.randint(-limit, limit)
    return [x, rng.randint(1, min(reach, MAX_COUNT))]
