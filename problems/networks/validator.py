"""The matrix is `n` by `n` and symmetric, with ones on its diagonal."""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> bool:
    return (
        len(computers) == n
        and all(len(row) == n for row in computers)
        and all(computers[i][i] == 1 for i in range(n))
        and all(computers[i][j] == computers[j][i] for i in range(n) for j in range(i))
    )
