# Wrong: a later condition on a pair replaces an earlier one.
from itertools import permutations
from operator import eq, gt, lt

PEOPLE = "ACFJMNRT"
SIGNS = {"=": eq, "<": lt, ">": gt}


def solution(n, data):
    # Each line-up gives the place of each person.
    lines = list(permutations(range(len(PEOPLE))))
    by_pair = {condition[:3]: condition for condition in data}
    for first, _, second, sign, digit in by_pair.values():
        a, b = PEOPLE.index(first), PEOPLE.index(second)
        holds, gap = SIGNS[sign], int(digit)
        lines = [place for place in lines if holds(abs(place[a] - place[b]) - 1, gap)]
    return len(lines)
