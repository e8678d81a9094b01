import heapq
from collections import defaultdict


def solution(n, paths, gates, summits):
    trails = defaultdict(list)
    for i, j, w in paths:
        trails[i].append((j, w))
        trails[j].append((i, w))

    summits = set(summits)
    least = {}
    heap = [(0, gate) for gate in sorted(gates)]
    while heap:
        intensity, point = heapq.heappop(heap)
        if point in least:
            continue
        least[point] = intensity
        if point not in summits:
            for other, w in trails[point]:
                heapq.heappush(heap, (max(intensity, w), other))

    intensity, summit = min((least[summit], summit) for summit in summits if summit in least)
    return [summit, intensity]
