# Wrong: the root of a square is its own partner, and is added twice.
from math import isqrt


def solution(n):
    return sum(d + n // d for d in range(1, isqrt(n) + 1) if n % d == 0)
