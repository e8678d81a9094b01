"""Both matrices are rectangular, and they can be multiplied."""

from __future__ import annotations


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> bool:
    rows_fit = all(len(row) == len(arr2) for row in arr1)
    return rows_fit and all(len(row) == len(arr2[0]) for row in arr2)
