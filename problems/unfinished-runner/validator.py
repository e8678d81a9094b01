"""Everyone who finished also started, and exactly one starter did not finish."""

from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> bool:
    strangers = Counter(completion) - Counter(participant)
    return len(completion) == len(participant) - 1 and not strangers
