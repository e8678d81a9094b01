# Too slow: there can be 200,000,000 buildings.
def solution(n, stations, w):
    added = covered = 0
    for building in range(1, n + 1):
        while stations and stations[0] - w <= building:
            covered = max(covered, stations.pop(0) + w)
        if building > covered:
            added += 1
            covered = building + 2 * w
    return added
