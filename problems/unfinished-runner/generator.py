"""`size` is the number of runners. By default they share a few short names.

Shapes: `distinct` names; `namesakes`, where each name occurs twice; `common-prefix`, where
names of full length differ only at the end.
"""

from __future__ import annotations

import random
from string import ascii_lowercase

MAX_RUNNERS = 100_000
MAX_LETTERS = 20


def distinct_names(rng: random.Random, count: int, shortest: int, longest: int) -> list[str]:
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(rng.choices(ascii_lowercase, k=rng.randint(shortest, longest)))] = None
    return list(names)


def runners(rng: random.Random, count: int, shape: str) -> list[str]:
    if shape == "distinct":
        return distinct_names(rng, count, 1, MAX_LETTERS)
    if shape == "namesakes":
        return (distinct_names(rng, (count + 1) // 2, 1, MAX_LETTERS) * 2)[:count]
    if shape == "common-prefix":
        return [name.rjust(MAX_LETTERS, "a") for name in distinct_names(rng, count, 5, 5)]
    names = distinct_names(rng, rng.randint(1, count), 1, min(count, 4))
    return rng.choices(names, k=count)


def solution(seed: int, size: int, shape: str) -> list[list[str]]:
    rng = random.Random(seed)
    participant = runners(rng, min(size, MAX_RUNNERS), shape)
    completion = rng.sample(participant, len(participant) - 1)
    return [participant, completion]
