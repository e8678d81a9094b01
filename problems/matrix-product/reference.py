from __future__ import annotations


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    columns = list(zip(*arr2))
    return [[sum(a * b for a, b in zip(row, column)) for column in columns] for row in arr1]
