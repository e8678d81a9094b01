from math import ceil


def solution(n, stations, w):
    gaps = []
    covered = 0
    for station in stations:
        gaps.append(station - w - 1 - covered)
        covered = station + w
    gaps.append(n - covered)
    return sum(ceil(gap / (2 * w + 1)) for gap in gaps if gap > 0)
