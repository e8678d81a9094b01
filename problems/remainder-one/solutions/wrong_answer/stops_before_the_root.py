# Wrong: the search stops just short of the square root of `n - 1`.
from math import isqrt


def solution(n):
    for x in range(2, isqrt(n - 1)):
        if n % x == 1:
            return x
    return n - 1
