from collections import defaultdict


def count_reachable(start, edges):
    seen, stack = set(), [start]
    while stack:
        new = edges[stack.pop()] - seen
        seen |= new
        stack.extend(new)
    return len(seen)


def solution(n, results):
    beat, lost_to = defaultdict(set), defaultdict(set)
    for winner, loser in results:
        beat[winner].add(loser)
        lost_to[loser].add(winner)
    return sum(
        count_reachable(player, beat) + count_reachable(player, lost_to) == n - 1
        for player in range(1, n + 1)
    )
