# Wrong: the last building may be the only one left uncovered.
def solution(n, stations, w):
    added, first = 0, 1
    for station in stations:
        added += (station - first + w) // (2 * w + 1)
        first = station + w + 1
    if first < n:
        added += (n - first) // (2 * w + 1) + 1
    return added
