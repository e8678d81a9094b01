# Wrong: counts the pair (a, a) of a square twice.
from math import isqrt


def solution(n):
    return sum(2 for a in range(1, isqrt(n) + 1) if n % a == 0)
