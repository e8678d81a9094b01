# Wrong: the point (d, 0) counts too, when `k` divides `d`.
from math import isqrt


def solution(k, d):
    return sum(isqrt(d * d - x * x) // k + 1 for x in range(0, d, k))
