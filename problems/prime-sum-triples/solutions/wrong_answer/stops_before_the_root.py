# Wrong: the square of a prime has no divisor below its root.
from itertools import combinations
from math import ceil, sqrt


def solution(nums):
    totals = map(sum, combinations(nums, 3))
    return sum(all(total % d for d in range(2, ceil(sqrt(total)))) for total in totals)
