from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    (name,) = Counter(participant) - Counter(completion)
    return name
