from itertools import accumulate


def solution(s: str) -> bool:
    depths = list(accumulate(1 if mark == "(" else -1 for mark in s))
    return min(depths) >= 0 and depths[-1] == 0
