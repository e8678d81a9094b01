"""`size` is the length. By default the values grow with it.

Shapes: `full-range`; `highest` and `lowest`, which keep to one end of it.
"""

from __future__ import annotations

import random

MAX_LENGTH = 100
MAX_MAGNITUDE = 10_000


def solution(seed: int, size: int, shape: str) -> list[list[int]]:
    rng = random.Random(seed)
    length = min(size, MAX_LENGTH)
    reach = min(length * length, MAX_MAGNITUDE)
    low, high = {
        "": (-reach, reach),
        "full-range": (-MAX_MAGNITUDE, MAX_MAGNITUDE),
        "highest": (MAX_MAGNITUDE - 1, MAX_MAGNITUDE),
        "lowest": (-MAX_MAGNITUDE, -MAX_MAGNITUDE + 1),
    }[shape]
    return [[rng.randint(low, high) for _ in range(length)]]
