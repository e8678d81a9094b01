# Wrong: two diagonals can cross between the integer points.
WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows):
    path = [(0, 0)]
    for arrow in arrows:
        path.append((path[-1][0] + WAYS[arrow][0], path[-1][1] + WAYS[arrow][1]))
    lines = set(map(frozenset, zip(path, path[1:])))
    return len(lines) - len(set(path)) + 1
