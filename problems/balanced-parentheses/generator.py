"""`size` is the length. By default the string is balanced, nearly so, or random.

Shapes: `balanced`; `early-close`, which has equal counts but closes too soon; `deep` and
`deep-early-close`, which nest as far as they can. An odd length leaves one `(` open.
"""

from __future__ import annotations

import random

MAX_LENGTH = 100_000


def balanced(rng: random.Random, pairs: int) -> str:
    marks: list[str] = []
    depth = 0
    for left in range(2 * pairs, 0, -1):
        opens = depth == 0 or (depth < left and rng.random() < 0.5)
        marks.append("(" if opens else ")")
        depth += 1 if opens else -1
    return "".join(marks)


def nested(pairs: int) -> str:
    return "(" * pairs + ")" * pairs


def paired(rng: random.Random, pairs: int, shape: str) -> str:
    if shape == "deep":
        return nested(pairs)
    if shape == "balanced" or pairs == 0:
        return balanced(rng, pairs)
    if shape == "deep-early-close":
        after = min(1, pairs - 1)
        return nested(pairs - 1 - after) + ")(" + nested(after)
    before = rng.randrange(pairs)
    return balanced(rng, before) + ")(" + balanced(rng, pairs - 1 - before)


def solution(seed: int, size: int, shape: str) -> list[str]:
    rng = random.Random(seed)
    length = min(size, MAX_LENGTH)
    shape = shape or rng.choice(["balanced", "early-close", "random"])
    if shape == "random":
        return ["".join(rng.choices("()", k=length))]
    return [paired(rng, length // 2, shape) + "(" * (length % 2)]
