from collections import Counter
from itertools import combinations
from math import isqrt


def is_prime(number):
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))


def solution(nums):
    ways = Counter(map(sum, combinations(nums, 3)))
    return sum(count for total, count in ways.items() if is_prime(total))
