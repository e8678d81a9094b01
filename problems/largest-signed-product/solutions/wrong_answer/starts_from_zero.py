# Wrong: the best product may be negative.
from itertools import combinations


def solution(numbers):
    best = 0
    for first, second in combinations(numbers, 2):
        best = max(best, first * second)
    return best
