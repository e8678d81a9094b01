from collections import defaultdict
from heapq import heappop, heappush


def cheapest(roads, start):
    costs = {}
    heap = [(0, start)]
    while heap:
        cost, place = heappop(heap)
        if place not in costs:
            costs[place] = cost
            for other, fare in roads[place]:
                heappush(heap, (cost + fare, other))
    return costs


def solution(n, s, a, b, fares):
    roads = defaultdict(list)
    for c, d, fare in fares:
        roads[c].append((d, fare))
        roads[d].append((c, fare))
    from_s, from_a, from_b = (cheapest(roads, start) for start in (s, a, b))
    return min(from_s[parting] + from_a[parting] + from_b[parting] for parting in from_s)
