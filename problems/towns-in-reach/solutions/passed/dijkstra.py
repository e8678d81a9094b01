import heapq
from collections import defaultdict


def solution(N, road, K):
    neighbours = defaultdict(list)
    for a, b, cost in road:
        neighbours[a].append((b, cost))
        neighbours[b].append((a, cost))

    reached = set()
    heap = [(0, 1)]
    while heap:
        time, town = heapq.heappop(heap)
        if time <= K and town not in reached:
            reached.add(town)
            for other, cost in neighbours[town]:
                heapq.heappush(heap, (time + cost, other))
    return len(reached)
