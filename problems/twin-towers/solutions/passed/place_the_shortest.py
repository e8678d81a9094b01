from functools import cache


@cache
def rows(pairs, seen):
    if pairs == 0:
        return int(seen == 0)
    in_front = rows(pairs - 1, seen - 1)
    behind_a_tower = rows(pairs - 1, seen) * 2 * (pairs - 1)
    return (in_front + behind_a_tower) % 1_000_000_007


def solution(n, count):
    return rows(n, count)
