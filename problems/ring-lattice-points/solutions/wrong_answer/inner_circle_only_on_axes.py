# Wrong: the inner circle can pass through points that are not on an axis.
from math import isqrt


def solution(r1, r2):
    def disc(r):
        return 4 * sum(isqrt(r * r - x * x) for x in range(r))

    return disc(r2) - disc(r1) + 4
