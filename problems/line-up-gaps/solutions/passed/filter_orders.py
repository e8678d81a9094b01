from itertools import permutations
from operator import eq, gt, lt

PEOPLE = "ACFJMNRT"
SIGNS = {"=": eq, "<": lt, ">": gt}


def solution(n, data):
    # Each line-up gives the place of each person.
    lines = list(permutations(range(len(PEOPLE))))
    for first, _, second, sign, digit in data:
        a, b = PEOPLE.index(first), PEOPLE.index(second)
        holds, gap = SIGNS[sign], int(digit)
        lines = [place for place in lines if holds(abs(place[a] - place[b]) - 1, gap)]
    return len(lines)
