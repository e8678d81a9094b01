# Wrong: different triples with the same sum count separately.
from itertools import combinations
from math import isqrt


def solution(nums):
    totals = set(map(sum, combinations(nums, 3)))
    return sum(all(total % d for d in range(2, isqrt(total) + 1)) for total in totals)
