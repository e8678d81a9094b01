"""`size` is the side of the board."""

from __future__ import annotations

MAX_SIDE = 12


def solution(seed: int, size: int, shape: str) -> list[int]:
    return [min(size, MAX_SIDE)]
