# Wrong: a set merges triples that have the same values at different positions.
from itertools import combinations


def solution(number):
    return len({triple for triple in combinations(sorted(number), 3) if sum(triple) == 0})
