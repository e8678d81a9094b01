from __future__ import annotations

from statistics import fmean


def solution(arr: list[int]) -> float:
    return fmean(arr)
