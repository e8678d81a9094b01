from itertools import combinations


def solution(number):
    return sum(a + b + c == 0 for a, b, c in combinations(number, 3))
