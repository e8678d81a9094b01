WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows):
    here = (0, 0)
    points, lines = {here}, set()
    regions = 0
    for arrow in arrows:
        right, up = WAYS[arrow]
        for _ in range(2):
            there = (here[0] + right, here[1] + up)
            line = frozenset((here, there))
            if there in points and line not in lines:
                regions += 1
            points.add(there)
            lines.add(line)
            here = there
    return regions
