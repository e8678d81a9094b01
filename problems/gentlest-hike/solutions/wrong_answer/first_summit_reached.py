# Wrong: a lower-numbered summit may be reached later with the same intensity.
import heapq


def solution(n, paths, gates, summits):
    trails = [[] for _ in range(n + 1)]
    for i, j, w in paths:
        trails[i].append((j, w))
        trails[j].append((i, w))
    summits = set(summits)
    heap = [(0, gate) for gate in sorted(gates)]
    while True:
        intensity, point = heapq.heappop(heap)
        if point in summits:
            return [point, intensity]
        while trails[point]:
            other, w = trails[point].pop()
            heapq.heappush(heap, (max(intensity, w), other))
