from __future__ import annotations


def solution(x: int, n: int) -> list[int]:
    return [x * factor for factor in range(1, n + 1)]
