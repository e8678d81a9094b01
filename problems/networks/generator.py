"""`size` is the number of computers. By default they form a chain, or have a few random links.

Shapes: `sparse`; `chain`, one path in random order; `isolated`; `complete`.
"""

from __future__ import annotations

import random
from itertools import combinations

MAX_COMPUTERS = 200


def links(rng: random.Random, n: int, shape: str) -> list[tuple[int, int]]:
    if shape == "chain":
        order = rng.sample(range(n), n)
        return list(zip(order, order[1:]))
    pairs = list(combinations(range(n), 2))
    count = {"isolated": 0, "sparse": rng.randint(n // 3, n), "complete": len(pairs)}[shape]
    return rng.sample(pairs, min(count, len(pairs)))


def solution(seed: int, size: int, shape: str) -> list[object]:
    rng = random.Random(seed)
    n = min(size, MAX_COMPUTERS)
    computers = [[int(i == j) for j in range(n)] for i in range(n)]
    for i, j in links(rng, n, shape or rng.choice(["sparse", "sparse", "chain"])):
        computers[i][j] = computers[j][i] = 1
    return [n, computers]
