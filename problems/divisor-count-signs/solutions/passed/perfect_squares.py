from math import isqrt


def solution(left, right):
    return sum(-n if isqrt(n) ** 2 == n else n for n in range(left, right + 1))
