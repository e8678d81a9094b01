from bisect import bisect_left
from itertools import combinations


def all_sums(dice):
    sums = [0]
    for die in dice:
        sums = sorted(total + face for face in die for total in sums)
    return sums


def solution(dice):
    numbered = dict(enumerate(dice, 1))

    def wins(chosen):
        mine = all_sums(numbered[i] for i in chosen)
        theirs = all_sums(numbered[i] for i in numbered if i not in chosen)
        return sum(bisect_left(theirs, total) for total in mine)

    return list(max(combinations(numbered, len(dice) // 2), key=wins))
