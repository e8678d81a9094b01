from bisect import bisect_right
from itertools import combinations


def solution(n, weak, dist):
    team_sizes = []
    for cut in range(len(weak)):
        spots = weak[cut:] + [spot + n for spot in weak[:cut]]

        def extend(done, length):
            return bisect_right(spots, spots[done] + length) if done < len(spots) else done

        # How many spots, from the first on, each team can inspect.
        progress = {frozenset(): 0}
        for size in range(1, len(dist) + 1):
            for team in map(frozenset, combinations(range(len(dist)), size)):
                progress[team] = max(extend(progress[team - {last}], dist[last]) for last in team)
        team_sizes += [len(team) for team, done in progress.items() if done == len(spots)]
    return min(team_sizes, default=-1)
