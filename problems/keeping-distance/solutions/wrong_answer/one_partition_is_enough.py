# Wrong: diagonal neighbours need a partition on both sides, not on one.
from itertools import combinations


def is_spaced(room):
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for (a, b), (c, d) in combinations(people, 2):
        between = "".join(row[min(b, d) : max(b, d) + 1] for row in room[a : c + 1])
        if c - a + abs(d - b) <= 2 and "X" not in between:
            return False
    return True


def solution(places):
    return [int(is_spaced(room)) for room in places]
