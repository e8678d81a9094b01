"""`size` is the number of bits that each end may have."""

from __future__ import annotations

import random

MAX_MAGNITUDE = 10_000_000


def solution(seed: int, size: int, shape: str) -> list[int]:
    rng = random.Random(seed)
    limit = min(1 << min(size, 32), MAX_MAGNITUDE)
    return [rng.randint(-limit, limit), rng.randint(-limit, limit)]
